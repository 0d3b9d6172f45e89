const CONSONANT_Y = /[^AEIOU]Y$/;

function withS(word: string): string {
  if (CONSONANT_Y.test(word)) return `${word.slice(0, -1)}IES`;
  return /([SXZ]|[CS]H)$/.test(word) ? `${word}ES` : `${word}S`;
}

/** The word as it stands before -ED, -ER and -EST. */
const beforeE = (word: string): string => (CONSONANT_Y.test(word) ? `${word.slice(0, -1)}I` : word.replace(/E$/, ''));
const withIng = (word: string): string => `${word.replace(/(?<![EOY])E$/, '')}ING`;
const doubled = (word: string): string => word + word.slice(-1);

const INFLECTIONS: Record<string, (word: string) => string[]> = {
  S: (word) => [withS(word)],
  V: (word) => [withS(word), `${beforeE(word)}ED`, withIng(word)],
  VV: (word) => [withS(word), `${doubled(word)}ED`, `${doubled(word)}ING`],
  A: (word) => [`${beforeE(word)}ER`, `${beforeE(word)}EST`],
};

/** A word and its regular forms: as a noun (S), a verb (V), a verb that doubles its last letter (VV) or an adjective (A). */
export const inflect = (word: string, kind: string): string[] => [word, ...INFLECTIONS[kind](word)];
