import type { ReactiveController, ReactiveElement } from 'lit';
import { isObject } from '../../engine/values.js';
import { englishFor, localeFor, readLanguageTag } from '../../locales/language-tag.js';
import type { Language } from '../../locales/read-texts.js';
import { lineageOf } from './lineage.js';
import { ShelfWatcher, shelf } from './shelf.js';

/** Whether a table is for a page's locale, as those for `es` and `es-MX` are for `es-MX`. */
function serves(table: unknown, page: Intl.Locale): table is Language {
  const own = isObject(table) && typeof table.lang === 'string' ? readLanguageTag(table.lang) : null;
  return own !== null && `${page.baseName}-`.startsWith(`${own.baseName}-`);
}

/** Follows the nearest `lang`, and the languages that the page has loaded. */
export class PageLanguage implements ReactiveController {
  /** The language that is really used, with the page's region or else the reader's. */
  locale = 'en';
  /** The tables for it, the most particular last. The list is a new one only when it differs. */
  tables: Language[] = [];

  readonly #host: ReactiveElement;
  #observer?: MutationObserver;
  #lineage: Element[] = [];

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
    new ShelfWatcher(host, this.#read);
  }

  hostConnected(): void {
    this.#lineage = lineageOf(this.#host);
    this.#observer = new MutationObserver(this.#read);
    for (const element of this.#lineage) this.#observer.observe(element, { attributeFilter: ['lang'] });
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#lineage = [];
  }

  readonly #read = (): void => {
    const tag = this.#lineage.find((each) => each.hasAttribute('lang'))?.getAttribute('lang');
    const page = readLanguageTag(tag ?? '') ?? new Intl.Locale('en');
    const tables = shelf('languages')
      .filter((table) => serves(table, page))
      .sort((a, b) => a.lang.length - b.lang.length);
    const readersTags = [navigator.language, ...navigator.languages];
    this.locale =
      tables.length > 0 && page.language !== 'en' ? localeFor(page, readersTags) : englishFor(page, readersTags);
    if (tables.length !== this.tables.length || tables.some((table, i) => table !== this.tables[i]))
      this.tables = tables;
    this.#host.requestUpdate();
  };
}
