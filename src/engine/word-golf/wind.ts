export const WINDS = ['calm', 'headwind', 'tailwind', 'crosswind', 'swirling'] as const;
export type Wind = (typeof WINDS)[number];

// Y is in neither class, so it counts as whichever fits.
const TWO_OF_A_KIND = /[AEIOU](?:YY)*[AEIOU]|[^AEIOUY](?:YY)*[^AEIOUY]/;
const OUT_OF_STEP = /[AEIOU]Y(?:YY)*[^AEIOUY]|[^AEIOUY]Y(?:YY)*[AEIOU]/;

/** Whether the wind lets any word of this many letters be played from the fairway. */
export function allowsLength(length: number, wind: Wind): boolean {
  return wind === 'headwind' ? length >= 5 : wind !== 'tailwind' || length % 2 === 0;
}

/** Whether a word, in capitals, may be played from the fairway in this wind. */
export function obeysWind(word: string, wind: Wind): boolean {
  if (wind === 'crosswind') return repeatedLetter(word) === undefined;
  if (wind === 'swirling') return !TWO_OF_A_KIND.test(word) && !OUT_OF_STEP.test(word);
  return allowsLength(word.length, wind);
}

export function repeatedLetter(word: string): string | undefined {
  for (let i = 1; i < word.length; i++) if (word.indexOf(word[i]) < i) return word[i];
  return undefined;
}
