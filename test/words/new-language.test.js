// A paper makes a pack of its own. Its lists here are some of our French words, with a letter that French lacks.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { runInNewContext } from 'node:vm';
import { Lexicon } from '../../src/engine/word-golf/dictionary/lexicon.ts';
import { wordGolf } from '../../src/headless.ts';
import { readDescription } from '../../tools/words/language/description.ts';
import { readAccepted, readFrequent } from '../../tools/words/language/lists.ts';
import { selectWords } from '../../tools/words/language/select.ts';
import { checkPractice, checkTapIns, designHoles } from '../../tools/words/language/trial.ts';
import { readPack } from '../../tools/words/packing/files.ts';
import { wholeList } from './repack.js';

const folder = mkdtempSync(join(tmpdir(), 'golf-games-'));
after(() => rmSync(folder, { recursive: true }));

function write(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const FRENCH = readPack('fr');
const { alphabet, keys } = FRENCH.language;
const LANGUAGE = { ...FRENCH.language, code: 'de', alphabet: `${alphabet}Ö`, keys: [...keys, 'Ö'], folds: { Ä: 'AE' } };
const build = (...files) =>
  spawnSync(process.execPath, ['--import=tsx', 'tools/words/build.ts', ...files], { encoding: 'utf8' });

test('one command makes a pack that a page can load and a server can play', async () => {
  const french = new Lexicon(FRENCH);
  const words = wholeList(french, 'course')
    .sort((a, b) => french.rarityOf(a) - french.rarityOf(b))
    .map((word) => word.toLowerCase());
  mkdirSync(join(folder, 'course'));
  write('course/unfit.txt', '# Not for print\nÖde*');
  write('NOTICE.txt', 'Our own words.');
  const { status, stdout, stderr } = build(
    write('language.json', JSON.stringify({ ...LANGUAGE, capitalNouns: true })),
    write('accepted.txt', ['Öl', 'öder', 'Bär', 'ARD', 'Löss', ...words].join('\n')),
    write('frequencies.txt', ['öl', 'öder', 'bär', 'ard', ...words].join('\n')),
    '--out',
    join(folder, 'words'),
  );
  assert.deepEqual([status, stderr], [0, '']);
  assert.match(stdout, /^Hole letters: \w \d+%/m);

  const { default: pack } = await import(pathToFileURL(join(folder, 'words/de.mjs')));
  const rules = wordGolf.withWords(pack);
  const taken = (list) => ['öl', 'ol', 'öder', 'baer', 'ard', 'löss'].filter((word) => rules.isWord(word, list));
  assert.deepEqual(taken('accepted'), ['öl', 'öder', 'baer', 'löss']);
  assert.deepEqual(taken('everyday'), ['öl', 'baer']);
  const { wind, holes } = rules.course({ seed: '2027-04-11' });
  assert.equal(rules.replay(holes[0], wind, rules.solve(holes[0], wind)).lie, 'holed');

  const script = readFileSync(join(folder, 'words/de.js'), 'latin1');
  assert.equal(runInNewContext(`${script}globalThis[Symbol.for('golf-games:words')][0].notice`), 'Our own words.');
});

test('a fault in the files is one line that names the file', () => {
  const { status, stderr } = build(join(folder, 'none.json'), 'a', 'b');
  assert.equal(status, 1);
  assert.match(stderr, /^[^\n]*none\.json: there is no such file\.\n$/);
});

test('a list reads the same however it was saved', () => {
  const text = 'schön\nbär\nParis\ndon’t\nété\n';
  const saved = [
    text,
    `\uFEFF${text.replaceAll('\n', ' \r\n\r\n')}`,
    text.normalize('NFD'),
    text.replace(/.+/g, '"$&",'),
  ];
  for (const content of saved) {
    for (const read of [readAccepted, readFrequent]) {
      assert.deepEqual(read(write('list.txt', content), LANGUAGE), ['SCHÖN', 'BAER', 'ETE']);
    }
  }
  assert.deepEqual(readAccepted(write('list.txt', 'SCHÖN\nBÄR'), LANGUAGE), ['SCHÖN', 'BAER']);
  for (const bytes of [Buffer.from(`\uFEFF${text}`, 'utf16le'), Buffer.from(text, 'latin1')]) {
    assert.throws(() => readAccepted(write('list.txt', bytes), LANGUAGE), /not UTF-8/);
  }
  assert.throws(() => readAccepted(write('list.txt', '2\nschön/A\nBär/NS'), LANGUAGE), /Hunspell/);
});

test('a frequency list goes by its counts, if it has any', () => {
  for (const text of [
    'das 9\nder 1200\ndie 30',
    'das;999\nder;1.200.000\ndie;30.000',
    'das;1,25\nder;12\ndie;3,5',
    '9 das\n1200 der\n30 die',
    'word,count\ndas,9\nder,"1,200"\ndie,30',
    'das;9\nder;1 200\ndie\t30',
  ]) {
    assert.deepEqual(readFrequent(write('list.txt', text), LANGUAGE), ['DER', 'DIE', 'DAS']);
  }
  assert.deepEqual(readFrequent(write('list.txt', '1\tder\t1200\n2\tdie\t30'), LANGUAGE), ['DER', 'DIE']);
});

test('each fault of a description is named', () => {
  const { design } = LANGUAGE;
  for (const [change, fault] of [
    [{ code: 'German' }, /"code"/],
    [{ alphabet: 'abc' }, /"alphabet"/],
    [{ vowels: 'AEÜ' }, /"vowels"/],
    [{ folds: { ä: 'ae' } }, /"folds"/],
    [{ keys }, /"keys"/],
    [{ inflections: '(' }, /"inflections"/],
    [{ design: { ...design, cups: { E: 1, S: 1 } } }, /"design.cups"/],
    [{ design: { ...design, banned: { E: 0.5 } } }, /"design.banned"/],
    [{ practice: undefined }, /"practice"/],
  ]) {
    assert.throws(() => readDescription(write('bad.json', JSON.stringify({ ...LANGUAGE, ...change }))), fault);
  }
  assert.throws(() => readDescription(write('bad.json', '{')), /not valid JSON/);
});

test('a pack that cannot be played is refused', () => {
  const { design, practice } = FRENCH.language;
  const changed = (change) => new Lexicon({ ...FRENCH, language: { ...FRENCH.language, ...change } });
  assert.throws(() => checkPractice(changed({ practice: { ...practice, route: ['TIGRE'] } })), /short of the cup/);
  const hopeless = changed({ design: { ...design, cups: { Q: 1, J: 1, W: 1 } } });
  assert.throws(() => checkTapIns(hopeless), /ends in Q/);
  assert.throws(() => designHoles(hopeless, 1), /No fair course/);
});

test('the supplement and the withheld words move no course word, and a course word cannot be refused', () => {
  const none = { 'course/unfit': [], 'course/unfamiliar': [], supplement: [], refused: [], withheld: [] };
  const select = (own) => selectWords(['DER', 'DIE', 'KM'], ['DIE', 'DAS', 'DER'], { ...none, ...own });
  assert.deepEqual(select({ supplement: ['DAS'], refused: ['KM'], withheld: ['DE*'] }), {
    byRarity: [['DIE', 'DER'], [], [], ['DAS']],
    withheld: ['DER'],
  });
  assert.throws(() => select({ refused: ['DIE'] }), /withheld\.txt/);
});
