// Sorted words as plain text: for each, how many letters to drop from the word before, and the letters to add.
// BAKE BAKED BAKING is 0BAKE0D2ING.

/** How many letters two words start with alike. */
export function sharedLength(word: string, other: string): number {
  const most = Math.min(word.length, other.length);
  let length = 0;
  while (length < most && word[length] === other[length]) length++;
  return length;
}

export function frontCode(words: readonly string[]): string {
  const changes = words.map((word, index) => {
    const before = words[index - 1] ?? '';
    const kept = sharedLength(word, before);
    return `${before.length - kept}${word.slice(kept)}`;
  });
  return changes.join('');
}

export function readFrontCoded(text: string): string[] {
  const words: string[] = [];
  let word = '';
  for (const [, dropped, added] of text.matchAll(/(\d+)(\D+)/g)) {
    word = word.slice(0, word.length - Number(dropped)) + added;
    words.push(word);
  }
  return words;
}
