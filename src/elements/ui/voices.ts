// What the games sound like. Each sound is a few voices, and a voice is a tone or a band of noise that dies away.

export interface Voice {
  wave: OscillatorType | 'noise';
  /** In hertz, as it begins and, if it slides, as it ends. For noise it is the middle of the band. */
  pitch: [from: number, to?: number];
  /** In seconds, as is `length`. */
  start?: number;
  length: number;
  /** From 0 to 1. */
  volume: number;
}

const MIDDLE_C = 261.63;
/** Semitones above C. Any notes of this scale sound well together, however fast they are played. */
const PENTATONIC = [0, 2, 4, 7, 9];
/** Three octaves up. A longer run stays there, since it would grow shrill. */
const TOP_NOTE = 15;

function note(step: number, start = 0, length = 0.28): Voice {
  const semitones = 12 * Math.floor(step / PENTATONIC.length) + PENTATONIC[step % PENTATONIC.length];
  return { wave: 'triangle', pitch: [MIDDLE_C * 2 ** (semitones / 12)], start, length, volume: 0.14 };
}

const SNAP: Voice = { wave: 'noise', pitch: [2600, 1400], length: 0.06, volume: 0.5 };

function knock(start: number, volume: number): Voice {
  return { wave: 'sine', pitch: [820, 520], start, length: 0.06, volume };
}

export const SOUNDS = {
  switchedOn: [note(7)],
  card: [SNAP],
  cleared: [5, 7, 8, 10].map((step, i) => note(step, 0.11 * i, 0.6)),
  stroke: [
    { wave: 'noise', pitch: [3800], length: 0.03, volume: 0.6 },
    { wave: 'sine', pitch: [1100, 320], length: 0.07, volume: 0.3 },
  ],
  sand: [
    { wave: 'sine', pitch: [190, 80], length: 0.1, volume: 0.3 },
    { wave: 'noise', pitch: [1500, 600], length: 0.32, volume: 0.4 },
  ],
  splash: [
    { wave: 'sine', pitch: [260, 900], length: 0.13, volume: 0.28 },
    { wave: 'noise', pitch: [900, 3400], start: 0.04, length: 0.55, volume: 0.35 },
  ],
  cup: [knock(0, 0.34), knock(0.1, 0.24), knock(0.17, 0.16), note(8, 0.3), note(10, 0.42, 0.6)],
} satisfies Record<string, Voice[]>;

/** A card that makes a run this long. Each is a note higher than the last. */
export function runSound(length: number): Voice[] {
  return [SNAP, note(Math.min(length + 1, TOP_NOTE))];
}

const SILENT = 0.001;
/** Long enough for a voice to begin with no click. */
const ATTACK = 0.004;

function noiseFor(audio: BaseAudioContext, seconds: number): AudioBufferSourceNode {
  const buffer = audio.createBuffer(1, seconds * audio.sampleRate, audio.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let i = 0; i < samples.length; i++) samples[i] = 2 * Math.random() - 1;
  return new AudioBufferSourceNode(audio, { buffer });
}

/** Plays a voice, `delay` seconds later than it would begin. */
export function sing(audio: BaseAudioContext, { wave, pitch, start = 0, length, volume }: Voice, delay = 0): void {
  const begins = audio.currentTime + delay + start;
  const ends = begins + length;
  const pitched =
    wave === 'noise' ? new BiquadFilterNode(audio, { type: 'bandpass' }) : new OscillatorNode(audio, { type: wave });
  const source = pitched instanceof OscillatorNode ? pitched : noiseFor(audio, length);
  if (source !== pitched) source.connect(pitched);
  const [from, to = from] = pitch;
  pitched.frequency.setValueAtTime(from, begins).exponentialRampToValueAtTime(to, ends);

  const loudness = new GainNode(audio, { gain: 0 });
  loudness.gain
    .setValueAtTime(0, begins)
    .linearRampToValueAtTime(volume, begins + ATTACK)
    .exponentialRampToValueAtTime(SILENT, ends);
  pitched.connect(loudness).connect(audio.destination);
  source.start(begins);
  source.stop(ends);
}
