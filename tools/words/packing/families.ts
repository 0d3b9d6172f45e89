/** A stem, with what follows it in every word of the list that starts with it, joined by commas. */
export interface Family {
  stem: string;
  endings: string;
}

/** Splits sorted words of one initial into the largest families whose endings are in the table. */
export function families(words: string[], inTable: (endings: string) => boolean): Family[] {
  if (words.length <= 1) return words.map((stem) => ({ stem, endings: '' }));
  const [first, last] = [words[0], words[words.length - 1]];
  let shared = 0;
  while (shared < first.length && first[shared] === last[shared]) shared++;
  const endings = words.map((word) => word.slice(shared)).join();
  if (inTable(endings)) return [{ stem: first.slice(0, shared), endings }];

  const branches: string[][] = [];
  words.forEach((word, index) => {
    if (index === 0 || word[shared] !== words[index - 1][shared]) branches.push([]);
    branches[branches.length - 1].push(word);
  });
  return branches.flatMap((branch) => families(branch, inTable));
}

/** The sets of endings that save the most stems. The first is the empty set, of a stem that is a whole word. */
export function tableOfEndings(lists: string[][], size: number): string[] {
  const best = (sets: string[], count: number): string[] => {
    const saved = new Map<string, number>();
    for (const endings of sets) saved.set(endings, (saved.get(endings) ?? 0) + endings.split(',').length - 1);
    return [...saved]
      .filter(([endings, stems]) => endings !== '' && stems > endings.length)
      .sort((a, b) => b[1] - a[1])
      .slice(0, count)
      .map(([endings]) => endings);
  };
  const everySet: string[] = [];
  for (const words of lists) {
    families(words, (endings) => {
      everySet.push(endings);
      return false;
    });
  }

  // A set that mostly occurs inside a larger one is seldom used, so count again with a trial table in force.
  const trial = new Set(best(everySet, 2 * size));
  const used = lists.flatMap((words) => families(words, (endings) => trial.has(endings)));
  return [
    '',
    ...best(
      used.map(({ endings }) => endings),
      size - 1,
    ),
  ];
}
