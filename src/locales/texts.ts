import type { Day } from '../engine/calendar.js';
import type { GameName } from '../scorecard/games.js';
import { type Table, type TextKey, englishIn } from './english.js';

export type Blanks = Record<string, string | number>;
export type Say = (key: TextKey, blanks?: Blanks) => string;

/** Formats are slow to make, and a page has few. */
const formats = new Map<string, unknown>();

/** What one game says, in one language. Numbers and dates are written as in `locale`. */
export class Texts {
  readonly region: string | undefined;
  readonly #english: Table;

  /** `own` holds the language's texts and the site's. Whatever it lacks is said in English. */
  constructor(
    readonly game: GameName,
    readonly locale = 'en',
    readonly own: Table = {},
  ) {
    const tag = new Intl.Locale(locale);
    // `maximize` would keep the tag's own region too, but a page's first call of it is slow.
    this.region = tag.region ?? tag.maximize().region;
    this.#english = englishIn(this.region, game);
  }

  readonly say: Say = (key, blanks = {}) => {
    const text = this.own[key] ?? this.#english[key];
    const form = typeof text === 'string' ? text : (text[this.#pluralOf(key, Number(blanks.count))] ?? text.other);
    return form.replace(/\{(\w+)\}/g, (blank, name) => {
      const value = blanks[name] ?? blank;
      return typeof value === 'number' ? this.number(value) : value;
    });
  };

  number(value: number, options?: Intl.NumberFormatOptions): string {
    // The first format costs a phone tens of milliseconds, which the small counts of a first screen can do without.
    if (!options && /^\d{1,3}$/.test(`${value}`)) return `${value}`;
    return this.formatter(Intl.NumberFormat, { numberingSystem: 'latn', ...options }).format(value);
  }

  date(day: Day, options: Intl.DateTimeFormatOptions): string {
    const fixed = { timeZone: 'UTC', calendar: 'gregory', numberingSystem: 'latn' };
    return this.formatter(Intl.DateTimeFormat, { ...options, ...fixed }).format(Date.parse(day));
  }

  /** Whether these texts are in a language, given by its code. */
  speaks(code: string): boolean {
    return this.locale.split('-')[0] === code;
  }

  /** A language's name, as it stands inside a sentence. */
  language(code: string): string {
    return this.formatter(Intl.DisplayNames, { type: 'language' } as const).of(code) ?? code;
  }

  /** For a date or a name that begins a line. */
  capitalised(text: string): string {
    return text.charAt(0).toLocaleUpperCase(this.locale) + text.slice(1);
  }

  /** One of `Intl`'s, for this locale. It is made once. */
  formatter<Options, Format>(Kind: new (locale: string, options: Options) => Format, options: Options): Format {
    const key = Kind.name + this.locale + JSON.stringify(options);
    if (!formats.has(key)) formats.set(key, new Kind(this.locale, options));
    return formats.get(key) as Format;
  }

  /** English that stands in keeps its own plurals: French would make "0 card" of it. */
  #pluralOf(key: TextKey, count: number): Intl.LDMLPluralRule {
    if (!this.own[key]) return count === 1 ? 'one' : 'other';
    // `Intl` has "0 carta" for Brazil, where readers expect "0 cartas", as they do in Portugal.
    if (count === 0 && /^pt\b/.test(this.locale)) return 'other';
    return this.formatter(Intl.PluralRules, {}).select(count);
  }
}
