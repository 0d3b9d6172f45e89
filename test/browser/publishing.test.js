// A publisher's attributes, and the recipes of docs/publishing.md. Its frame is in frame.test.js.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { snippetsIn } from '../support/manual.js';
import { routes, winningMoves } from '../support/puzzles.js';
import { ALL_TURNS, LADDER, LADDER_WIN, PLAIN, PLAIN_ROUTE, courseOf } from '../support/samples.js';
import {
  assertAccessible,
  events,
  newGesture,
  part,
  playMoves,
  playRound,
  playWords,
  press,
  reload,
  textOf,
  useStage,
  waitForEvents,
  waitForText,
  waitToSee,
} from '../support/stage.js';

const stage = useStage();
const [CARDS, WORDS] = ['golf-solitaire', 'word-golf'];
const recipe = (title) =>
  snippetsIn('docs/publishing.md').flatMap(({ heading, code }) => (heading === title ? code : []));

/** Opens a page in London. Its clock starts at `now`, a Wednesday unless given, when 11 March has begun in the Pacific. */
function visit(body, { now = '2027-03-10T13:00Z', ...options } = {}) {
  const prepare = async (page) => {
    await page.emulateTimezone('Europe/London');
    await page.evaluateOnNewDocument(
      (ahead) => {
        const { now } = Date;
        Date.now = () => now() + ahead;
      },
      Date.parse(now) - Date.now(),
    );
  };
  return stage.visit(`<main lang="en-GB"><h1>Puzzles</h1>${body}</main>`, { prepare, ...options });
}

const scheduled = (game, schedule, more = '') => `<${game} schedule='${JSON.stringify(schedule)}' ${more}></${game}>`;
const onScreen = async (page) => (await events(page, 'game-ready')).at(-1);
const errorsOf = async (page, count = 1) =>
  (await waitForEvents(page, 'game-error', count)).map(({ message }) => message);
const setAttribute = (page, game, name, value) =>
  page.$eval(game, (element, name, value) => element.setAttribute(name, value), name, value);

/** Does something that opens another puzzle, and gives that puzzle. */
async function opens(page, action) {
  const { length } = await events(page, 'game-ready');
  await action();
  return (await waitForEvents(page, 'game-ready', length + 1)).at(-1);
}

function follow(page, hash) {
  return page.evaluate(
    (hash) =>
      new Promise((heard) => {
        addEventListener('hashchange', () => setTimeout(heard), { once: true });
        location.hash = hash;
      }),
    hash,
  );
}

async function calendarDay(page, game, date) {
  if (!(await page.$(part(game, 'calendar')))) await press(page, game, 'Scorecard');
  await newGesture(page);
  return waitToSee(page, `${part(game, 'calendar')} button[aria-label^="${date} "]`);
}

async function finishHole(page) {
  await playWords(page, PLAIN_ROUTE);
  return (await waitForEvents(page, 'game-over')).at(-1);
}

async function playByKeys(page, moves) {
  await page.focus(part(CARDS, 'stock'));
  await playMoves(page, moves, 'keys');
}

const buttonsOf = (page, game) =>
  page.$$eval(`${game} >>> button`, (buttons) =>
    buttons.map((button) => button.ariaLabel ?? button.textContent.trim()),
  );

test('a subtitle heads the puzzle and its shared text, as text, and leaves the puzzle alone', async () => {
  const page = await visit(
    `<word-golf seed="Christmas Classic" weekday="1" subtitle="The <b>Christmas</b> Classic"></word-golf>`,
  );
  assert.equal(await textOf(page, WORDS, 'dateline'), 'The <b>Christmas</b> Classic');
  await playRound(page, routes({ seed: 'christmas classic', weekday: 1 }));
  const [{ shareText, day, edition }] = await waitForEvents(page, 'game-over');
  assert.deepEqual([shareText.split('\n')[0], day, edition], ['Word Golf · The <b>Christmas</b> Classic', null, null]);
  await setAttribute(page, WORDS, 'subtitle', 'Renamed');
  await waitForText(page, WORDS, 'dateline', /^Renamed$/);
  assert.match(await page.$eval(WORDS, ({ result }) => result.shareText), /^Word Golf · Renamed\n/);
});

test('since numbers each day from 1, in the dateline, the events and the shared text', async () => {
  const page = await visit(`<golf-solitaire since="1 March 2027"></golf-solitaire>`);
  assert.match(await textOf(page, CARDS, 'dateline'), /No\. 10\b/);
  await playByKeys(page, winningMoves({ seed: '2027-03-10' }));
  assert.match((await waitForEvents(page, 'game-over'))[0].shareText, /^Golf Solitaire · No\. 10\b/);
  for (const type of ['game-ready', 'game-start', 'game-over']) {
    const [{ day, edition }] = await events(page, type);
    assert.deepEqual([day, edition], ['2027-03-10', 10], type);
  }
  assert.equal((await opens(page, () => follow(page, 'golf-solitaire=2027-03-01'))).edition, 1);
});

test('the calendar goes no further back than since', async () => {
  const page = await visit(`<golf-solitaire since="2027-03-04"></golf-solitaire>`);
  await calendarDay(page, CARDS, '4 March');
  const days = () =>
    page.$$eval(`${part(CARDS, 'calendar')} td button`, (days) => days.map((day) => Number(day.textContent)));
  assert.deepEqual(await days(), [4, 5, 6, 7, 8, 9, 10]);
  for (const name of ['Previous month', 'Previous year']) await press(page, CARDS, name);
  assert.deepEqual(await days(), [4, 5, 6, 7, 8, 9, 10]);
});

test("with since or archive, a link that leads outside opens today's puzzle, and says why", async () => {
  for (const [attributes, seed, why] of [
    ['since="2027-03-01"', '2027-03-17', /not out yet/],
    ['archive="7"', '2027-03-12%232', /not out yet/],
    ['since="2027-03-01"', '2027-02-28', /does not offer/],
    ['archive="7"', 'spring', /does not offer/],
    ['archive="7" timezone="Europe/London"', '2027-03-11', /not out yet/],
  ]) {
    const page = await visit(`<golf-solitaire ${attributes}></golf-solitaire>`, { hash: `#golf-solitaire=${seed}` });
    await waitForText(page, CARDS, 'notice', why);
    assert.deepEqual(
      (await events(page, 'game-ready')).map(({ seed }) => seed),
      ['2027-03-10'],
    );
    assert.deepEqual(await events(page, 'game-locked'), []);
    await page.close();
  }
});

test('a date that is today anywhere on Earth is open, and a New game deal goes by its day', async () => {
  const page = await visit(`<golf-solitaire archive="0"></golf-solitaire>`, { now: '2027-03-10T11:00Z' });
  for (const seed of ['2027-03-09', '2027-03-11', '2027-03-10#3']) {
    assert.equal((await opens(page, () => follow(page, `golf-solitaire=${encodeURIComponent(seed)}`))).seed, seed);
  }
  await follow(page, 'golf-solitaire=2027-03-08%232');
  assert.equal((await waitForEvents(page, 'game-locked'))[0].seed, '2027-03-08#2');
  await waitForText(page, CARDS, 'notice', /8 March 2027 is locked/);
});

test('with neither, a link opens any day or text, as it always did', async () => {
  const page = await visit('<golf-solitaire></golf-solitaire>');
  for (const seed of ['2027-03-15', '1956-01-02', 'spring']) {
    assert.equal((await opens(page, () => follow(page, `golf-solitaire=${seed}`))).seed, seed);
  }
});

test("the manual's archive marks a locked day, keeps the game, and opens that day for a subscriber", async () => {
  const page = await visit(recipe('An archive for subscribers')[0]);
  await page.evaluate(() => (navigator.sendBeacon = (_, body) => (window.beacon = JSON.parse(body))));
  const offerShows = () => page.$eval('[slot=locked]', (offer) => offer.checkVisibility());
  const labelOf = async (date) => (await calendarDay(page, WORDS, date)).evaluate((day) => day.ariaLabel);
  assert.equal(await offerShows(), false);
  assert.doesNotMatch(await labelOf('3 March'), /locked/i);
  assert.match(await labelOf('2 March'), /locked/i);

  await (await calendarDay(page, WORDS, '2 March')).click();
  assert.deepEqual(await waitForEvents(page, 'game-locked'), [
    {
      game: WORDS,
      language: 'en',
      seed: '2027-03-02',
      weekday: 'tuesday',
      daily: false,
      day: '2027-03-02',
      edition: 422,
    },
  ]);
  assert.deepEqual(await page.evaluate(() => window.beacon), { name: 'paywall', day: '2027-03-02' });
  assert.deepEqual([await offerShows(), (await onScreen(page)).day], [true, '2027-03-10']);
  await assertAccessible(page, 'a locked day');

  assert.equal((await opens(page, () => page.evaluate('openArchive()'))).day, '2027-03-02');
  assert.equal(await offerShows(), false);
});

test('a link to a locked day opens it after a reload, once the reader has signed in', async () => {
  const game = `<script>document.write('<golf-solitaire archive="' + (window.name || 0) + '"></golf-solitaire>')</script>`;
  const page = await visit(game, { hash: '#golf-solitaire=2027-03-01' });
  assert.equal((await waitForEvents(page, 'game-locked'))[0].day, '2027-03-01');
  assert.equal((await onScreen(page)).day, '2027-03-10');
  await page.evaluate(() => (window.name = '30'));
  await reload(page);
  assert.equal((await onScreen(page)).day, '2027-03-01');
});

test('a game that the reader has begun is never locked, and one only looked at is', async () => {
  const page = await visit('<golf-solitaire></golf-solitaire>', { hash: '#golf-solitaire=2027-03-01' });
  await playMoves(page, ['stock']);
  await opens(page, () => follow(page, 'golf-solitaire=2027-03-02'));
  assert.equal((await opens(page, () => setAttribute(page, CARDS, 'archive', '0'))).day, '2027-03-10');
  const begun = await calendarDay(page, CARDS, '1 March');
  assert.equal((await opens(page, () => begun.click())).day, '2027-03-01');
  assert.deepEqual([await textOf(page, CARDS, 'moves'), await events(page, 'game-locked')], ['1', []]);
});

test('a bad since or archive is reported, and closes the archive', async () => {
  for (const [attributes, message] of [
    ['since="01/03/2027" archive="30"', /^since: "01\/03\/2027" is ambiguous/],
    ['archive="a week"', /^archive: "a week" is not a number of days/],
  ]) {
    const page = await visit(`<golf-solitaire ${attributes}></golf-solitaire>`, { hash: '#golf-solitaire=2027-03-09' });
    assert.match((await errorsOf(page)).join(), message);
    assert.equal((await waitForEvents(page, 'game-locked'))[0].day, '2027-03-09');
    assert.equal((await onScreen(page)).day, '2027-03-10');
  }
});

test("the manual's schedule replaces its days, and a link to one opens the same puzzle", async () => {
  const [markup] = recipe('Replace a day');
  const valentine = await visit(markup, { now: '2027-02-14T12:00Z' });
  assert.deepEqual(await onScreen(valentine), {
    game: WORDS,
    language: 'en',
    seed: 'roses',
    weekday: 'monday',
    daily: true,
    day: '2027-02-14',
    edition: null,
  });
  assert.match(await textOf(valentine, WORDS, 'dateline'), /^Valentine Cup · 14 Feb/);

  const christmas = await visit(markup, { now: '2027-12-25T12:00Z' });
  await playWords(christmas, ['SLEIGH', 'HAYRIDE', 'EGGNOG']);
  const [{ seed, day, daily, streak, course, shareText }] = await waitForEvents(christmas, 'game-over');
  assert.deepEqual([seed, day, daily, streak], [null, '2027-12-25', true, 1]);
  assert.match(shareText, /^Word Golf · Christmas Classic/);
  const later = await visit(markup, { now: '2028-01-09T12:00Z', hash: new URL(shareText.split('\n').at(-1)).hash });
  assert.deepEqual(await later.$eval(WORDS, ({ result }) => [result.day, result.course]), [day, course]);
});

test('scheduled days make a streak, which no later change to the schedule breaks', async () => {
  const course = (par) => ({ wind: 'calm', holes: [{ ...PLAIN, par }] });
  const schedule = { '2027-03-08': { course: course(3) }, '2027-03-09': { seed: '2026-03-02' } };
  await finishHole(await visit(scheduled(WORDS, schedule), { now: '2027-03-08T12:00Z' }));
  const second = await visit(scheduled(WORDS, schedule), { now: '2027-03-09T12:00Z' });
  await playRound(second, routes({ seed: '2026-03-02' }));
  assert.equal((await waitForEvents(second, 'game-over'))[0].streak, 2);

  const third = await visit(
    scheduled(WORDS, { '2027-03-08': { seed: 'other' }, '2027-03-10': { course: course(4) } }, 'since="2027-03-01"'),
  );
  const { streak, edition } = await finishHole(third);
  assert.deepEqual([streak, edition], [3, 10]);
  for (const date of ['8 March', '9 March', '10 March']) {
    assert.match(await (await calendarDay(third, WORDS, date)).evaluate((day) => day.className), /daily/, date);
  }
});

test('a puzzle that is scheduled again counts for each of its days', async () => {
  const entry = { course: courseOf([PLAIN]) };
  const markup = scheduled(WORDS, { '2027-03-09': entry, '2027-03-10': entry });
  await finishHole(await visit(markup, { now: '2027-03-09T12:00Z' }));
  assert.equal(await (await visit(markup)).$eval(WORDS, ({ result }) => result.streak), 2);
});

test('one schedule serves both games, as an object too', async () => {
  const page = await visit('<golf-solitaire></golf-solitaire><word-golf></word-golf>', { games: 2 });
  const schedule = { 'March 10, 2027': { deal: LADDER, course: { wind: 'calm', holes: [PLAIN] } } };
  await page.$$eval(
    'golf-solitaire, word-golf',
    (games, schedule) => games.forEach((game) => (game.schedule = schedule)),
    schedule,
  );
  await waitForEvents(page, 'game-ready', 4);
  await playByKeys(page, LADDER_WIN);
  await playWords(page, PLAIN_ROUTE);
  const results = await waitForEvents(page, 'game-over', 2);
  assert.deepEqual(
    results.map(({ game, seed, day, streak }) => [game, seed, day, streak]),
    [CARDS, WORDS].map((game) => [game, null, '2027-03-10', 1]),
  );
});

test('a faulty entry is reported once by its date, and that day gets its ordinary puzzle', async () => {
  const hopeless = { wind: 'calm', holes: [{ ...PLAIN, par: undefined, cup: { slot: 16, letter: 'Q' } }] };
  for (const [entry, message] of [
    [{ seed: 'roses', weekday: 'someday' }, /^schedule: 2027-03-10: weekday: "someday"/],
    [{ subtitle: 'Cup', course: hopeless }, /^schedule: 2027-03-10: .*par cannot be worked out/],
  ]) {
    const page = await visit(scheduled(WORDS, { '2027-03-10': entry }));
    await errorsOf(page);
    await setAttribute(page, WORDS, 'subtitle', 'Renamed');
    await waitForText(page, WORDS, 'dateline', /^Renamed/);
    const errors = await errorsOf(page);
    assert.equal(errors.length, 1);
    assert.match(errors[0], message);
    assert.deepEqual(
      (await events(page, 'game-ready')).map(({ seed }) => seed),
      ['2027-03-10'],
    );
  }
});

const ASSISTS = /^(Hint|Undo|Mulligan|New game|Play again|Challenge|Go back)/i;
const assistsOf = async (page, game) => (await buttonsOf(page, game)).filter((name) => ASSISTS.test(name));

test('a solitaire contest has no assists, by button or key, and its result stands', async () => {
  const page = await visit('<golf-solitaire seed="open"></golf-solitaire>');
  await playByKeys(page, ['stock']);
  assert.equal((await assistsOf(page, CARDS)).length, 3);
  await setAttribute(page, CARDS, 'assists', 'off');
  const tryKeys = async () => {
    await page.keyboard.type('huzn');
    await page.keyboard.down('Control');
    await page.keyboard.press('z');
    await page.keyboard.up('Control');
  };
  await tryKeys();
  assert.deepEqual([await assistsOf(page, CARDS), await textOf(page, CARDS, 'moves')], [[], '1']);

  await playByKeys(page, [...ALL_TURNS.slice(1), ...Array(10).fill([0, 1, 2, 3, 4, 5, 6]).flat()]);
  const [result] = await waitForEvents(page, 'game-over');
  assert.deepEqual([result.won, result.hints, result.undos, result.challengeUrl], [false, 0, 0, null]);
  await tryKeys();
  assert.deepEqual(await assistsOf(page, CARDS), []);
  await reload(page);
  assert.deepEqual(await page.$eval(CARDS, (game) => game.result.moves), result.moves);
});

test('a Word Golf contest has no assists, and a played word stays played', async () => {
  const page = await visit(`<word-golf course='${courseOf([PLAIN])}' assists="off"></word-golf>`);
  await playWords(page, PLAIN_ROUTE.slice(0, 1));
  await (await waitToSee(page, part(WORDS, 'word'))).click();
  assert.deepEqual(await assistsOf(page, WORDS), []);
  await playWords(page, PLAIN_ROUTE.slice(1));
  const [{ mulligans, challengeUrl }] = await waitForEvents(page, 'game-over');
  assert.deepEqual([mulligans, challengeUrl, await assistsOf(page, WORDS)], [0, null, []]);
});

test('in a contest a link brings no challenge, and no other deal', async () => {
  const friend = await visit('<golf-solitaire seed="open"></golf-solitaire>');
  await playByKeys(friend, winningMoves({ seed: 'open' }));
  const [{ challengeUrl }] = await waitForEvents(friend, 'game-over');
  const contest = '<golf-solitaire seed="open" assists="off"></golf-solitaire>';
  const challenged = await visit(contest, { hash: new URL(challengeUrl).hash });
  assert.equal(await challenged.$eval(CARDS, ({ result }) => result.toBeat), null);
  assert.equal((await onScreen(await visit(contest, { hash: '#golf-solitaire=open%232' }))).seed, 'open');
});

test("the manual's contest opens with no fault", async () => {
  const page = await visit(recipe('A weekly contest')[0]);
  assert.deepEqual([(await onScreen(page)).seed, await events(page, 'game-error')], ['open-k7c2vq', []]);
});
