// What a news site adds to a game: the field, a contest's answers, the streak, and consent that comes late.
import { expect } from '@open-wc/testing';
import { ALL_TURNS, LADDER, LADDER_WIN } from '../support/samples.js';
import {
  buttonNamed,
  events,
  mount,
  nextPuzzle,
  part,
  place,
  playMoves,
  playWords,
  press,
  reload,
  resultOf,
  setClock,
  settle,
  stub,
  text,
  until,
  winningMoves,
  wordsIn,
} from './page.js';

const ROUTE = ['TIGER', 'ROAST', 'TEAM'];
const COURSE = JSON.stringify({
  wind: 'calm',
  holes: [{ tee: 'T', green: { from: 7, to: 9, letter: 'T' }, cup: { slot: 11, letter: 'M' }, route: ROUTE }],
});

async function finished(moves, attributes) {
  const game = await mount('golf-solitaire', { deal: LADDER, ...attributes });
  await playMoves(game, moves);
  await resultOf(game);
  return game;
}

async function placeIn(game, field) {
  game.field = field;
  await settle(game);
  return part(game, 'field') && wordsIn(part(game, 'field').querySelector('figcaption'));
}

describe('the field', () => {
  it("gives the reader's place, overstates nothing, and is not there without one", async () => {
    const game = await finished(LADDER_WIN);
    expect(part(game, 'field')).to.equal(undefined);
    expect(await placeIn(game, { 0: 330, 4: 874 })).to.equal('Better than 72% of 1,204 readers');
    expect(await placeIn(game, { 0: 1, 4: 999 })).to.equal('Better than 99% of 1,000 readers');
    expect(await placeIn(game, { 0: 12 })).to.equal('Level with 100% of 12 readers');
    expect(part(game, 'field').children).to.have.length(1);
    expect(await placeIn(game, { 0: 1 })).to.equal('1 reader has finished this puzzle');
    expect(await placeIn(game, { 4: 1 })).to.equal('1 reader has finished this puzzle');
    expect(part(game, 'field').children).to.have.length(2);
    expect(await placeIn(game, {})).to.equal(undefined);
    expect(events('game-error')).to.eql([]);
  });

  it('keeps each end of its scale on one line in a narrow box', async () => {
    const game = await finished(LADDER_WIN, { style: 'width: 280px' });
    await placeIn(game, { 0: 5, 23: 5 });
    const [best, worst] = part(game, 'field').querySelectorAll('span');
    expect([worst.textContent, worst.offsetHeight]).to.eql(['23', best.offsetHeight]);
  });

  it('goes by total strokes in Word Golf, and may be set before the game', async () => {
    const game = await mount('word-golf', { course: COURSE, field: '{"2": 10, "3": 30, "5": 60}' });
    await playWords(game, ROUTE);
    await resultOf(game);
    expect(text(game, 'field')).to.include('Better than 60% of 100 readers');
  });

  it('lapses when the puzzle changes, unless it is set with the new one', async () => {
    const game = await mount('golf-solitaire', { seed: 'open' });
    await placeIn(game, { 0: 5 });
    await nextPuzzle(game, () => press(game, 'New game'));
    expect(game.field).to.equal(undefined);
    await nextPuzzle(game, () => Object.assign(game, { field: { 1: 2 }, seed: 'cup' }));
    expect(game.field).to.eql({ 1: 2 });
  });

  it("is not taken for a link's puzzle when the page set it for today's", async () => {
    history.replaceState(null, '', '#golf-solitaire=2026-03-05');
    expect((await mount('golf-solitaire', { field: '{"0": 5}' })).field).to.equal(undefined);
  });

  it('is reported if it is bad, and shows nothing', async () => {
    const game = await finished(LADDER_WIN);
    expect(await placeIn(game, { '<b>won</b>': 3 })).to.equal(undefined);
    expect(events('game-error').map(({ source }) => source)).to.eql(['field']);
  });
});

describe("a contest's answers", () => {
  it('stay out of the page until the day after it closes, and the game says when', async () => {
    setClock('2027-03-07T23:00Z');
    let game = await mount('word-golf', { course: COURSE, assists: 'off', closes: '7 March 2027', timezone: 'UTC' });
    await press(game, 'Concede');
    await press(game, 'Yes, concede');
    await resultOf(game);
    expect(game.shadowRoot.innerHTML).not.to.match(/TIGER|ROAST/);
    expect(buttonNamed(game, 'Review')).to.equal(undefined);
    expect(text(game, 'contest')).to.include('8 March 2027');

    setClock('2027-03-08T00:01Z');
    game = await reload(game);
    await until(() => /TIGER/.test(game.shadowRoot.innerHTML));
    expect([part(game, 'contest'), !!buttonNamed(game, 'Review')]).to.eql([undefined, true]);
  });

  it('never show for a puzzle with no day and no `closes`', async () => {
    const game = await finished(ALL_TURNS, { assists: 'off' });
    expect(text(game, 'contest')).to.include('stay hidden');
    expect(buttonNamed(game, 'Review')).to.equal(undefined);
  });
});

describe('a returning reader', () => {
  function dailyOn(day) {
    setClock(`${day}T12:00Z`);
    return mount('golf-solitaire', { timezone: 'UTC' });
  }

  it('sees the streak before playing, and is told when it has ended', async () => {
    for (const day of ['2027-03-01', '2027-03-02']) {
      const game = await dailyOn(day);
      await playMoves(game, winningMoves(game));
      game.remove();
    }
    for (const [day, line] of [
      ['2027-03-03', 'Streak: 2 days.'],
      ['2027-03-05', 'Your streak of 2 days has ended.'],
    ]) {
      const game = await dailyOn(day);
      await until(() => part(game, 'streak'));
      expect(text(game, 'streak')).to.equal(line);
      game.remove();
    }
  });

  it('has a finished game announced by `game-ready` when consent comes late', async () => {
    (await finished(LADDER_WIN)).remove();
    const game = place('golf-solitaire', { deal: LADDER, storage: 'off' });
    const solved = [];
    game.addEventListener('game-ready', () => solved.push(game.result !== null));
    await nextPuzzle(game, () => {});
    await nextPuzzle(game, () => game.setAttribute('storage', 'on'));
    expect(solved).to.eql([false, true]);
  });
});

describe('a challenge that is sent', () => {
  it('dares the friend to match a win, and to beat anything else', async () => {
    const sent = [];
    stub(navigator, 'clipboard', { writeText: async (text) => sent.push(text) });
    for (const moves of [LADDER_WIN, ALL_TURNS]) {
      const game = await finished(moves);
      await press(game, 'Challenge a friend');
      await until(() => events('game-share', game).length > 0);
      game.remove();
      localStorage.clear();
    }
    expect(sent.map((text) => text.split('\n').at(-2))).to.eql(['Can you match it?', 'Can you beat it?']);
  });
});
