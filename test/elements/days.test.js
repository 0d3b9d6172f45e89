import { expect } from '@open-wc/testing';
import {
  events,
  mount,
  openScorecard,
  nextPuzzle,
  part,
  playMoves,
  press,
  reload,
  resultOf,
  setClock,
  setHidden,
  settle,
  stopClock,
  text,
  totals,
  until,
  winningMoves,
} from './page.js';

const daily = (timezone = 'UTC') => mount('golf-solitaire', { timezone });
const seedOf = (game) => events('game-ready', game).at(-1).seed;

/** Versions of Intl differ on a comma after the weekday. */
const datelineOf = (game) => text(game, 'dateline').replace(',', '');

function comeBackAt(time) {
  setHidden(true);
  setClock(time);
  setHidden(false);
}

async function finishDaily(day) {
  setClock(`${day}T12:00Z`);
  const game = await daily();
  await playMoves(game, winningMoves(game));
  game.remove();
}

async function streaksOn(day) {
  setClock(`${day}T12:00Z`);
  const game = await daily();
  const found = await totals(game);
  game.remove();
  // A streak of none is left out.
  return [found['Current streak'] ?? 0, found['Longest streak']].map(Number);
}

describe('the day', () => {
  for (const [zone, time, seed, shown] of [
    ['America/New_York', '2027-03-14T04:59Z', '2027-03-13', 'Saturday 13 March 2027'],
    ['America/New_York', '2027-03-15T04:00Z', '2027-03-15', 'Monday 15 March 2027'],
    ['Europe/London', '2027-10-31T23:30Z', '2027-10-31', 'Sunday 31 October 2027'],
    ['Pacific/Kiritimati', '2027-12-31T10:00Z', '2028-01-01', 'Saturday 1 January 2028'],
  ]) {
    it(`at ${time} in ${zone} is ${seed}, as the game shows`, async () => {
      stopClock(time);
      const game = await daily(zone);
      expect([seedOf(game), datelineOf(game)]).to.eql([seed, shown]);
    });
  }

  it('follows a change of zone, and no other attribute swaps the puzzle after midnight', async () => {
    setClock('2027-03-05T20:00Z');
    const game = await daily();
    expect(await nextPuzzle(game, () => (game.timezone = 'Asia/Tokyo'))).to.include({ seed: '2027-03-06' });
    await playMoves(game, ['stock']);
    setClock('2027-03-07T02:00Z');
    game.theme = 'dark';
    await settle(game);
    expect([datelineOf(game), text(game, 'moves')]).to.eql(['Saturday 6 March 2027', '1']);
  });

  it('is counted down to its end, though it has 25 hours', async () => {
    stopClock('2027-10-31T00:00+01:00');
    const game = await daily('Europe/London');
    await playMoves(game, winningMoves(game));
    await resultOf(game);
    expect(text(game, 'countdown')).to.equal('Next puzzle in 25 h 0 min');
  });
});

describe('midnight', () => {
  it('leaves a game in play on screen, offers the new one, and counts the finish for the day it was begun', async () => {
    setClock('2027-03-05T23:50Z');
    const game = await daily();
    const moves = winningMoves(game);
    await playMoves(game, moves.slice(0, 5));
    setClock('2027-03-06T00:00Z');
    await until(() => part(game, 'offer'));
    comeBackAt('2027-03-06T09:00Z');
    await playMoves(game, moves.slice(5));
    expect(await resultOf(game)).to.include({ seed: '2027-03-05', daily: true });
    expect(await nextPuzzle(game, () => press(game, 'Open it'))).to.include({ seed: '2027-03-06', daily: true });
    expect((await totals(game))['Current streak']).to.equal('1');
  });

  it('offers the new puzzle to a reader who is looking at an untouched one', async () => {
    stopClock('2027-03-05T23:59:59.9Z');
    const game = await daily();
    expect(part(game, 'offer')).to.equal(undefined);
    stopClock('2027-03-06T00:00Z');
    await until(() => part(game, 'offer'));
    expect(seedOf(game)).to.equal('2027-03-05');
  });

  it('keeps a game in play over a reload within the hour, and no longer', async () => {
    setClock('2027-03-05T23:50Z');
    const first = await daily();
    await playMoves(first, ['stock']);
    setClock('2027-03-06T00:45Z');
    const second = await reload(first);
    expect([seedOf(second), text(second, 'moves')]).to.eql(['2027-03-05', '1']);
    setClock('2027-03-06T00:55Z');
    expect(seedOf(await reload(second))).to.equal('2027-03-06');
  });

  for (const [state, play] of [
    ['an untouched', () => {}],
    ['a finished', (game) => playMoves(game, winningMoves(game))],
  ]) {
    it(`replaces ${state} game in a tab left open overnight`, async () => {
      setClock('2027-03-05T22:00Z');
      const game = await daily();
      await play(game);
      expect(await nextPuzzle(game, () => comeBackAt('2027-03-06T07:00Z'))).to.include({ seed: '2027-03-06' });
    });
  }

  it('means nothing to a game with a seed', async () => {
    setClock('2027-03-05T22:00Z');
    const game = await mount('golf-solitaire', { seed: '2027-03-05', timezone: 'UTC' });
    comeBackAt('2027-03-06T07:00Z');
    await settle(game);
    await playMoves(game, ['stock']);
    expect(events('game-start')).to.eql([
      { game: 'golf-solitaire', seed: '2027-03-05', weekday: 'friday', daily: false, day: '2027-03-05', edition: null },
    ]);
    expect(part(game, 'offer')).to.equal(undefined);
  });
});

describe('a streak', () => {
  it('ends with a missed day, and playing that day from the calendar does not mend it', async () => {
    await finishDaily('2027-03-01');
    await finishDaily('2027-03-02');
    expect(await streaksOn('2027-03-03')).to.eql([2, 2]);
    expect(await streaksOn('2027-03-04')).to.eql([0, 2]);

    const game = await daily();
    await openScorecard(game);
    await nextPuzzle(game, () => press(game, '3 March 2027, Not played'));
    await playMoves(game, winningMoves(game));
    expect(await resultOf(game)).to.include({ seed: '2027-03-03', daily: false });
    // The day that was chosen would otherwise stay for the rest of this one.
    await nextPuzzle(game, () => press(game, 'Open it'));
    game.remove();
    await finishDaily('2027-03-04');
    expect(await streaksOn('2027-03-04')).to.eql([1, 2]);
  });
});
