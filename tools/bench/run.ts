// Runs the benchmarks named, or else all, and prints each figure beside its baseline. docs/performance.md has the method.
// With --beside=path/to/dist, `start` and `blocking` measure that build too.
import { parseArgs } from 'node:util';
import { benchCrowd } from './crowd.js';
import { benchHeap } from './heap.js';
import { benchHint } from './hint.js';
import { benchIdle } from './idle.js';
import { Lab, SLOWED } from './lab.js';
import type { Row } from './row.js';
import { benchScorecard } from './scorecard.js';
import { benchSizes } from './sizes.js';
import { benchSolitaire } from './solitaire.js';
import { benchBlocking, benchStart } from './start.js';
import { benchTasks } from './tasks.js';
import { benchWordGolf } from './word-golf.js';

const { positionals: asked, values } = parseArgs({ allowPositionals: true, options: { beside: { type: 'string' } } });

async function inChromium(bench: (lab: Lab) => Promise<Row[]>): Promise<Row[]> {
  const lab = await Lab.open();
  try {
    return await bench(lab);
  } finally {
    await lab.close();
  }
}

const BENCHES: Record<string, () => Row[] | Promise<Row[]>> = {
  sizes: () => inChromium(benchSizes),
  solver: benchSolitaire,
  par: benchWordGolf,
  start: () => inChromium((lab) => benchStart(lab, values.beside)),
  blocking: () => inChromium((lab) => benchBlocking(lab, values.beside)),
  tasks: () => inChromium(benchTasks),
  hint: () => inChromium(benchHint),
  heap: () => inChromium(benchHeap),
  idle: () => inChromium(benchIdle),
  scorecard: () => inChromium(benchScorecard),
  crowd: () => inChromium(benchCrowd),
};

function print({ what, measured, slowed, baseline, target, met }: Row): void {
  console.log(`${what}\n  measured  ${measured}\n  baseline  ${baseline}`);
  console.log(`  target    ${target}: ${met ? 'met' : 'MISSED'}`);
  console.log(slowed ? `  slowed ${SLOWED}× ${slowed}\n` : '');
}

const unknown = asked.find((name) => !Object.hasOwn(BENCHES, name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from ${Object.keys(BENCHES).join(', ')}.`);
  process.exit(1);
}
for (const name of asked.length > 0 ? asked : Object.keys(BENCHES)) (await BENCHES[name]()).forEach(print);
