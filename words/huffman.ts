/** A canonical Huffman code: the symbols whose codes have no bits, one bit, two bits and so on. */
export type Code = string[];

export function huffmanCode(counts: Map<string, number>): Code {
  const lengths = new Map([...counts.keys()].map((symbol) => [symbol, 0]));
  const trees = [...counts].map(([symbol, count]) => ({ symbols: [symbol], count }));
  while (trees.length > 1) {
    const [a, b] = trees.sort((x, y) => x.count - y.count).splice(0, 2);
    const symbols = [...a.symbols, ...b.symbols];
    for (const symbol of symbols) lengths.set(symbol, (lengths.get(symbol) ?? 0) + 1);
    trees.push({ symbols, count: a.count + b.count });
  }
  const symbols = [...lengths.keys()].sort();
  return Array.from({ length: Math.max(...lengths.values()) + 1 }, (_, length) =>
    symbols.filter((symbol) => lengths.get(symbol) === length).join(''),
  );
}

/** The symbol's code, as a text of noughts and ones. */
export function bitsOf(symbol: string, code: Code): string {
  let first = 0;
  for (const [length, symbols] of code.entries()) {
    if (symbols.includes(symbol))
      return length ? (first + symbols.indexOf(symbol)).toString(2).padStart(length, '0') : '';
    first = (first + symbols.length) * 2;
  }
  throw new Error(`No code for ${symbol}.`);
}
