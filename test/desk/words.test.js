import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { test } from 'node:test';
import { JSDOM } from 'jsdom';
import { readDay } from '../../src/desk/schedule/entries.ts';
import { readPasted, schedulesIn } from '../../src/desk/schedule/pasted.ts';
import { blankHole } from '../../src/desk/themed/draft.ts';
import { layHole } from '../../src/desk/themed/laying.ts';
import { roundFor, scheduleRound } from '../../src/desk/themed/rounds.ts';
import { SHIPPED_PACKS } from '../../src/desk/words/packs.ts';
import { fileText, readWorkFile } from '../../src/desk/work/stored-form.ts';
import { blankWork, put } from '../../src/desk/work/work.ts';
import { shelf } from '../../src/elements/ui/shelf.ts';
import '../../src/elements/word-golf/rare-english.ts';
import { runToEnd } from '../../src/engine/search.ts';
import { COURSE, DAY, codesFor } from './samples.js';

const PACKS = 'src/engine/word-golf/dictionary/packs';

globalThis.document = new JSDOM().window.document;
// French is left off the shelf, as a pack that is missing.
shelf('words').push(JSON.parse(readFileSync(`${PACKS}/es.json`, 'utf8')));

const lay = (chain, words) => runToEnd(layHole({ ...blankHole(), chain }, 'calm', words)).finished;
const SPANISH = { wind: 'calm', holes: [lay('mañana, año, otoño', 'es').hole] };
const paste = (text) => readPasted(schedulesIn(text, 'word-golf'), 'word-golf');

test('the desk offers every pack that is shipped', () => {
  const packs = readdirSync(PACKS).flatMap((file) => file.match(/^(?!en\b)(.+)\.json$/)?.[1] ?? []);
  assert.deepEqual(SHIPPED_PACKS, packs);
});

test('a chain is spelt and looked up in its own language', () => {
  const [spanish, english] = ['es', 'en'].map((words) => lay('Mañana, árbol, leña', words));
  assert.deepEqual([spanish.hole.route, spanish.unknownWords], [['MAÑANA', 'ARBOL', 'LEÑA'], []]);
  assert.deepEqual(english.hole.route, ['MANANA', 'ARBOL', 'LENA']);
  assert.ok(english.unknownWords.includes('ARBOL'));
  assert.deepEqual(readDay('word-golf:es', { course: SPANISH }).entry, { course: SPANISH });
});

test('one day has a round in each language, which the file keeps even without the pack', () => {
  const work = blankWork();
  scheduleRound(work, roundFor(work, 'en', DAY), COURSE);
  scheduleRound(work, roundFor(work, 'es', DAY), SPANISH);
  put(work, { kind: 'day', series: 'word-golf:fr', day: DAY, entry: { course: COURSE } });
  const { schedules } = readWorkFile(fileText(work), 0).work;
  assert.deepEqual(schedules, {
    'word-golf': { [DAY]: { course: COURSE } },
    'word-golf:es': { [DAY]: { course: SPANISH } },
    'word-golf:fr': { [DAY]: { course: COURSE } },
  });
  assert.equal(roundFor(work, 'es', DAY).draft.holes[0].chain, 'MAÑANA, AÑO, OTOÑO');
});

test('the code names its words, and its days come back to that language', () => {
  const codes = codesFor({ words: 'es' }, { [DAY]: { course: SPANISH } });
  assert.match(codes.html, /<script defer src="\/golf-games\/words\/es\.js">[^]*<word-golf words="es"/);
  for (const code of Object.values(codes)) {
    const day = { kind: 'day', series: 'word-golf:es', day: DAY, entry: { course: SPANISH } };
    assert.deepEqual(paste(code), { days: [day], faults: [] }, code);
  }
  assert.match(codesFor({ words: 'es', puzzle: 'tile' }).shortcode, /^\[golf-tile .*words="es"/);
  assert.doesNotMatch(codesFor({ words: 'es', loading: 'lazy' }).html, /words\/es/);
  for (const choices of [{}, { words: 'es', game: 'golf-solitaire' }]) {
    assert.doesNotMatch(Object.values(codesFor(choices)).join(), /words/);
  }
});

test('days in a language whose pack is missing are not read as English', () => {
  const { days, faults } = paste(`[word-golf words="fr"]{"${DAY}": {"seed": "roses"}}[/word-golf]`);
  assert.deepEqual(days, []);
  assert.match(faults.join(), /French words are missing\. The desk needs the file words\/fr\.js beside desk\.html/);
});
