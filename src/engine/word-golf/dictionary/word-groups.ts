/** Words of one length that start alike and end alike, so that from any slot they come down in the same place. */
export interface WordGroup {
  /** The last letter's place in the alphabet. */
  last: number;
  words: string[];
}

export type GroupsByLength = (WordGroup[] | undefined)[];

/** Puts words of one initial in their groups. */
export function addToGroups(groups: GroupsByLength, words: readonly string[], alphabet: string): void {
  for (const word of words) {
    const last = alphabet.indexOf(word[word.length - 1]);
    const ofLength = (groups[word.length] ??= []);
    const alike = ofLength.find((group) => group.last === last);
    if (alike) alike.words.push(word);
    else ofLength.push({ last, words: [word] });
  }
}

/** A copy of the groups, with some further words of the same initial. */
export function withWords(groups: GroupsByLength, words: readonly string[], alphabet: string): GroupsByLength {
  const further: GroupsByLength = [];
  addToGroups(further, words, alphabet);
  const merged = [...groups];
  further.forEach((alike = [], length) => (merged[length] = [...(groups[length] ?? []), ...alike]));
  return merged;
}
