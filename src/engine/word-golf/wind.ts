export const WINDS = ['calm', 'headwind', 'tailwind', 'crosswind', 'swirling'] as const;
export type Wind = (typeof WINDS)[number];

/** What the wind needs to know of a language. */
export interface Vowels {
  vowels: string;
  /** These count as vowel or consonant, whichever fits. */
  semivowels: string;
}

/** Whether the wind lets any word of this many letters be played from the fairway. */
export function allowsLength(length: number, wind: Wind): boolean {
  return wind === 'headwind' ? length >= 5 : wind !== 'tailwind' || length % 2 === 0;
}

/** Whether a word, in capitals, may be played from the fairway in this wind. */
export function obeysWind(word: string, wind: Wind, language: Vowels): boolean {
  if (wind === 'crosswind') return repeatedLetter(word) === undefined;
  if (wind === 'swirling') return alternates(word, language);
  return allowsLength(word.length, wind);
}

function alternates(word: string, { vowels, semivowels }: Vowels): boolean {
  let vowelsFirst: boolean | undefined;
  for (let i = 0; i < word.length; i++) {
    if (semivowels.includes(word[i])) continue;
    const fitsVowelsFirst = vowels.includes(word[i]) === (i % 2 === 0);
    vowelsFirst ??= fitsVowelsFirst;
    if (vowelsFirst !== fitsVowelsFirst) return false;
  }
  return true;
}

export function repeatedLetter(word: string): string | undefined {
  for (let i = 1; i < word.length; i++) if (word.indexOf(word[i]) < i) return word[i];
  return undefined;
}
