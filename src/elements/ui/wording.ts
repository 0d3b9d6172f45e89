import type { ReactiveElement } from 'lit';
import type { Table } from '../../locales/english.js';
import { type Language, type Wording, readTexts } from '../../locales/read-texts.js';
import type { GameName } from '../../scorecard/games.js';
import { PageLanguage } from './language.js';

/** An element's texts: those of the page's language under the site's `labels`. They are read again only on a change. */
export class PageWording {
  readonly #language: PageLanguage;
  #read?: Wording & { tables: Language[]; labels: unknown; inherited?: Table };

  constructor(host: ReactiveElement) {
    this.#language = new PageLanguage(host);
  }

  of(game: GameName, labels: unknown, inherited?: Table): Wording {
    const { locale, tables } = this.#language;
    const read = this.#read;
    const sameLanguage = read?.texts.locale === locale && read.tables === tables;
    const sameLabels = Object.is(read?.labels, labels) && read?.inherited === inherited;
    if (sameLanguage && sameLabels && read.texts.game === game) return read;
    this.#read = { ...readTexts(game, locale, tables, labels, inherited), tables, labels, inherited };
    return this.#read;
  }
}
