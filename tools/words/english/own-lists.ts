import { readdirSync, readFileSync } from 'node:fs';
import { inflect } from './inflect.js';

export interface OwnLists {
  /** Frozen: words that join SCOWL's in the course list. */
  courseAdded: string[];
  /** Frozen: words kept out of the course list. A `*` stands for any letters. */
  courseExcluded: string[];
  supplement: string[];
  /** Misspellings, names and abbreviations that the public lists let in. */
  refused: string[];
  /** Course words that the game no longer shows. */
  withheld: string[];
}

const ENTRY = /^(\*?[A-Z]+\*?|[A-Z]+\/(S|V|VV|A))$/;

/** The entries of a list, in capitals. `#` starts a comment, and `vape/v` is short for VAPE VAPES VAPED VAPING. */
export function parseList(text: string, name: string): string[] {
  const entries = text.replace(/#.*/g, '').toUpperCase().match(/\S+/g) ?? [];
  return entries.flatMap((entry) => {
    if (!ENTRY.test(entry)) throw new Error(`en/${name}: cannot read the entry "${entry}".`);
    const [word, kind] = entry.split('/');
    return kind ? inflect(word, kind) : word;
  });
}

const readList = (name: string): string[] =>
  parseList(readFileSync(new URL(`../en/${name}`, import.meta.url), 'utf8'), name);

export const readOwnLists = (): OwnLists => ({
  courseAdded: readList('course/added.txt'),
  courseExcluded: [...readList('course/unfit.txt'), ...readList('course/unfamiliar.txt')],
  supplement: readdirSync(new URL('../en/supplement', import.meta.url))
    .filter((name) => name.endsWith('.txt'))
    .flatMap((name) => readList(`supplement/${name}`)),
  refused: readList('refused.txt'),
  withheld: readList('withheld.txt'),
});
