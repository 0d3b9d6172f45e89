// What the loader fetches besides a game: its language and its words.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { wordGolf } from '../../src/headless.ts';
import {
  LOADER,
  events,
  part,
  playMoves,
  playWords,
  textOf,
  useStage,
  waitForEvents,
  waitForText,
} from '../support/stage.js';
import { breakOff, fetchedFrom, holdBack, letTimePass, loaderHasLooked, markupOf, visitLazily } from './pages.js';

const stage = useStage();
const GAME = 'golf-solitaire';
const inLanguage = (lang) => `<div lang="${lang}">${markupOf(GAME)}</div>`;
const tablesFetched = () =>
  fetchedFrom(stage.site).flatMap((file) => file.match(/^lazy\/locale-([a-z]{2})-/)?.[1] ?? []);

const errorSources = async (page) => (await events(page, 'game-error')).map(({ source }) => source);

function newGameIn(lang) {
  const table = JSON.parse(readFileSync(`src/locales/${lang}.json`, 'utf8'));
  return new RegExp(table[GAME]?.newGame ?? table.newGame);
}

test("a game opens in the page's language, and follows a change of it", async () => {
  const { asked, release } = holdBack(stage.site, /locale-es/);
  const page = await visitLazily(stage, inLanguage('es-MX'));
  await asked;
  await loaderHasLooked(page);
  assert.deepEqual(await events(page, 'game-ready'), []);
  release();
  await waitForEvents(page, 'game-ready');
  assert.match(await textOf(page, GAME, 'tools'), newGameIn('es'));

  await page.$eval('div', (box) => (box.lang = 'de'));
  await waitForText(page, GAME, 'tools', newGameIn('de'));
  assert.deepEqual(tablesFetched(), ['es', 'de']);
});

test('no table is fetched for English, for a language that we lack, or for one that the page has loaded', async () => {
  const head = `<script src="/dist/locales/fr.js"></script>${LOADER}`;
  const body = `<div style="display: flex">${['en-US', 'constructor', 'fr'].map(inLanguage).join('')}</div>`;
  await loaderHasLooked(await visitLazily(stage, body, { head, games: 3 }));
  assert.deepEqual(tablesFetched(), []);
});

test('a language that cannot be fetched is reported once, and the game goes on in English until it comes', async () => {
  const mend = breakOff(stage.site, /locale-pt/);
  const page = await visitLazily(stage, inLanguage('pt'), { games: 1 });
  assert.match(await textOf(page, GAME, 'tools'), /New game/);
  await playMoves(page, ['stock']);
  mend();
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await waitForText(page, GAME, 'tools', newGameIn('pt'));
  assert.match(await textOf(page, GAME, 'moves'), /1/);
  assert.deepEqual(await errorSources(page), ['load']);
});

test('a language that never answers holds no game up, is reported, and is asked for under a new address', async () => {
  const { asked } = holdBack(stage.site, /locale-fr/);
  const page = await visitLazily(stage, inLanguage('fr'));
  await asked;
  await letTimePass(page, 3);
  await waitForEvents(page, 'game-ready');
  assert.match(await textOf(page, GAME, 'tools'), /New game/);
  await letTimePass(page, 10);
  assert.match((await waitForEvents(page, 'game-error'))[0].message, /locale-fr.*No answer came/);
  stage.site.gate = null;
  await letTimePass(page, 1);
  await waitForText(page, GAME, 'tools', newGameIn('fr'));
});

const RARE = 'ZYMURGY';
const COURSE = { wind: 'calm', holes: [{ ...wordGolf.holeFrom(['ZEALOUS', 'STREET', 'TABLE']), route: undefined }] };
const ROUND = `<word-golf course='${JSON.stringify(COURSE)}'></word-golf>`;
const wordsFetched = () => fetchedFrom(stage.site).flatMap((file) => file.match(/^lazy\/words-(.+)-/)?.[1] ?? []);

test('the rare words are fetched once the reader turns to the game, and a rare word waits for them', async () => {
  assert.ok(wordGolf.isWord(RARE) && !wordGolf.isWord(RARE, 'everyday'));
  const { release } = holdBack(stage.site, /words-en-rare/);
  const page = await visitLazily(stage, ROUND, { games: 1 });
  await loaderHasLooked(page);
  assert.deepEqual(wordsFetched(), []);
  await playWords(page, [RARE]);
  await waitForText(page, 'word-golf', 'message', /dictionary/);
  assert.deepEqual(await events(page, 'game-start'), []);
  release();
  await waitForEvents(page, 'game-start');
});

test('rare words that cannot be fetched are reported, and the word is played when they come', async () => {
  const mend = breakOff(stage.site, /words-en-rare/);
  const page = await visitLazily(stage, ROUND, { games: 1 });
  await playWords(page, [RARE]);
  assert.equal((await waitForEvents(page, 'game-error'))[0].source, 'load');
  mend();
  await letTimePass(page, 1);
  await waitForEvents(page, 'game-start');
});

test("a challenge, whose words may be rare, fetches them without the reader's touch", async () => {
  const { asked } = holdBack(stage.site, /words-en-rare/);
  await visitLazily(stage, '<word-golf></word-golf>', { games: 1, hash: '#word-golf=2026-03-05&beat=x' });
  await asked;
  assert.deepEqual(wordsFetched(), ['en-rare']);
});

const inWords = (code) => `<word-golf seed="a" words="${code}"></word-golf>`;
const wordsPlayed = async (page) => (await events(page, 'game-ready')).map(({ language }) => language);

test('a game waits for the pack that `words` names, fetches no other words, and follows a change', async () => {
  const { asked, release } = holdBack(stage.site, /words-es/);
  const page = await visitLazily(stage, inWords(' ES '));
  await asked;
  await loaderHasLooked(page);
  release();
  await waitForEvents(page, 'game-ready');
  await page.focus(part('word-golf', 'input'));
  await loaderHasLooked(page);
  assert.deepEqual([wordsFetched(), await errorSources(page)], [['es'], []]);

  await page.$eval('word-golf', (game) => (game.words = 'fr'));
  await waitForEvents(page, 'game-ready', 2);
  assert.deepEqual([await wordsPlayed(page), await errorSources(page)], [['es', 'fr'], []]);
});

test('words that are set between a start and its first drawing are fetched', async () => {
  const { asked, release } = holdBack(stage.site, /words-es/);
  const page = await visitLazily(stage, inWords('es'));
  await asked;
  await page.$eval('word-golf', (game) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => ('hasUpdated' in game ? (game.words = 'fr') : port2.postMessage(0));
    port2.postMessage(0);
  });
  release();
  await page.waitForFunction(() => document.querySelector('word-golf').words === 'fr');
  await waitForText(page, 'word-golf', 'message', /Type a word/);
  assert.deepEqual([(await wordsPlayed(page)).at(-1), await errorSources(page)], ['fr', []]);
});

test('a pack that never answers is reported, English is not played in its place, and it is asked for again', async () => {
  const { asked } = holdBack(stage.site, /words-fr/);
  const page = await visitLazily(stage, inWords('fr'));
  await asked;
  await letTimePass(page, 10);
  await waitForText(page, 'word-golf', 'message', /fr\.js/);
  assert.deepEqual([await wordsPlayed(page), await errorSources(page)], [[], ['load', 'words']]);
  stage.site.gate = null;
  await letTimePass(page, 1);
  await waitForEvents(page, 'game-ready');
  assert.deepEqual(await wordsPlayed(page), ['fr']);
});

test('no pack is fetched that the page has loaded, or that we lack', async () => {
  const head = `<script src="/dist/words/es.js"></script>${LOADER}`;
  const page = await visitLazily(stage, inWords('es') + inWords('fi'), { head, games: 1 });
  assert.equal((await waitForEvents(page, 'game-error'))[0].source, 'words');
  assert.deepEqual(wordsFetched(), []);
});
