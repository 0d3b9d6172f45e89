// Runs the snippets that the README and the docs show. Some pages have a test file of their own.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { readDescription } from '../../tools/words/language/description.ts';
import { solitaire, wordGolf } from '../../dist/headless.js';
import { snippetsIn } from '../support/manual.js';
import { ALL_TURNS, LADDER, PLAIN, PLAIN_ROUTE, courseOf } from '../support/samples.js';
import { bundle } from './bundle.js';
import { routes, winningMoves } from '../support/puzzles.js';
import {
  SCRIPT,
  events,
  part,
  playMoves,
  playRound,
  playWords,
  press,
  reload,
  textOf,
  useStage,
  waitForEvents,
  waitToSee,
} from '../support/stage.js';

const stage = useStage();
const FILES = ['README.md', ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : []))];
const RUN_ELSEWHERE = ['wordpress', 'publishing', 'scorecard-script', 'languages'].map((page) => `docs/${page}.md`);
const notRun = FILES.flatMap(snippetsIn).filter(
  ({ file, language }) => !['sh', 'text'].includes(language) && !RUN_ELSEWHERE.includes(file),
);
const CARDS = `<golf-solitaire deal="${LADDER}"></golf-solitaire>`;

/** The next snippet under a heading. */
function snippet(heading) {
  const index = notRun.findIndex((each) => each.heading === heading);
  assert.ok(index >= 0, `no snippet under "${heading}"`);
  return notRun.splice(index, 1)[0].code;
}

function host(path, code) {
  stage.site.publish(path, code);
  return `<script type="module" src="${path}"></script>`;
}

const built = (name) => readFileSync(`dist/${name}`, 'utf8');
const seeds = async (page) =>
  (await events(page, 'game-ready')).map(({ seed, weekday }) => `${seed} ${weekday}`).sort();
const inNode = (code) =>
  execFileSync(process.execPath, ['--input-type=module'], { input: code, encoding: 'utf8' }).trim();

test("the README's snippet puts two games on a blank page, and logs a result", async () => {
  host('/golf-games.js', built('golf-games.js'));
  const page = await stage.open(stage.site.publish('/blank.html', snippet('golf-games')));
  await waitForEvents(page, 'game-ready', 2);
  const logged = new Promise((heard) => page.on('console', (message) => heard(message.args()[0].jsonValue())));
  await playRound(page, routes({ seed: 'spring-open', weekday: 'friday' }));
  assert.equal((await logged).seed, 'spring-open');
});

test('the hosted module and the classic script define the games', async () => {
  host('/scripts/golf-games.js', built('golf-games.js'));
  host('/golf-games.classic.js', built('golf-games.classic.js'));
  for (const [heading, games] of [
    ['Host the script', 2],
    ['The classic script', 1],
    ['Load late', 1],
  ]) {
    assert.equal((await seeds(await stage.visit(snippet(heading), { head: '', games }))).length, games);
  }
});

test('a pack plays its words, as a module after the game or a classic script before it', async () => {
  for (const file of ['golf-games.js', 'locales/es.js', 'words/es.js']) host(`/golf-games/${file}`, built(file));
  const shown = snippet('Word Golf in other languages');
  const packFirst = `<script src="/golf-games/words/es.js"></script>${shown.replace(/.*words\/es\.js.*/, '')}`;
  for (const body of [shown, packFirst]) {
    const page = await stage.visit(body, { head: '' });
    const [{ language }] = await events(page, 'game-ready');
    assert.deepEqual([language, await events(page, 'game-error')], ['es', []]);
  }
});

test('the description of German is one that a pack can be made from', () => {
  const file = join(mkdtempSync(join(tmpdir(), 'golf-games-')), 'language.json');
  writeFileSync(file, snippet('Make a pack'));
  assert.equal(readDescription(file).code, 'de');
  rmSync(dirname(file), { recursive: true });
});

test('a bundled import makes a game', async () => {
  const page = await stage.visit('', { head: host('/typed.js', bundle(snippet('With a bundler'), { loader: 'ts' })) });
  assert.deepEqual(await seeds(page), ['harvest cup wednesday']);
});

test('the attributes and the links give their puzzles', async () => {
  const page = await stage.visit(snippet('Attributes'), { games: 2 });
  assert.deepEqual([(await seeds(page))[1], await events(page, 'game-error')], ['harvest cup saturday', []]);

  const linking = await stage.visit(
    `${snippet('Links to a puzzle')}<golf-solitaire></golf-solitaire><word-golf></word-golf>`,
    { games: 2 },
  );
  for (const link of await linking.$$('a')) await link.click();
  const opened = (await waitForEvents(linking, 'game-ready', 4)).slice(2).map(({ seed }) => seed);
  assert.deepEqual(opened.sort(), ['2026-03-05', 'harvest cup']);
});

test('the room is held and the fallback shows until the script has loaded', async () => {
  const body = `<style>${snippet('Hold the room')}</style>${snippet('Fallback and result slot')}`;
  const page = await stage.visit(body, { head: '', games: 0 });
  const state = () =>
    page.$eval('golf-solitaire', (game) => [
      game.offsetHeight,
      ...[...game.children].map((child) => child.checkVisibility()),
    ]);
  assert.deepEqual(await state(), [600, true, false]);
  await page.addScriptTag({ url: '/dist/golf-solitaire.js', type: 'module' });
  const [puzzle] = await waitForEvents(page, 'game-ready');
  assert.deepEqual(await state(), [600, false, false]);
  await playMoves(page, winningMoves(puzzle));
  assert.deepEqual(await state(), [600, false, true]);
});

test('the policy lets a game play', async () => {
  const [name, value] = snippet('Content Security Policy').split(': ');
  const page = await stage.visit(CARDS, { headers: { [name]: value } });
  await playMoves(page, ALL_TURNS);
  assert.equal((await events(page, 'game-over')).length, 1);
});

const REACT = snippet('React');
for (const [version, alias] of Object.entries({ 18: { react: 'react-18', 'react-dom': 'react-dom-18' }, 19: {} })) {
  test(`React ${version} passes a seed and a course, and hears the result`, async () => {
    const course = version === '18' ? JSON.stringify(courseOf([PLAIN])) : courseOf([PLAIN]);
    const app = `${REACT}
      import { version } from 'react';
      import { createRoot } from 'react-dom/client';
      const root = createRoot(document.querySelector('main'));
      const report = (result) => (document.title = parseInt(version) + ' ' + result.seed);
      window.show = (seed) => root.render(<><Puzzle seed={seed} onResult={report} /><word-golf id="own" weekday={5} course={${course}} /></>);
      window.show('a');`;
    const page = await stage.visit('<main></main>', {
      head: host(`/react-${version}.js`, bundle(app, { alias })),
      games: 2,
    });
    assert.equal(await page.$eval('#own', (game) => typeof game.course), version === '18' ? 'string' : 'object');
    await playWords(page, PLAIN_ROUTE.slice(0, 1), 'keys', '#own');
    await page.evaluate(() => window.show('b'));
    await waitForEvents(page, 'game-ready', 3);
    await playRound(page, routes({ seed: 'b' }));
    assert.deepEqual([await page.title(), await textOf(page, '#own', 'strokes')], [`${version} b`, '1 stroke']);
  });
}

test('Vue passes a seed, and hears the result', async () => {
  const app = bundle(snippet('Vue'), { alias: { vue: 'vue/dist/vue.esm-bundler.js' } });
  const page = await stage.visit('<main id="app"></main>', { head: host('/vue.js', app) });
  const words = routes({ seed: 'harvest cup' });
  await playRound(page, words);
  assert.equal(await page.$eval('output', (output) => output.value), `${(await events(page, 'game-over'))[0].strokes}`);
});

test('analytics counts a start and a first finish, and a restored game is known to be finished', async () => {
  const spy = 'window.sent = []; navigator.sendBeacon = (_, body) => sent.push(JSON.parse(body));';
  const page = await stage.visit(
    `${CARDS}<script>${spy} ${snippet('Analytics')} ${snippet('A game finished earlier')}</script>`,
  );
  await playMoves(page, ALL_TURNS);
  await press(page, 'golf-solitaire', 'Undo');
  await playMoves(page, ['stock'], 'keys');
  assert.deepEqual(await page.evaluate(() => window.sent.map(({ name, score }) => `${name} ${score}`)), [
    'start undefined',
    'finish 35',
  ]);
  assert.equal(await page.$('.solved'), null);
  await reload(page);
  assert.ok(await page.$('.solved'));
});

test('nothing is stored before consent, and the game so far is after it', async () => {
  const page = await stage.visit(snippet('Consent'));
  await playMoves(page, ['stock']);
  assert.equal(await page.evaluate(() => localStorage.length), 0);
  await page.click('#consent');
  assert.match(await page.evaluate(() => Object.values(localStorage).join()), /"a":"s"/);
});

test("a brand's colours and parts apply, in the device's theme", async () => {
  const prepare = (page) => page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'dark' }]);
  const head = `${SCRIPT}<style>${snippet('Light and dark')} ${snippet('Match a brand')}</style>`;
  const page = await stage.visit('<word-golf></word-golf>', { head, prepare });
  const style = (name, property) =>
    page.$eval(part('word-golf', name), (element, property) => getComputedStyle(element)[property], property);
  assert.deepEqual(
    [await style('primary-button', 'backgroundColor'), await style('title', 'textTransform')],
    ['rgb(255, 157, 184)', 'uppercase'],
  );
});

test("a site's own deal and course play, and each slip gives the message that the docs quote", async () => {
  const markup = snippet('A deal') + snippet('A course');
  const page = await stage.visit(markup, { games: 2 });
  const { wind, holes } = JSON.parse(await page.$eval('word-golf', (game) => game.course));
  await playRound(
    page,
    holes.map((hole) => wordGolf.solve(hole, wind)),
  );
  await playMoves(page, solitaire.solve(await page.$eval('golf-solitaire', (game) => game.deal)).moves);
  await waitForEvents(page, 'game-over', 2);
  await page.evaluate(snippet('From a script'));
  await waitForEvents(page, 'game-ready', 3);

  const slips = [
    ...readFileSync('docs/own-puzzles.md', 'utf8').matchAll(
      /^\| `(.+?)` +\| `(.+?)` +\| ((?:deal|course): .*?) +\|$/gm,
    ),
  ];
  assert.equal(slips.length, 4);
  for (const [, wrong, right, message] of slips) {
    assert.equal(
      (await waitForEvents(await stage.visit(markup.replace(right, wrong)), 'game-error'))[0].message,
      message,
    );
  }
});

test('the themed hole plays along its route, and takes its own words', () => {
  const hole = JSON.parse(snippet('Themed holes'));
  assert.equal(wordGolf.replay(hole, 'calm', hole.route).lie, 'holed');
  assert.deepEqual([wordGolf.isWord('SANTA'), wordGolf.replay(hole, 'calm', ['SANTA']).letter], [false, 'A']);
});

test('the headless examples print what their comments say', () => {
  for (const code of ['Solitaire', 'Word Golf', 'Other languages', 'Errors'].map(snippet)) {
    assert.equal(inNode(code), [...code.matchAll(/; \/\/ (.*)/g)].map(([, printed]) => printed).join('\n'));
  }
});

test("the server's check gives the true score, and none for a false report", () => {
  const [cards, words] = ['golf-solitaire', 'word-golf'].map((game) => ({ game, seed: '2027-04-09' }));
  const holes = routes(words).map((route) => ({ words: route }));
  const reports = [
    [cards, { moves: winningMoves(cards) }],
    [cards, { moves: ['stock'], cardsLeft: 0 }],
    [words, { holes, strokes: 1 }],
    [words, { holes: holes.toReversed() }],
    [words, {}],
  ];
  const check = `console.log(JSON.stringify(${JSON.stringify(reports)}.map((args) => checkedScore(...args))))`;
  assert.deepEqual(JSON.parse(inNode(`${snippet('Check a reported result')}\n${check}`)), [
    0,
    null,
    routes(words).flat().length,
    null,
    null,
  ]);
});

test('the stored record that the docs show is resumed', async () => {
  const { records } = JSON.parse(snippet('The exported file'));
  const page = await stage.visit('', { games: 0 });
  await page.evaluate(
    (records) => Object.entries(records).forEach(([key, record]) => localStorage.setItem(key, JSON.stringify(record))),
    records,
  );
  assert.equal(
    await textOf(await stage.visit('<golf-solitaire seed="2026-03-05"></golf-solitaire>'), 'golf-solitaire', 'moves'),
    '2',
  );
});

test('a tile and a scorecard stand alone in the room that is held for them, and a tile follows a result', async () => {
  const path = '/scripts/golf-scorecard.js';
  const [alone, room] = ['The tile and the scorecard', 'The tile'].map(snippet);
  const tileHeight = (page) => page.$eval('golf-tile', (tile) => tile.offsetHeight);
  const narrow = { head: `<style>${room}</style>`, games: 0, viewport: { width: 240, height: 900 } };
  const held = await tileHeight(await stage.visit(alone, narrow));
  host(path, built('golf-scorecard.js'));
  const page = await stage.visit(alone, narrow);
  await waitToSee(page, part('golf-scorecard', 'calendar'));
  assert.match(await page.$eval('golf-tile', (tile) => tile.shadowRoot.textContent), /Word Golf.*No\. \d+/s);
  assert.equal(await tileHeight(page), held);

  const game = await stage.visit(snippet('Inside a game'));
  await game.focus(part('golf-solitaire', 'stock'));
  await playMoves(game, winningMoves((await events(game, 'game-ready'))[0]), 'keys');
  const link = await waitToSee(game, 'golf-tile >>> a');
  assert.equal(await link.evaluate((link) => link.pathname), '/word-golf');
});

test('no snippet is left unrun', () => assert.deepEqual(notRun, []));

test('every link between the docs leads to a file and a heading', () => {
  const anchorsIn = (file) =>
    [...readFileSync(file, 'utf8').matchAll(/^#+ (.+)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  for (const file of FILES) {
    for (const [link, path, anchor] of readFileSync(file, 'utf8').matchAll(/\]\((?!http)([^)#]*)(?:#([^)]+))?\)/g)) {
      const target = path ? join(dirname(file), path) : file;
      assert.ok(existsSync(target) && (!anchor || anchorsIn(target).includes(anchor)), `${file}: ${link}`);
    }
  }
});
