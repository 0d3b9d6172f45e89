// The vote among the public lists. Each larger one has misspellings and inventions of its own, so none is trusted alone.
import { isMadeFrom } from './derivation.js';
import { looksMisspelt } from './slips.js';
import { cspellEntries, readTimesHeard, scowlEntries, scowlFile, wordGameEntries, wordNetEntries } from './sources.js';

export interface PublicLists {
  /** SCOWL's region-neutral words of sizes 10, 20 and 35: the commonest first. */
  familiar: string[][];
  /** Every word that the public lists vouch for. */
  wide: string[];
  /** Words that the largest lists agree on, and that are taken only as inflections of an accepted word. */
  listed: string[];
}

const SPELLINGS = /^(english|american|british|british_z|(british_)?variant_[12])-words/;
const NOT_WORDS = /upper|proper-names|abbreviations|roman-numerals/;

/** Shorter words that SCOWL's size 70 lacks are mostly obsolete or foreign. The supplement has the others. */
const SHORTEST_SECONDED = 6;

/** Beyond these lengths, what only the word games have is mostly jargon and coinage, and not worth its bytes. */
const LONGEST_DERIVED = 11;
const LONGEST_DEFINED = 7;

const PREFIX = /^(MIS|NON|OUT|OVER|PRE|RE|UNDER|UN)/;
const SUFFIX = /(S|ED|ING|ER|LY|LESS|ABLE)$/;

/** Plurals such as BAWDINESSES, which nobody writes. */
const MADE_BY_RULE = /NESSES$/;

/**
 * Frozen. A course word is in one of these sizes, and is heard this often in 51 million words of film subtitles: the
 * sizes alone also hold jargon and every inflection that grammar allows.
 */
const FAMILIAR = [
  { size: 10, fewestTimes: 3 },
  { size: 20, fewestTimes: 3 },
  { size: 35, fewestTimes: 8 },
];

const capitals = (words: string[]): string[] => words.map((word) => word.toUpperCase());

/** Names have a capital, and the lists' short entries are mostly abbreviations. */
const plainWords = (entries: string[], shortest: number): string[] =>
  capitals(entries.filter((entry) => entry.length >= shortest && /^[a-z]+$/.test(entry)));

const voter = (entries: string[]): Set<string> =>
  new Set(plainWords(entries, SHORTEST_SECONDED).filter((word) => !MADE_BY_RULE.test(word)));

function hasCommonAffix(word: string, roots: Set<string>): boolean {
  const stem = word.replace(SUFFIX, '');
  return [word.replace(PREFIX, ''), stem, `${stem}E`].some((root) => roots.has(root));
}

export function readPublicLists(): PublicLists {
  const timesHeard = readTimesHeard();
  const familiar = FAMILIAR.map(({ size, fewestTimes }) =>
    plainWords(scowlFile(`english-words.${size}`), 3).filter((word) => (timesHeard.get(word) ?? 0) >= fewestTimes),
  );
  const scowl = new Set(plainWords(scowlEntries(SPELLINGS, 70), 3));
  const dictionaries = [
    cspellEntries('dict-en_us/en_US.trie.gz'),
    cspellEntries('dict-en-gb-mit/en_GB.trie.gz'),
    wordNetEntries(),
  ];
  const [american, british, wordNet] = dictionaries.map(voter);
  const large = voter(scowlEntries(/-words/, 80));

  // Two of three. SCOWL's size 80 and the American list share many obsolete spellings, so they need more behind them.
  const commonNames = new Set(capitals(scowlEntries(NOT_WORDS, 70)));
  const seconded = [
    ...[...british].filter((word) => large.has(word) || american.has(word)),
    ...[...american].filter((word) => large.has(word) && (timesHeard.has(word) || hasCommonAffix(word, scowl))),
  ].filter((word) => !commonNames.has(word));

  // Word games take any spelling that ever was, so here a likeness to a name or to a misspelling is a veto.
  const capitalised = dictionaries.flat().filter((entry) => /^[A-Z]/.test(entry));
  const names = new Set(capitals([...scowlEntries(NOT_WORDS, 95), ...capitalised]));
  const listed = [...voter(wordGameEntries())].filter(
    (word) => large.has(word) && !scowl.has(word) && !names.has(word) && !looksMisspelt(word, scowl),
  );
  const roots = new Set(familiar.flat());
  const understood = listed.filter(
    (word) =>
      (word.length <= LONGEST_DERIVED && isMadeFrom(word, roots)) ||
      (word.length <= LONGEST_DEFINED && wordNet.has(word)),
  );
  return { familiar, wide: [...scowl, ...seconded, ...understood], listed };
}
