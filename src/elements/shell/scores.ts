import { createContext } from '@lit/context';
import type { TemplateResult } from 'lit';
import type { Day } from '../../engine/calendar.js';
import type { Entry } from '../../scorecard/record.js';
import type { Store } from '../../scorecard/store.js';
import type { Figure } from './controls.js';

/** What a game makes of its records. */
export interface Summary {
  totals: Figure[];
  chartTitle: string;
  chart: [label: string, count: number][];
  /** Drawn by the game itself, under its own styles. */
  details: TemplateResult;
}

/** How much of a long list to show, and the button that shows more. */
export interface Listing {
  listed: number;
  more: TemplateResult;
}

/**
 * What a game gives its scorecard. Whichever script loads first defines `<golf-scorecard>` for both games, so this
 * holds all that differs between them.
 */
export interface Scores extends Summary {
  entries: Entry[];
  today: Day;
  store: Store;
  /** Null where the site has chosen the puzzle. */
  openDay: ((day: Day) => void) | null;
  /** Tells the game that the store has changed. */
  refresh(): void;
}

/** A string, so that two scripts mean the same context. */
export const scoresContext = createContext<Scores>('golf-games:scores');
