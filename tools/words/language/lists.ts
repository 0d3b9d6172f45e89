// Reads the lists that a pack is made from, as editors and spreadsheets save them.
import { isUtf8 } from 'node:buffer';
import { existsSync, readFileSync } from 'node:fs';
import { type WordLanguage, isSpeltIn } from '../../../src/engine/word-golf/language.js';
import { plainCapitals } from '../../../src/engine/word-golf/spelling.js';

/** A fault in the user's files, which needs no stack trace. */
export class SourceError extends Error {}

export function readText(file: string): string {
  if (!existsSync(file)) throw new SourceError(`${file}: there is no such file.`);
  const bytes = readFileSync(file);
  if (!isUtf8(bytes)) throw new SourceError(`${file}: this is not UTF-8. Save it again in that encoding.`);
  return new TextDecoder().decode(bytes).normalize();
}

/** The cells of each line. `#` starts a comment. */
function rowsOf(text: string): string[][] {
  const lines = text.replace(/#.*/g, '').split(/[\r\n]+/);
  return lines.map((line) => line.split(/[\s,;"]+/).filter(Boolean)).filter((row) => row.length > 0);
}

/** The entries of a public list that are words of the game, in capitals, in their order and without repeats. */
function wordsAmong(entries: string[], language: WordLanguage, capitalNouns: boolean): string[] {
  // A capital marks a name or an abbreviation, but for a list that is written in capitals.
  const inCapitals = entries.filter((entry) => entry === entry.toUpperCase()).length > entries.length / 2;
  const form = inCapitals ? /^\p{Lu}+$/u : capitalNouns ? /^\p{Lu}?\p{Ll}+$/u : /^\p{Ll}+$/u;
  const words = entries.filter((entry) => form.test(entry)).map((entry) => plainCapitals(entry, language));
  return [...new Set(words)].filter((word) => word.length > 1 && isSpeltIn(language, word));
}

/** A word on each line. */
export function readAccepted(file: string, language: WordLanguage, capitalNouns = false): string[] {
  const rows = rowsOf(readText(file));
  if (rows.filter(([entry]) => /\/\S/.test(entry)).length > rows.length / 2) {
    throw new SourceError(`${file}: this is a Hunspell dictionary. Expand it first: npx hunspell-reader words FILE`);
  }
  const entries = rows.flatMap((row) => (row.length === 1 ? row : []));
  return wordsAmong(entries, language, capitalNouns);
}

/** A word on each line: with its count after it or before it, or else with the commonest first. */
export function readFrequent(file: string, language: WordLanguage, capitalNouns = false): string[] {
  const written = rowsOf(readText(file)).map((cells) => {
    const at = cells.findIndex((cell) => /^\p{L}/u.test(cell));
    const [before, after] = [cells.slice(0, at), cells.slice(at + 1)];
    return { entry: cells[at] ?? '', figure: (after.length > 0 ? after : before).join('.') };
  });
  // A point, a comma or a space parts thousands, unless some count in the list shows that it stands before a fraction.
  const fractions = written.some(({ figure }) => /\d\.(?!\d{3}\b)\d/.test(figure));
  const rows = written.map(({ entry, figure }) => ({
    entry,
    count: parseFloat(fractions ? figure : figure.replaceAll('.', '')),
  }));
  const counted = rows.filter(({ count }) => !Number.isNaN(count));
  const ranked = counted.length > rows.length / 2 ? counted.sort((a, b) => b.count - a.count) : rows;
  const entries = ranked.map(({ entry }) => entry);
  return wordsAmong(entries, language, capitalNouns);
}

/** One of the lists beside a description, which need not exist. A `*` before or after an entry stands for any letters. */
export function readOwnList(file: string, language: WordLanguage): string[] {
  const entries = existsSync(file) ? rowsOf(readText(file)).flat() : [];
  return entries.map((entry) => {
    const word = plainCapitals(entry, language);
    if (isSpeltIn(language, word.replace(/^\*|\*$/g, ''))) return word;
    throw new SourceError(`${file}: "${entry}" is not spelt in the language's alphabet.`);
  });
}
