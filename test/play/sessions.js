// Sessions of solitaire in made-up tabs, on a clock that each test sets.
import { afterEach, beforeEach, mock } from 'node:test';
import { runToEnd } from '../../src/engine/search.ts';
import { solve } from '../../src/engine/solitaire/solver.ts';
import { readLink } from '../../src/play/links.ts';
import { addressOf } from '../../src/play/programme.ts';
import { readProgramme } from '../../src/play/read-programme.ts';
import { Session } from '../../src/play/session.ts';
import { notation, solitaireGame } from '../../src/play/solitaire/game.ts';
import { Origin } from '../support/tabs.js';

export const TODAY = '2026-12-25';
export const DAY_MS = 86_400_000;

/** The browser, the time of day, and the reading of the timer's clock. */
export const world = {};
let loads = 0;

beforeEach(() => {
  Object.assign(world, { origin: new Origin(), clock: Date.parse(`${TODAY}T12:00Z`), ticks: 0 });
  mock.method(Date, 'now', () => world.clock++);
  mock.method(performance, 'now', () => world.ticks);
});
afterEach(() => mock.restoreAll());

const programmeOf = (attributes) => readProgramme(solitaireGame, { timezone: 'UTC', shuffle: 'random', ...attributes });

export function ready(session) {
  const { selection } = session;
  if (!session.play) session.takePuzzle(selection, runToEnd(session.makePuzzle(selection)));
  session.reception = session.receiveChallenge();
  return session;
}

export function open(attributes = {}, { page = world.origin.openTab(), again = false, hash } = {}) {
  const session = new Session(solitaireGame, { page, path: '/', load: ++loads, again }, programmeOf(attributes));
  if (hash) session.navigate((itinerary) => itinerary.follow(readLink(hash, 'golf-solitaire'), true));
  return ready(session);
}

export const reload = (session, attributes, hash) =>
  open(attributes, { page: session.visit.page.reloaded(), again: true, hash });
export const set = (session, attributes) => session.configure(programmeOf(attributes)) ?? ready(session);

export function go(session, step) {
  session.navigate(step);
  return ready(session);
}

export const pick = (session, seed) => go(session, (itinerary) => itinerary.ask(addressOf(session.programme, seed)));
export const takeOffer = (session) => go(session, (itinerary) => itinerary.ask(session.offer.address));
export const newGame = (session) => go(session, (itinerary) => itinerary.newGame());
export const actionsIn = (session) => session.play.attempt.actions;
export const seedIn = (session) => session.selection.name.seed;

/** Makes moves that are written as they are stored, and gives the outcome of the last. */
export function play(session, moves) {
  return [...moves].map((move) => session.act({ kind: 'move', move: move === 's' ? 'stock' : Number(move) })).at(-1);
}

export const bestMoves = (session) => notation(runToEnd(solve(session.play.position)).moves);
export const finish = (session) => play(session, bestMoves(session));
