import { type TemplateResult, html, nothing } from 'lit';
import { plainCapitals } from '../../../engine/word-golf/spelling.js';
import {
  type Position,
  ballLetter,
  canLookUp,
  flight,
  isTapIn,
  splashed,
  stroke,
} from '../../../engine/word-golf/rules.js';
import { wordFor, wordMeant } from '../../../engine/word-golf/typed-word.js';
import type { WordLanguage } from '../../../engine/word-golf/language.js';
import { outlookOf } from '../../../engine/word-golf/next-letter.js';
import type { Texts } from '../../../locales/texts.js';
import type { Message } from '../../shell/message.js';
import { button } from '../../ui/controls.js';
import type { KeyUse } from '../../ui/keys.js';
import { shake } from '../../ui/motion.js';
import { explainRefusal, sayOfWords } from '../caddie/guidance.js';
import { LetterKeys } from './keys.js';
import type { KeysChoice } from './keys-choice.js';
import { WordField } from './text-field.js';

const KEYBOARD_ICON = 'M3 6h18v12H3zm4 4h.01M12 10h.01M17 10h.01M8 14h8';

const ENDINGS = { fairway: 'endsOnFairway', bunker: 'endsInBunker', green: 'endsOnGreen', holed: 'endsInCup' } as const;

/** The field's name and its placeholder. */
function askFor(position: Position, texts: Texts): { label: string; prompt: string } {
  const { layout, lexicon } = position;
  if (isTapIn(position)) {
    const { letter } = layout.cup;
    return { label: texts.say('fieldTapIn', { letter }), prompt: texts.say('promptTapIn', { letter }) };
  }
  const blanks = { letter: ballLetter(position) };
  return {
    label: sayOfWords('fieldWord', blanks, lexicon.language, texts),
    prompt: sayOfWords('promptWord', blanks, lexicon.language, texts),
  };
}

/** Whoever a word is entered for: the round, or the practice hole. */
export interface Player {
  /** The round's field is a part that the page can style. */
  main: boolean;
  keys: KeysChoice;
  /** Undefined while its words have yet to come. */
  language(): WordLanguage | undefined;
  texts(): Texts;
  /** Undefined while there is no hole in play. */
  position(): Position | undefined;
  /** The text has changed or begun to wait, so a refusal of it is out of date. */
  changed(): void;
  refuse(message: () => Message): void;
  play(word: string, before: Position, after: Position): void;
}

/** The field, with Play or the letter keys. It turns what is typed into a word that the rules accept, or says why not. */
export class WordEntry {
  readonly field = new WordField(
    (typed) => {
      const language = this.player.language();
      return language ? plainCapitals(typed, language) : '';
    },
    () => {
      this.waiting = false;
      this.player.changed();
    },
  );
  /** The text has been played, and waits for the rare words. */
  waiting = false;
  readonly #keys = new LetterKeys();

  constructor(readonly player: Player) {}

  /** The word being typed, and whether the rules would refuse it where it ends. */
  get preview(): { word: string; refused: boolean; rest: Position | null } {
    const position = this.player.position();
    const word = position ? wordFor(position, this.field.text) : '';
    const landing = position && word.length > 1 ? flight(position, word) : null;
    if (landing && 'code' in landing) return { word, refused: landing.code !== 'too-short', rest: null };
    return { word, refused: false, rest: landing };
  }

  clear(): void {
    this.waiting = false;
    this.field.clear();
  }

  /** Plays a word that has been waiting, once it can be looked up. */
  resume(): void {
    if (this.waiting && this.player.position()?.lexicon.hasRareWords) this.#submit();
  }

  useOfKey(event: KeyboardEvent): KeyUse {
    return this.field.useOfKey(event, () => this.#submit());
  }

  render(): TemplateResult {
    const { main } = this.player;
    const language = this.player.language();
    const { touch, ownKeys: keyed } = this.player.keys;
    const texts = this.player.texts();
    const { say } = texts;
    const position = this.player.position();
    const { word, rest } = this.preview;
    const { label, prompt } = position ? askFor(position, texts) : { label: say('title'), prompt: '' };
    const ends = position && rest && say(splashed(position, rest) ? 'endsInWater' : ENDINGS[rest.lie]);
    const play = (): void => {
      this.field.focus();
      this.#submit();
    };
    const switchKeys = (): void => {
      this.player.keys.toggle();
      this.field.reopen(!keyed);
    };
    const choice = button(say(keyed ? 'useDeviceKeyboard' : 'useLetterKeys'), switchKeys, {
      icon: KEYBOARD_ICON,
      look: 'bare',
      part: 'keyboard-switch',
    });
    return html`<div class="entry ${touch ? 'touch' : ''} ${keyed ? 'keyed' : ''}" @mousedown=${this.field.keepFocus}>
        <div class="field">
          ${this.field.render({ label, prompt, idle: !position, main, keyed, lang: language?.code })}
          <span class="preview small" part=${main ? 'preview' : nothing} aria-hidden="true"
            ><span>${word && say('letterCount', { count: word.length })}</span><b>${ends}</b></span
          >
          ${touch ? choice : nothing}
        </div>
        ${keyed ? nothing : button(say('play'), play, { look: 'primary' })}
      </div>
      ${keyed && language ? this.#renderKeys(language, position) : nothing}`;
  }

  #renderKeys(language: WordLanguage, position: Position | undefined): TemplateResult {
    const { field } = this;
    const view = {
      language,
      outlookOf: (letter: string) => (position ? outlookOf(position, field.text, letter) : {}),
      type: (letter: string) => field.press(letter),
      erase: () => field.press(),
      play: () => this.#submit(),
    };
    return this.#keys.render(view, this.player.texts());
  }

  #submit(): void {
    const { player } = this;
    const before = player.position();
    const { text } = this.field;
    this.waiting = false;
    if (!before) return;
    if (!text) return this.#refuse(() => player.texts().say('refuseEmpty'));
    const spelt = wordFor(before, text);
    if (!canLookUp(before, spelt)) {
      this.waiting = true;
      return player.changed();
    }
    const word = wordMeant(before, text);
    const after = stroke(before, word);
    if ('code' in after)
      return this.#refuse(() => explainRefusal(after, word, before.lexicon.language, player.texts()));
    this.clear();
    player.play(word, before, after);
  }

  #refuse(reason: () => string): void {
    this.player.refuse(() => ({ text: reason(), refusal: true }));
    shake(this.field.element);
  }
}
