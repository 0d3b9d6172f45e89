// Puts games on the test page, plays them with real input, and gives each test a clock of its own.
import { fixtureCleanup, fixtureSync, waitUntil } from '@open-wc/testing';
import { resetMouse, sendKeys, sendMouse } from '@web/test-runner-commands';
import '../../src/golf-games.ts';
import { solitaire } from '../../src/headless.ts';

const EVENTS = ['game-ready', 'game-start', 'hole-over', 'game-over', 'game-share', 'game-locked', 'game-error'];
// Dates are written by the page's language.
document.documentElement.lang = 'en-GB';

let heard = [];
for (const type of EVENTS)
  document.addEventListener(type, ({ target, detail }) => heard.push({ type, target, detail }));

/** The details of the events of one type in this test, from one game or from all. */
export const events = (type, game) =>
  heard.filter((event) => event.type === type && (!game || event.target === game)).map((event) => event.detail);

export const until = (condition) => waitUntil(condition, `never: ${condition}`, { timeout: 10_000, interval: 5 });

const restorers = [];

/** Gives an object another property until the end of the test. */
export function stub(object, name, value) {
  const own = Object.getOwnPropertyDescriptor(object, name);
  restorers.push(() => (own ? Object.defineProperty(object, name, own) : Reflect.deleteProperty(object, name)));
  Object.defineProperty(object, name, { value, configurable: true });
}

afterEach(async () => {
  fixtureCleanup();
  while (restorers.length > 0) restorers.pop()();
  await resetMouse();
  localStorage.clear();
  sessionStorage.clear();
  Reflect.deleteProperty(window, Symbol.for('golf-games:memory'));
  history.replaceState(null, '', location.pathname + location.search);
  scrollTo(0, 0);
  heard = [];
});

/** Sets the date and time, which then run on. */
export function setClock(time) {
  const { now } = Date;
  const ahead = Date.parse(time) - now();
  stub(Date, 'now', () => now() + ahead);
}

/** Lets time pass for the game's timer. */
export function passSeconds(seconds) {
  const now = performance.now.bind(performance);
  stub(performance, 'now', () => now() + seconds * 1000);
}

/** Stops the date and time. A game that waits for midnight is then woken by the next call, and not by a race. */
export function stopClock(time) {
  stub(Date, 'now', () => Date.parse(time));
}

export function setHidden(hidden) {
  stub(document, 'hidden', hidden);
  document.dispatchEvent(new Event('visibilitychange'));
}

/** Waits until nothing in a game is being drawn or is moving. What moves is sent to its end. */
export async function settle(game) {
  await until(() => {
    const moving = game.shadowRoot.getAnimations();
    for (const animation of moving) animation.finish();
    return moving.length === 0 && ![game, ...all(game, 'golf-scorecard')].some((each) => each.isUpdatePending);
  });
}

/** Does something that puts a puzzle on screen, and waits for that puzzle. */
export async function nextPuzzle(game, cause) {
  const before = events('game-ready', game).length;
  await cause();
  await until(() => events('game-ready', game).length > before);
  await settle(game);
  return events('game-ready', game).at(-1);
}

export function place(tag, attributes = {}) {
  const game = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);
  return fixtureSync(game);
}

export async function mount(tag, attributes) {
  const game = place(tag, attributes);
  await nextPuzzle(game, () => {});
  return game;
}

/** Puts a new element in a game's place, which knows only what was stored. */
export function reload(game) {
  game.remove();
  return mount(game.localName, Object.fromEntries([...game.attributes].map(({ name, value }) => [name, value])));
}

/** Looks in a game's shadow root, and in that of the scorecard in its panel. */
export const all = (game, selector) =>
  [game, ...game.shadowRoot.querySelectorAll('golf-scorecard')].flatMap(({ shadowRoot }) => [
    ...shadowRoot.querySelectorAll(selector),
  ]);
export const parts = (game, name) => all(game, `[part~="${name}"]`);
export const part = (game, name) => parts(game, name)[0];
export const wordsIn = (element) => element.textContent.replace(/\s+/g, ' ').trim();
export const text = (game, name) => wordsIn(part(game, name));
export const nameOf = (element) => element.ariaLabel ?? wordsIn(element);

export function focusedIn(game) {
  let element = game;
  while (element.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element === game ? null : element;
}

export function middleOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}

/** Gives other input, so that the next press is no second half of a double click or Enter. */
export const newGesture = () => sendKeys({ press: 'Shift' });

export async function click(element) {
  await newGesture();
  element.scrollIntoView({ block: 'nearest' });
  await sendMouse({ type: 'click', position: middleOf(element) });
}

export const buttonNamed = (game, name) =>
  all(game, 'button').find((button) => nameOf(button) === name && !button.closest('[inert]'));

export async function press(game, name) {
  await until(() => buttonNamed(game, name));
  await settle(game);
  await click(buttonNamed(game, name));
}

/** The button of a solitaire column's uncovered card, or of the stock. */
export const buttonFor = (game, move) =>
  move === 'stock' ? part(game, 'stock') : parts(game, 'column')[move].querySelector('button');

/** Plays solitaire moves by their keys, as fast as they can be sent. */
export async function playMoves(game, moves) {
  part(game, 'stock').focus();
  await sendKeys({ type: moves.map((move) => (move === 'stock' ? 's' : move + 1)).join('') });
}

/** The moves that win the deal on screen. */
export const winningMoves = (game) => solitaire.solve(solitaire.deal(events('game-ready', game).at(-1))).moves;

export async function playWords(game, words) {
  part(game, 'input').focus();
  await sendKeys({ type: words.map((word) => `${word.toLowerCase()}\n`).join('') });
}

export async function openScorecard(game) {
  await press(game, 'Scorecard');
  await until(() => part(game, 'scorecard')?.ariaBusy === 'false');
}

/** The result, once the game has it. */
export async function resultOf(game) {
  await until(() => game.result);
  await settle(game);
  return game.result;
}

/** The scorecard's totals, by name. */
export async function totals(game) {
  await openScorecard(game);
  const figures = part(game, 'scorecard').querySelectorAll('dl:not([part]) div');
  const found = Object.fromEntries([...figures].map(({ children }) => [...children].map(wordsIn)));
  await press(game, 'Close');
  return found;
}
