import type { ReactiveController, ReactiveElement, TemplateResult } from 'lit';
import type { Texts } from '../../locales/texts.js';
import type { Preferences } from '../../play/preferences.js';
import { listen } from '../../scorecard/page.js';
import { button } from './controls.js';
import { SOUNDS, type Voice, sing } from './voices.js';

const PREFERENCE = 'sound';
/** Fired on the document, so that a page's other games draw their switches anew. */
const SWITCHED = 'golf-games:sound';

const SPEAKER = 'M3 9v6h4l5 4V5L7 9z';
const ICON_ON = `${SPEAKER}M16 9a4 4 0 0 1 0 6m3-9a8 8 0 0 1 0 12`;
const ICON_OFF = `${SPEAKER}m13 .5 5 5m0-5-5 5`;

/** A game's sound, and its switch. It is off until the reader turns it on, and holds no audio device while it is. */
export class Sound implements ReactiveController {
  #audio: AudioContext | null = null;
  #listening?: AbortController;

  constructor(
    readonly host: ReactiveElement,
    readonly preferences: () => Preferences | undefined,
  ) {
    host.addController(this);
  }

  /** Plays now, or in `delay` seconds. Call it as the reader acts, since only then does a browser let sound begin. */
  play(voices: Voice[], delay = 0): void {
    if (!this.#on) return this.#release();
    const audio = (this.#audio ??= new AudioContext());
    // It is refused if the context is closed meanwhile, and then there is nothing to hear.
    if (audio.state !== 'running') audio.resume().catch(() => {});
    for (const voice of voices) sing(audio, voice, delay);
  }

  renderSwitch(texts: Texts): TemplateResult {
    const on = this.#on;
    const icon = on ? ICON_ON : ICON_OFF;
    return button(texts.say('sound'), () => this.#turn(!on), { icon, look: 'bare', part: 'sound', pressed: on });
  }

  hostConnected(): void {
    const { ownerDocument } = this.host;
    const { signal } = (this.#listening = new AbortController());
    // After a screen lock, iOS may leave a context interrupted for good. The next sound makes a new one.
    listen(ownerDocument, 'visibilitychange', () => this.#release(), signal);
    listen(ownerDocument, SWITCHED, () => this.#switched(), signal);
  }

  hostDisconnected(): void {
    this.#listening?.abort();
    this.#release();
  }

  get #on(): boolean {
    return !!this.preferences()?.isOn(PREFERENCE);
  }

  #turn(on: boolean): void {
    this.preferences()?.set(PREFERENCE, on);
    this.host.ownerDocument.dispatchEvent(new CustomEvent(SWITCHED));
    this.play(SOUNDS.switchedOn);
  }

  #switched(): void {
    if (!this.#on) this.#release();
    this.host.requestUpdate();
  }

  #release(): void {
    void this.#audio?.close();
    this.#audio = null;
  }
}
