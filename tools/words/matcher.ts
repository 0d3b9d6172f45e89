/** Whether a word is among the entries, in which a `*` stands for any letters. */
export function matcher(entries: string[]): (word: string) => boolean {
  const words = new Set(entries);
  const stems = entries.filter((entry) => entry.includes('*')).map((entry) => entry.replaceAll('*', '.*'));
  const pattern = new RegExp(`^(?:${stems.join('|')})$`);
  return (word) => words.has(word) || pattern.test(word);
}
