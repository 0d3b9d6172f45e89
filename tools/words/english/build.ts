import { writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { PACKS } from '../packing/files.js';
import { englishFiles } from './files.js';
import { readOwnLists } from './own-lists.js';
import { readPublicLists } from './public-lists.js';
import { selectWords } from './select.js';
import { missingSource } from './sources.js';

const missing = missingSource();
if (missing) {
  console.error(missing);
  process.exit(1);
}

const selection = selectWords(readPublicLists(), readOwnLists());

const sizes = selection.byRarity.map((words) => words.length);
console.log(`Accepted words: ${selection.byRarity.flat().length}`);
console.log(`Course words: ${sizes[0] + sizes[1] + sizes[2]} (by rarity: ${sizes.slice(0, 3).join(', ')})`);
console.log(`Withheld words: ${selection.withheld.length}`);
for (const [name, json] of Object.entries(englishFiles(selection))) {
  writeFileSync(new URL(name, PACKS), json);
  console.log(`${name}: ${gzipSync(json, { level: 9 }).length} bytes gzipped`);
}
