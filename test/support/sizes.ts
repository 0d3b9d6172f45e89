import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

/** The most kilobytes that each script may take, gzipped. */
const BUDGETS = { 'golf-solitaire.js': 90, 'golf-games.js': 350, 'golf-scorecard.js': 50, 'scorecard.js': 8 };

/** The same for all that the loader has fetched: with the games far away, and once each can be played. */
export const LAZY_BUDGETS = { waiting: 3, 'golf-solitaire': 90, 'word-golf': 160 };

export interface Size {
  what: string;
  /** All three are in kilobytes. */
  gzipped: number;
  unzipped: number;
  budget: number;
}

/** The size of some files in dist/, each gzipped by itself as a server sends it. */
export function sizeOf(what: string, files: string[], budget: number): Size {
  const contents = files.map((file) => readFileSync(`dist/${file}`));
  const total = (all: Buffer[]): number => all.reduce((sum, { length }) => sum + length, 0) / 1000;
  return { what, gzipped: total(contents.map((content) => gzipSync(content))), unzipped: total(contents), budget };
}

export function scriptSizes(): Size[] {
  return Object.entries(BUDGETS).map(([name, budget]) => sizeOf(name, [name], budget));
}
