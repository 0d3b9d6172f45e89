import { explainFault } from '../engine/faults.js';
import { readJson } from '../engine/read-json.js';
import type { Reading } from '../engine/reading.js';
import { isAbsent } from '../engine/values.js';
import type { GameError } from '../play/events.js';
import type { GameName } from '../scorecard/games.js';
import { TEXT_FAULTS, checkTexts } from './check.js';
import type { Table } from './english.js';
import { Texts } from './texts.js';

export const LABELS_LIMIT = 100_000;

/** What a language's file adds to the page's list, before or after the games load. */
export interface Language {
  lang: string;
  texts: unknown;
}

export interface Wording {
  texts: Texts;
  errors: GameError[];
}

/**
 * Lays a site's `labels` over any that are `inherited` from a game, those over the tables of its language, and those over
 * English. A faulty text is left out.
 */
export function readTexts(
  game: GameName,
  locale: string,
  tables: Language[],
  labels: unknown,
  inherited?: Table,
): Wording {
  const own: Table = {};
  const errors: GameError[] = [];
  const take = (source: string, { value, problem }: Reading<unknown>): void => {
    const { texts, faults } = problem ? { texts: {}, faults: [problem] } : checkTexts(value, game);
    Object.assign(own, texts);
    for (const fault of faults) errors.push({ source, message: `${source}: ${explainFault(fault, TEXT_FAULTS)}` });
  };
  for (const table of tables) take('lang', { value: table.texts });
  Object.assign(own, inherited);
  if (!isAbsent(labels)) take('labels', readJson(labels, LABELS_LIMIT));
  return { texts: new Texts(game, locale, own), errors };
}
