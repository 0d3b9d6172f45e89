import { expect } from '@open-wc/testing';
import { sendKeys, sendMouse } from '@web/test-runner-commands';
import { ALL_TURNS, LADDER, LADDER_WIN } from '../support/samples.js';
import {
  all,
  buttonNamed,
  click,
  events,
  focusedIn,
  middleOf,
  mount,
  nameOf,
  newGesture,
  nextPuzzle,
  part,
  parts,
  passSeconds,
  buttonFor,
  playMoves,
  press,
  reload,
  setHidden,
  settle,
  text,
  until,
  wordsIn,
} from './page.js';

const ladder = () => mount('golf-solitaire', { deal: LADDER });
const cardsIn = (column) => [...column.querySelectorAll('[part~="card"]')];
const heights = (game) =>
  parts(game, 'column')
    .map((column) => cardsIn(column).length)
    .join('');
const waste = (game) => nameOf(part(game, 'waste'));

describe('the table', () => {
  it('lays the cards out in the order of the deal, each with its name', async () => {
    const game = await ladder();
    expect(heights(game)).to.equal('5555555');
    expect(cardsIn(parts(game, 'column')[2]).map(nameOf)).to.eql(
      ['Queen', 'Jack', '10', '9', '8'].map((rank) => `${rank} of clubs`),
    );
    expect([waste(game), nameOf(part(game, 'stock'))]).to.eql(['Waste: 7 of clubs', 'Stock, 16 cards left']);
  });

  it('says that a graded deal can be won, and promises nothing of a random one', async () => {
    expect(text(await mount('golf-solitaire', { seed: 'a' }), 'message')).to.include('can be won');
    expect(text(await mount('golf-solitaire', { shuffle: 'random' }), 'message')).not.to.include('can be won');
  });

  it('promises no win of a game that is resumed', async () => {
    const first = await mount('golf-solitaire', { seed: '2026-12-25' });
    await playMoves(first, [6, 0, 6, 4, 4, 'stock', 1, 1, 4]);
    const game = await reload(first);
    expect(text(game, 'moves')).to.equal('9');
    expect(text(game, 'message')).not.to.include('can be won');
  });

  it('tells a newcomer to play a card only once one fits', async () => {
    expect(text(await mount('golf-solitaire', { seed: '2026-12-23' }), 'message')).to.match(/^Nothing goes on a king/);
    const game = await mount('golf-solitaire', { seed: '2026-12-15' });
    expect(text(game, 'message')).to.match(/^No card fits/);
    for (let turns = 0; turns < 16 && !text(game, 'message').includes('Play a card'); turns++)
      await playMoves(game, ['stock']);
    expect(text(game, 'message')).to.include('Play a card');
  });

  it('numbers the columns, and gives court cards a figure', async () => {
    const game = await ladder();
    expect(getComputedStyle(part(game, 'column'), '::before').content).to.include('counter');
    const figured = cardsIn(parts(game, 'column')[2]).map((card) => !!card.querySelector('.figure'));
    expect(figured).to.eql([true, true, false, false, false]);
  });

  it('counts a run from its second card, cheers a long one, and starts again at the stock', async () => {
    const game = await ladder();
    await playMoves(game, [0]);
    expect(part(game, 'run')).to.equal(undefined);
    await playMoves(game, [0, 0, 0, 0, 1]);
    expect(text(game, 'run')).to.equal('6Run');
    expect(text(game, 'message')).to.include('6 in a row');
    await playMoves(game, ['stock']);
    expect(part(game, 'run')).to.equal(undefined);
    await sendKeys({ press: 'u' });
    expect(text(game, 'run')).to.equal('6Run');
  });

  it('hears its keys on French and Russian keyboards, and by their letters on a Dvorak one', async () => {
    const game = await ladder();
    const movesAfter = async (key, code, more) => {
      part(game, 'stock').dispatchEvent(
        new KeyboardEvent('keydown', { key, code, bubbles: true, composed: true, ...more }),
      );
      await game.updateComplete;
      return text(game, 'moves');
    };
    expect(await movesAfter('&', 'Digit1')).to.equal('1');
    expect(await movesAfter('1', 'Digit1', { shiftKey: true })).to.equal('2');
    expect(await movesAfter('ы', 'KeyS')).to.equal('3');
    expect(await movesAfter('я', 'KeyZ', { ctrlKey: true })).to.equal('2');
    expect(await movesAfter('o', 'KeyS')).to.equal('2');
    expect(await movesAfter('s', 'Semicolon')).to.equal('3');
  });

  it('leaves a card that does not fit, says why, and counts no move', async () => {
    const game = await ladder();
    await click(buttonFor(game, 1));
    expect(text(game, 'message')).to.equal('Only a 6 or an 8 goes on a 7.');
    expect([text(game, 'moves'), events('game-start'), localStorage.length]).to.eql(['0', [], 0]);
    await playMoves(game, ['stock', 0]);
    expect([text(game, 'message'), text(game, 'moves'), heights(game)]).to.eql([
      'Nothing goes on a king.',
      '1',
      '5555555',
    ]);
  });

  it('explains a click on a covered card', async () => {
    const game = await ladder();
    const { x, y } = part(game, 'card').getBoundingClientRect();
    await sendMouse({ type: 'click', position: [Math.round(x + 10), Math.round(y + 10)] });
    expect(text(game, 'message')).to.include('covered');
  });

  it('leaves every card where the rules put it after twenty fast moves and undos', async () => {
    const game = await ladder();
    await playMoves(game, LADDER_WIN.slice(0, 20));
    expect([heights(game), text(game, 'cards-left')]).to.eql(['0000555', '15']);
    await sendKeys({ type: 'u'.repeat(18) });
    await settle(game);
    expect([heights(game), waste(game), text(game, 'moves')]).to.eql(['3555555', 'Waste: 5 of clubs', '2']);
    for (const card of parts(game, 'card')) expect(middleOf(card)).to.eql(middleOf(card.parentElement));
  });

  it('notices a win, however fast the moves come', async () => {
    const game = await ladder();
    await playMoves(game, LADDER_WIN);
    await until(() => events('game-over').length > 0);
    expect(events('game-over').map(({ won, moves }) => [won, moves])).to.eql([[true, LADDER_WIN]]);
    expect(events('game-start')).to.have.length(1);
  });

  it('puts an undone stock card back face down', async () => {
    const game = await ladder();
    await click(part(game, 'stock'));
    await press(game, 'Undo');
    expect(cardsIn(part(game, 'stock'))).to.eql([]);
    expect(cardsIn(part(game, 'waste'))).to.have.length(1);
    expect([waste(game), nameOf(part(game, 'stock'))]).to.eql(['Waste: 7 of clubs', 'Stock, 16 cards left']);
  });

  it('undoes with Ctrl+Z, after a reload, as far as the deal', async () => {
    const first = await ladder();
    await playMoves(first, [0, 0, 'stock']);
    const game = await reload(first);
    part(game, 'stock').focus();
    await sendKeys({ down: 'Control' });
    for (let i = 0; i < 4; i++) await sendKeys({ press: 'z' });
    await sendKeys({ up: 'Control' });
    expect([heights(game), text(game, 'moves'), text(game, 'message')]).to.eql([
      '5555555',
      '0',
      'There is no move to undo.',
    ]);
  });

  it('keeps the focus on a column whose last card goes, and announces each move once', async () => {
    const game = await ladder();
    buttonFor(game, 0).focus();
    for (let card = 0; card < 5; card++) {
      await newGesture();
      await sendKeys({ press: 'Enter' });
    }
    expect(nameOf(focusedIn(game))).to.equal('Empty, column 1');
    const live = all(game, '[role="status"], [role="alert"], [aria-live]').filter((region) =>
      region.textContent.trim(),
    );
    expect(live).to.eql([part(game, 'message')]);
    expect(text(game, 'message')).to.equal(
      'Played 2 of clubs, clearing the column. 30 cards left. 5 in a row. Nice run!',
    );
  });

  it('guides a newcomer once at each situation, and no one who has finished a game', async () => {
    const game = await ladder();
    expect(text(game, 'message')).to.include('one rank above or below');
    await playMoves(game, ['stock']);
    expect(text(game, 'message')).to.include('Nothing goes on a king');
    await playMoves(game, ALL_TURNS.slice(1));
    expect(text(await mount('golf-solitaire', { seed: 'a' }), 'message')).not.to.include('one rank above or below');
  });
});

describe('the timer', () => {
  const timerAfter = async (game, seconds) => {
    passSeconds(seconds);
    game.requestUpdate();
    await game.updateComplete;
    return text(game, 'timer');
  };

  it('starts at the first move, and stands in a hidden tab', async () => {
    const game = await ladder();
    expect(await timerAfter(game, 600)).to.equal('0:00');
    await playMoves(game, [0]);
    expect(await timerAfter(game, 60)).to.match(/^1:0\d$/);
    setHidden(true);
    passSeconds(600);
    setHidden(false);
    await game.updateComplete;
    expect(await timerAfter(game, 60)).to.match(/^2:0\d$/);
    expect(text(await reload(game), 'timer')).to.match(/^2:0\d$/);
  });

  it('ticks by itself', async () => {
    const game = await ladder();
    await playMoves(game, [0]);
    await until(() => text(game, 'timer') !== '0:00');
  });

  it('stands while How to play covers the table', async () => {
    const game = await ladder();
    await playMoves(game, [0]);
    await press(game, 'How to play');
    await timerAfter(game, 120);
    await press(game, 'Close');
    expect(text(game, 'timer')).to.match(/^0:\d\d$/);
  });

  it('stands at the end, and does not jump after Undo', async () => {
    const game = await ladder();
    await playMoves(game, ALL_TURNS);
    expect(await timerAfter(game, 600)).to.match(/^0:0\d$/);
    await press(game, 'Undo');
    expect(await timerAfter(game, 60)).to.match(/^1:0\d$/);
  });
});

describe('Hint', () => {
  it('marks a move without making it, and counts once however often it is asked', async () => {
    const game = await ladder();
    await playMoves(game, LADDER_WIN.slice(0, 34));
    await press(game, 'Hint');
    await until(() => text(game, 'message') === 'Hint: play the queen of diamonds, in column 7.');
    await sendKeys({ press: 'h' });
    expect(getComputedStyle(cardsIn(buttonFor(game, 6))[0]).outlineStyle).to.equal('solid');
    expect(text(game, 'moves')).to.equal('34');
    await playMoves(game, [6]);
    expect(game.result).to.include({ hints: 1, undos: 0, won: true });
  });

  it('says when the win has gone', async () => {
    const game = await ladder();
    await playMoves(game, ALL_TURNS.slice(1));
    await press(game, 'Hint');
    await until(() => text(game, 'message').startsWith('Hint'));
    expect(text(game, 'message')).to.match(/A win is out of reach: the best is \d+ cards? left/);
  });

  it('wins a Sunday deal for a player who follows it', async () => {
    const game = await mount('golf-solitaire', { seed: '2027-01-03' });
    part(game, 'stock').focus();
    while (!game.result) {
      await sendKeys({ press: 'h' });
      await until(() => text(game, 'message').startsWith('Hint'));
      await sendKeys({ press: /column (\d)/.exec(text(game, 'message'))?.[1] ?? 's' });
    }
    expect(game.result).to.include({ won: true, hints: game.result.moves.length });
  });
});

describe('New game', () => {
  it('deals the next seed, resumes the last deal begun, and the scorecard leads back to the one left', async () => {
    const first = await mount('golf-solitaire', { seed: 'spring', weekday: 'fri' });
    await playMoves(first, ['stock', 'stock']);
    expect(await nextPuzzle(first, () => press(first, 'New game'))).to.include({ seed: 'spring#2', weekday: 'friday' });
    await playMoves(first, ['stock']);
    await nextPuzzle(first, () => press(first, 'New game'));

    // A new visit, and no reload of the tab, which would stay on the deal that was chosen.
    sessionStorage.clear();
    const game = await reload(first);
    expect([events('game-ready', game)[0].seed, text(game, 'moves')]).to.eql(['spring#2', '1']);
    await press(game, 'Scorecard');
    await nextPuzzle(game, () => press(game, 'Resume spring'));
    expect(text(game, 'moves')).to.equal('2');
  });

  it('says that an unfinished game is kept, and offers the way back until a move is made', async () => {
    const game = await mount('golf-solitaire', { seed: 'spring' });
    await nextPuzzle(game, () => press(game, 'New game'));
    expect(buttonNamed(game, 'Back to it')).to.equal(undefined);
    await playMoves(game, ['stock', 'stock']);
    await nextPuzzle(game, () => press(game, 'New game'));
    expect(text(game, 'message')).to.include('kept in the Scorecard');
    expect(await nextPuzzle(game, () => press(game, 'Back to it'))).to.include({ seed: 'spring#2' });
    expect([text(game, 'moves'), buttonNamed(game, 'Back to it')]).to.eql(['2', undefined]);
    await nextPuzzle(game, () => press(game, 'New game'));
    await playMoves(game, ['stock']);
    expect(buttonNamed(game, 'Back to it')).to.equal(undefined);
  });

  it('hides no help from the first finish, as Play again before it is one more undo', async () => {
    const game = await ladder();
    await press(game, 'Hint');
    await playMoves(game, ['stock', 'stock']);
    await press(game, 'Play again');
    await playMoves(game, LADDER_WIN);
    expect(game.result).to.include({ repeat: false, won: true, hints: 1, undos: 1 });
  });

  it("is Play again for a site's own deal", async () => {
    const game = await ladder();
    expect(buttonNamed(game, 'New game')).to.equal(undefined);
    await playMoves(game, ALL_TURNS);
    await nextPuzzle(game, () => press(game, 'Play again'));
    expect([text(game, 'moves'), text(game, 'timer')]).to.eql(['0', '0:00']);
    await playMoves(game, LADDER_WIN);
    expect(game.result).to.include({ repeat: true, won: true, seed: null, weekday: null, shuffle: null, daily: false });
  });
});

describe('the practice', () => {
  const line = (game) => wordsIn(all(game, '.practice [role="status"]')[0]);
  const place = (game, move) => all(game, `.practice [data-move="${move}"]`)[0];

  it('leads a newcomer through six cards, and stores nothing and fires no event', async () => {
    const game = await mount('golf-solitaire', { seed: 'a' });
    await press(game, 'Try a practice');
    await until(() => place(game, 0));
    const lines = new Set();
    for (const move of [0, 1, 1, 'stock', 2, 0, 'stock', 2]) {
      lines.add(line(game));
      await click(place(game, move));
    }
    expect([lines.size, line(game)]).to.satisfy(([count, last]) => count === 8 && last.includes('Cleared!'));
    expect(text(game, 'panel')).to.include('Aces are low');
    await press(game, 'Go to the game');
    expect([part(game, 'panel'), text(game, 'moves'), localStorage.length]).to.eql([undefined, '0', 0]);
    expect([...events('game-start'), ...events('game-over')]).to.eql([]);
  });

  it('works by keys, and corrects a card that does not fit and a turn that comes too soon', async () => {
    const game = await ladder();
    await press(game, 'How to play');
    await until(() => place(game, 0));
    await sendKeys({ type: '2' });
    expect(line(game)).to.equal('Only a 6 or an 8 goes on a 7.');
    await sendKeys({ type: 's' });
    expect(line(game)).to.include('A card still fits');
    place(game, 0).focus();
    await sendKeys({ type: '122s31s3' });
    expect(line(game)).to.include('Cleared!');
    expect(nameOf(focusedIn(game))).to.equal('Go to the game');
    expect(text(game, 'moves')).to.equal('0');
  });
});

describe('a contest', () => {
  it('has no Hint, Undo, New game or way back, by button or by key', async () => {
    const game = await mount('golf-solitaire', { deal: LADDER, assists: 'off' });
    await playMoves(game, ALL_TURNS.slice(1));
    await sendKeys({ type: 'huh' });
    await playMoves(game, ['stock']);
    await until(() => part(game, 'result'));
    await sendKeys({ type: 'u' });
    expect(game.result).to.include({ hints: 0, undos: 0, challengeUrl: null });
    expect(all(game, 'button:not([data-move])').map(nameOf)).to.eql(['Scorecard', 'How to play', 'Sound', 'Share']);
  });
});
