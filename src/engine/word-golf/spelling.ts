import type { WordLanguage } from './language.js';

/** Room for the longest hole in letters with accents. Normalising takes quadratic time in a run of accents. */
const LONGEST_TEXT = 200;

/** Letters that Unicode does not take apart into a plain letter and an accent. */
const LIGATURES: Record<string, string> = { Æ: 'AE', Œ: 'OE', Ø: 'O', Ł: 'L', Đ: 'D', ẞ: 'SS' };

/**
 * A word as the rules read it: in capitals, without surrounding spaces, and without any accent that is no part of a
 * letter of the alphabet. It is the same in every locale.
 */
export function plainCapitals(text: string, { alphabet, folds }: WordLanguage): string {
  const trimmed = text.trim();
  if (trimmed.length > LONGEST_TEXT) return `${trimmed.slice(0, LONGEST_TEXT)}…`;
  const capitals = trimmed
    .replace(/\p{Cf}/gu, '')
    .normalize('NFKC')
    .toUpperCase();
  return [...capitals]
    .map((letter) => (alphabet.includes(letter) ? letter : (folds[letter] ?? withoutAccent(letter))))
    .join('')
    .trim();
}

function withoutAccent(letter: string): string {
  const plain = letter.normalize('NFD').replace(/\p{M}/gu, '');
  return LIGATURES[plain] ?? plain;
}
