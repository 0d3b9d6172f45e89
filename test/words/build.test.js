import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { readOwnLists } from '../../tools/words/english/own-lists.ts';
import { englishFiles } from '../../tools/words/english/files.ts';
import { readPublicLists } from '../../tools/words/english/public-lists.ts';
import { selectWords } from '../../tools/words/english/select.ts';
import { missingSource } from '../../tools/words/english/sources.ts';

const pathOf = (name) => fileURLToPath(new URL(`../../${name}`, import.meta.url));
const committed = (name) =>
  readFileSync(pathOf(`src/engine/word-golf/dictionary/packs/${name}`), 'utf8').replaceAll('\r', '');
const packed = committed('en.json') + committed('en-rare.json');
const buildWith = (settings) =>
  spawnSync(process.execPath, ['--import', 'tsx', pathOf('tools/words/english/build.ts')], {
    env: { ...process.env, ...settings },
    encoding: 'utf8',
  });

test('the packed words take at most 200 kB gzipped', () => {
  assert.ok(gzipSync(packed, { level: 9 }).length <= 200_000);
});

test('the committed words are what their sources give', { skip: missingSource()?.split('\n')[0] }, () => {
  const rebuilt = englishFiles(selectWords(readPublicLists(), readOwnLists()));
  for (const [name, source] of Object.entries(rebuilt))
    assert.ok(source === committed(name), 'Run `npm run words:english`.');
});

test('without SCOWL the script says what to install', () => {
  const { status, stderr } = buildWith({ SCOWL_DIR: pathOf('test/words/no-such-folder') });
  assert.equal(status, 1);
  assert.match(stderr, /apt-get install scowl/);
});

test('without WordNet it says so too', { skip: missingSource()?.split('\n')[0] }, () => {
  const { status, stderr } = buildWith({ WORDNET_DIR: pathOf('test/words/no-such-folder') });
  assert.equal(status, 1);
  assert.match(stderr, /apt-get install wordnet-base/);
});

test('the notices name every source and fit inside a comment', () => {
  const notices = readFileSync(pathOf('NOTICES.txt'), 'utf8');
  for (const holder of [
    'Kevin Atkinson',
    'Princeton',
    'Beresford',
    'Kuenning',
    'Street Side Software',
    'Sikelianos',
    'Brysbaert',
    'Titze',
    'ENABLE',
    'Sorhus',
  ]) {
    assert.ok(notices.includes(holder), holder);
  }
  assert.ok(!notices.includes('*/'));
});
