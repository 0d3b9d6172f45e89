import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { SOUNDS, runSound, sing } from '../../src/elements/ui/voices.ts';
import { LADDER, PLAIN, courseOf } from '../support/samples.js';
import { mount, part, playMoves, playWords, press, reload, setHidden, stub, until } from './page.js';

const ladder = (attributes) => mount('golf-solitaire', { deal: LADDER, ...attributes });
const isOn = (game) => part(game, 'sound').ariaPressed === 'true';

/** Lists the contexts that are made, and the pitch of each tone that is played. */
function eavesdrop() {
  const heard = { contexts: [], tones: [] };
  stub(
    window,
    'AudioContext',
    class extends AudioContext {
      constructor() {
        super();
        heard.contexts.push(this);
      }
    },
  );
  stub(
    window,
    'OscillatorNode',
    class extends OscillatorNode {
      constructor(...given) {
        super(...given);
        const set = this.frequency.setValueAtTime.bind(this.frequency);
        this.frequency.setValueAtTime = (pitch, time) => heard.tones.push(pitch) && set(pitch, time);
      }
    },
  );
  return heard;
}

describe('sound', () => {
  it('in Word Golf is a stroke, and then the sand, the splash or the cup', async () => {
    const { tones } = eavesdrop();
    const hole = { ...PLAIN, bunker: { slot: 2, extra: 0 }, water: { from: 5, to: 6 } };
    const game = await mount('word-golf', { course: courseOf([hole]) });
    await press(game, 'Sound');
    await playWords(game, ['TEA', 'APPLE', 'PLAN', 'NEVER', 'RECORD']);
    const { switchedOn, stroke, sand, splash, cup } = SOUNDS;
    const voices = [switchedOn, stroke, sand, stroke, splash, stroke, stroke, stroke, cup].flat();
    expect(tones).to.eql(voices.filter(({ wave }) => wave !== 'noise').map(({ pitch }) => pitch[0]));
  });

  it('is off at first, is switched by key, and has no audio context while it is off', async () => {
    const { contexts } = eavesdrop();
    const game = await ladder();
    await playMoves(game, [0, 'stock']);
    expect([isOn(game), contexts]).to.eql([false, []]);
    part(game, 'sound').focus();
    await sendKeys({ press: 'Space' });
    await until(() => isOn(game) && contexts[0].state === 'running');
    await sendKeys({ press: 'Space' });
    await until(() => !isOn(game) && contexts[0].state === 'closed');
    await playMoves(game, ['stock']);
    expect(contexts).to.have.length(1);
  });

  it('rises with each card of a run, and starts low again after the stock', async () => {
    const { tones } = eavesdrop();
    const game = await ladder();
    await press(game, 'Sound');
    tones.length = 0;
    await playMoves(game, [0, 0, 0, 0, 'stock', 'stock', 'stock', 'stock', 1]);
    const [first, second, third, fourth, ...later] = tones;
    expect([first < second, second < third, third < fourth, later]).to.eql([true, true, true, [first]]);
  });

  it('comes back after a screen lock, and after the system has suspended it', async () => {
    const { contexts } = eavesdrop();
    const game = await ladder();
    await press(game, 'Sound');
    setHidden(true);
    await until(() => contexts[0].state === 'closed');
    setHidden(false);
    await playMoves(game, [0]);
    await until(() => contexts[1].state === 'running');
    await contexts[1].suspend();
    await playMoves(game, [0]);
    await until(() => contexts[1].state === 'running');
    game.remove();
    await until(() => contexts[1].state === 'closed');
  });

  it("is remembered, also by the page's other games", async () => {
    const [game, other] = [await ladder(), await mount('golf-solitaire', { seed: 'a' })];
    await press(game, 'Sound');
    await until(() => isOn(other));
    expect(isOn(await reload(game))).to.equal(true);
  });

  it('is not remembered without consent', async () => {
    const game = await ladder({ storage: 'off' });
    await press(game, 'Sound');
    expect([isOn(game), localStorage.length]).to.eql([true, 0]);
    expect(isOn(await reload(game))).to.equal(false);
  });

  it('can be heard, never clips, and is over in a second or so', async () => {
    const RATE = 44_100;
    for (const [name, voices] of Object.entries({ ...SOUNDS, run: runSound(1), longRun: runSound(35) })) {
      const audio = new OfflineAudioContext(1, 1.5 * RATE, RATE);
      for (const voice of voices) sing(audio, voice);
      const samples = (await audio.startRendering()).getChannelData(0).map(Math.abs);
      expect(
        samples.reduce((a, b) => Math.max(a, b)),
        name,
      ).to.be.within(0.05, 0.95);
      expect(samples.findLastIndex((sample) => sample > 0.001) / RATE, name).to.be.within(0.02, 1.1);
    }
  });
});
