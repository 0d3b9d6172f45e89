export const WINDS = ['calm', 'headwind', 'tailwind', 'crosswind', 'swirling'] as const;
export type Wind = (typeof WINDS)[number];

// Y is in neither class, so it counts as whichever fits.
const TWO_OF_A_KIND = /[AEIOU](?:YY)*[AEIOU]|[^AEIOUY](?:YY)*[^AEIOUY]/;
const OUT_OF_STEP = /[AEIOU]Y(?:YY)*[^AEIOUY]|[^AEIOUY]Y(?:YY)*[AEIOU]/;

/** Whether a word, in capitals, may be played from the fairway in this wind. */
export function obeysWind(word: string, wind: Wind): boolean {
  switch (wind) {
    case 'calm':
      return true;
    case 'headwind':
      return word.length >= 5;
    case 'tailwind':
      return word.length % 2 === 0;
    case 'crosswind':
      return repeatedLetter(word) === undefined;
    case 'swirling':
      return !TWO_OF_A_KIND.test(word) && !OUT_OF_STEP.test(word);
  }
}

export function repeatedLetter(word: string): string | undefined {
  for (let i = 1; i < word.length; i++) if (word.indexOf(word[i]) < i) return word[i];
  return undefined;
}
