import { readFileSync } from 'node:fs';
import { runToEnd } from '../src/engine/search.js';
import { dealOut } from '../src/engine/solitaire/cards.js';
import { layOut } from '../src/engine/solitaire/rules.js';
import { solve } from '../src/engine/solitaire/solver.js';
import { timed } from './cpu.js';
import type { Row } from './row.js';
import { depthFirst } from './solitaire-baseline.js';

const TARGET = 6;
const WARM_UP = 20;

export function benchSolitaire(): Row[] {
  const lines = readFileSync('test/fixtures/solitaire-deals.tsv', 'utf8').trim().split('\n');
  const tables = lines.map((line) => layOut(dealOut(line.split('\t')[0].split(' '))));
  for (const table of tables.slice(0, WARM_UP)) depthFirst(table);
  for (const table of tables.slice(0, WARM_UP)) runToEnd(solve(table));

  const solver = timed(() => tables.map((table) => runToEnd(solve(table)).cardsLeft));
  const plain = timed(() => tables.map(depthFirst));
  if (solver.answer.join() !== plain.answer.join()) throw new Error('The two searches disagree.');
  const gain = plain.ms / solver.ms;
  return [
    {
      what: `Solving a shuffle, mean of ${tables.length}`,
      measured: `${(solver.ms / tables.length).toFixed(2)} ms, ${gain.toFixed(1)} times as fast`,
      baseline: `${(plain.ms / tables.length).toFixed(1)} ms, depth first`,
      target: `at least ${TARGET} times as fast`,
      met: gain >= TARGET,
    },
  ];
}
