// Builds a language's pack from its description, an accepted list and a frequency list. See docs/words.md.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import { Lexicon } from '../../src/engine/word-golf/dictionary/lexicon.js';
import type { WordPack } from '../../src/engine/word-golf/dictionary/pack.js';
import { readDescription } from './language/description.js';
import { SourceError, readAccepted, readFrequent, readText } from './language/lists.js';
import { readOwnLists, selectWords } from './language/select.js';
import { checkPractice, checkTapIns, designHoles, sharesOf } from './language/trial.js';
import { PACKS, packJson, packModule, packScript } from './packing/files.js';
import { packWords } from './packing/pack.js';

const USAGE = 'Usage: npm run words -- language.json accepted.txt frequencies.txt [--out FOLDER]';
const FEWEST_COURSE_WORDS = 5000;
const TRIAL_DAYS = 140;

function buildPack(descriptionFile: string, acceptedFile: string, frequentFile: string): WordPack {
  const folder = dirname(descriptionFile);
  const { capitalNouns, ...language } = readDescription(descriptionFile);
  const notice = readText(join(folder, 'NOTICE.txt'));
  const accepted = readAccepted(acceptedFile, language, capitalNouns);
  const frequent = readFrequent(frequentFile, language, capitalNouns);
  const selection = selectWords(accepted, frequent, readOwnLists(folder, language));

  const course = selection.byRarity.slice(0, 3).flat().length;
  if (course < FEWEST_COURSE_WORDS) {
    throw new SourceError(
      `Of ${accepted.length} words in ${acceptedFile} and ${frequent.length} in ${frequentFile}, only ${course} ` +
        `are in both. A pack needs ${FEWEST_COURSE_WORDS}.`,
    );
  }
  console.log(`Accepted words: ${selection.byRarity.flat().length}`);
  console.log(`Course words: ${course}, of which withheld: ${selection.withheld.length}`);
  return { notice, ...packWords(language, selection) };
}

function tryPack(pack: WordPack): void {
  const lexicon = new Lexicon(pack);
  checkPractice(lexicon);
  checkTapIns(lexicon);
  const holes = designHoles(lexicon, TRIAL_DAYS);
  console.log(`Tee letters: ${sharesOf(holes.map(({ tee }) => tee))}`);
  console.log(`Landing letters: ${sharesOf(holes.map(({ green }) => green.letter))}`);
  console.log(`Hole letters: ${sharesOf(holes.map(({ cup }) => cup.letter))}`);
}

/** In a folder, as the files to publish. With none, as one of the project's own packs. */
function save(pack: WordPack, folder?: string): void {
  const { code } = pack.language;
  if (folder) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `${code}.js`), packScript(pack));
    writeFileSync(join(folder, `${code}.mjs`), packModule(pack));
  } else {
    writeFileSync(new URL(`${code}.json`, PACKS), packJson(pack));
  }
  console.log(`${code}.js: ${gzipSync(packScript(pack), { level: 9 }).length} bytes gzipped`);
}

try {
  const { positionals, values } = parseArgs({ options: { out: { type: 'string' } }, allowPositionals: true });
  if (positionals.length !== 3) throw new SourceError(USAGE);
  const pack = buildPack(positionals[0], positionals[1], positionals[2]);
  tryPack(pack);
  save(pack, values.out);
} catch (error) {
  if (!(error instanceof SourceError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
