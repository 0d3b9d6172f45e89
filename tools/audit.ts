// Checks ten years of the daily puzzles against the rules for deals and courses, and prints the weekly ramps.
//   npm run audit:puzzles [-- solitaire en es de.mjs]   all of ours, or those named
import { addDays } from '../src/engine/calendar.js';
import { auditSolitaire } from '../test/support/audit/solitaire.js';
import { auditWordGolf } from '../test/support/audit/word-golf.js';
import { PACK_CODES } from './words/packing/files.js';
import { lexiconNamed } from './words/packing/lexicon-named.js';

const FIRST = '2026-01-01';
const DAYS = 3652;

const days = Array.from({ length: DAYS }, (_, i) => addDays(FIRST, i));
const named = process.argv.slice(2);
for (const name of named.length > 0 ? named : ['solitaire', 'en', ...PACK_CODES]) {
  const { report, failures } =
    name === 'solitaire' ? auditSolitaire(days) : auditWordGolf(days, await lexiconNamed(name));
  console.log(`${report}\n`);
  for (const failure of failures) console.error(failure);
  if (failures.length > 0) process.exitCode = 1;
}
