import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { fittingColumns, replay } from '../../src/engine/solitaire/rules.ts';
import { solitaire } from '../../src/headless.ts';
import { ALL_TURNS, LADDER, LADDER_WIN } from '../support/samples.js';
import {
  all,
  buttonNamed,
  events,
  focusedIn,
  mount,
  nameOf,
  part,
  parts,
  playMoves,
  press,
  reload,
  setClock,
  settle,
  text,
  until,
  winningMoves,
} from './page.js';

const SHORT_RUN = [0, 0, 0, ...ALL_TURNS];
const ladder = () => mount('golf-solitaire', { deal: LADDER });

/** The first move that the rules allow, from the left. */
function leftmost(deal, played) {
  return fittingColumns(replay(deal, played))[0] ?? 'stock';
}

async function finish(game, moves) {
  await playMoves(game, moves);
  await until(() => part(game, 'result'));
  return game;
}

async function finishBy(choose, seed) {
  const [deal, moves] = [solitaire.deal({ seed }), []];
  while (!solitaire.replay(deal, moves).over) moves.push(choose(deal, moves));
  return finish(await mount('golf-solitaire', { seed }), moves);
}

describe('the end of a game', () => {
  it('says why it ended, with the longest run and the pro, and leaves the last cards in sight', async () => {
    const game = await finish(await ladder(), SHORT_RUN);
    const { proCardsLeft } = solitaire.review(game.result.deal, SHORT_RUN);
    expect(events('game-over')[0]).to.include({ cardsLeft: 32, proCardsLeft });
    expect(text(game, 'result')).to.match(
      /^32 cards left The pro (cleared it|left \d+)\. The stock is empty, and nothing goes on a king\. Longest run 3 /,
    );
    await settle(game);
    const [result, table] = ['result', 'table'].map((name) => part(game, name).getBoundingClientRect());
    expect(parts(game, 'card').length).to.be.above(32);
    for (const { top, right, bottom, width } of parts(game, 'card').map((card) => card.getBoundingClientRect())) {
      expect([width > 20, top >= result.bottom || right <= result.left, bottom <= table.bottom]).to.eql([
        true,
        true,
        true,
      ]);
    }
  });

  it('has one main action, and leaves out what says nothing', async () => {
    const game = await mount('golf-solitaire', { seed: '2026-12-28' });
    await finish(game, winningMoves(game));
    expect(game.result).to.include({ cardsLeft: 0, proCardsLeft: 0 });
    expect(text(game, 'result')).not.to.match(/pro\b|hint|undo/i);
    expect(parts(game, 'primary-button').map(nameOf)).to.eql(['Share']);
  });

  it("says that the pro is no person, beside other readers' scores", async () => {
    const game = await finish(await ladder(), SHORT_RUN);
    expect(text(game, 'result')).not.to.include('computer');
    game.field = { 0: 3, 35: 2 };
    await until(() => part(game, 'field'));
    expect(text(game, 'result')).to.include('The pro is a computer player.');
  });

  it('is shared as a square for each run, with the pro, and names no card', async () => {
    const game = await finish(await ladder(), SHORT_RUN);
    const [, squares, score, effort] = game.result.shareText.split('\n');
    expect(squares).to.equal(`🟩${'⬜'.repeat(16)}`);
    expect(score).to.match(/^32 cards left in 0:\d\d · The pro (cleared it|left \d+)\.$/);
    expect(effort).to.equal('Longest run 3 · No hints, no undos');
  });

  it('offers to go back to where the best score was last in reach, and a second finish is a repeat', async () => {
    const game = await ladder();
    await finish(game, ALL_TURNS);
    await until(() => /was in reach/.test(text(game, 'result')));
    const [, move] = /Go back to move (\d+)/.exec(text(game, 'result'));
    const kept = move - 1;
    const { deal } = game.result;
    expect([0, 1].map((more) => solitaire.solve(deal, ALL_TURNS.slice(0, kept + more)).cardsLeft > 0)).to.eql([
      false,
      true,
    ]);

    await press(game, `Go back to move ${move}`);
    expect([game.result, text(game, 'moves')]).to.eql([null, `${kept}`]);
    expect(focusedIn(game)).not.to.equal(null);
    await playMoves(game, solitaire.solve(deal, ALL_TURNS.slice(0, kept)).moves);
    expect(events('game-over').map(({ cardsLeft, repeat, undos }) => [cardsLeft, repeat, undos])).to.eql([
      [35, false, 0],
      [0, true, 1],
    ]);
  });

  it("shows the site's own line under the result, and only there", async () => {
    const game = await ladder();
    game.innerHTML = '<p>Loading</p><p slot="result">Our sponsor</p>';
    const shown = () => [...game.children].map((child) => child.checkVisibility());
    expect(shown()).to.eql([false, false]);
    await finish(game, ALL_TURNS);
    expect(shown()).to.eql([false, true]);
  });
});

describe('Review', () => {
  async function review(game) {
    await press(game, 'Review');
    await until(() => buttonNamed(game, 'Next move'));
  }

  it('opens on the move that the result names, shows each better run on the table, and changes no record', async () => {
    const game = await reload(await finishBy(leftmost, '2027-02-07'));
    const [stored, { deal, moves }] = [JSON.stringify(localStorage), game.result];
    const { skill, moments } = solitaire.review(deal, moves);
    await until(() => /was in reach/.test(text(game, 'result')));
    const [, move] = /Go back to move (\d+)/.exec(text(game, 'result'));
    await review(game);
    expect(text(game, 'message')).to.include(`The win went at move ${move}.`);
    expect(moments).to.have.length(3);
    for (const [i, { index, better }] of moments.toSorted((a, b) => a.index - b.index).entries()) {
      const { cardsLeft } = solitaire.replay(deal, moves.slice(0, index));
      const marked = all(game, '.order').sort((a, b) => a.textContent - b.textContent);
      const run = marked.map((mark) => parts(game, 'column').indexOf(mark.closest('[part="column"]')));
      expect([+text(game, 'cards-left'), run.map((column) => (column < 0 ? 'stock' : column))]).to.eql([
        cardsLeft,
        better,
      ]);
      expect(text(game, 'message')).to.include(`Move ${index + 1}:`);
      await press(game, i < 2 ? 'Next moment' : 'Summary');
    }
    expect(text(game, 'message')).to.match(new RegExp(`^The win went at move ${move}. Skill ${skill} of 99`));
    await press(game, 'Done');
    expect(focusedIn(game)).to.equal(part(game, 'result'));
    expect([JSON.stringify(localStorage), events('game-over').length]).to.eql([stored, 1]);
  });

  for (const [loser, seed, choose, verdict] of [
    ['the leftmost card', '2026-12-27', leftmost, /You could have known: the pro would avoid this\. Better: /],
    [
      'the pro',
      '2026-12-26',
      solitaire.advise,
      /That was bad luck: from here, even the pro would go wrong\. With hindsight: /,
    ],
  ]) {
    it(`says whether it could have been known that ${loser} would lose ${seed}`, async () => {
      const game = await finishBy(choose, seed);
      await review(game);
      expect(text(game, 'message')).to.match(verdict);
    });
  }

  it('gives a game with a hint no skill', async () => {
    const game = await ladder();
    await press(game, 'Hint');
    await finish(game, LADDER_WIN);
    expect(text(game, 'result')).to.include('Longest run 35 · 1 hint');
    await review(game);
    expect(text(game, 'message')).to.equal('Every move kept the best score in reach. The stock was fair.');
    expect(part(game, 'skill')).to.equal(undefined);
  });

  it('lets the reader play on from any step, and leaves the first finish as it was', async () => {
    const game = await finish(await ladder(), SHORT_RUN);
    const { challengeUrl } = game.result;
    await review(game);
    for (const key of ['Home', 'ArrowRight', 'ArrowRight', 'ArrowRight']) await sendKeys({ press: key });
    part(game, 'play-on').focus();
    await sendKeys({ press: 'Enter' });
    expect([game.result, text(game, 'moves'), focusedIn(game)]).to.eql([null, '2', part(game, 'stock')]);
    expect(text(game, 'message')).to.include('the best score is still in reach');
    await finish(game, LADDER_WIN.slice(2));
    expect(game.result).to.include({ won: true, repeat: true, undos: 1, challengeUrl });
  });

  it('is kept back, with the best score, until a contest is over, and then offers no way to play on', async () => {
    setClock('2027-03-01T12:00Z');
    const game = await mount('golf-solitaire', { deal: LADDER, assists: 'off', closes: '2027-03-05' });
    await finish(game, SHORT_RUN);
    expect([buttonNamed(game, 'Review'), all(game, '.best')]).to.eql([undefined, []]);
    game.closes = '2027-02-20';
    await until(() => /was in reach/.test(text(game, 'result')));
    expect(text(game, 'result')).not.to.include('Go back');
    await review(game);
    expect(part(game, 'play-on')).to.equal(undefined);
    game.closes = '2027-03-05';
    await until(() => part(game, 'contest'));
    expect([text(game, 'message'), all(game, '.order')]).to.eql(['', []]);
  });

  it('steps through every move by the arrows, takes no move or Undo, and closes on Escape', async () => {
    const game = await finish(await ladder(), LADDER_WIN);
    await review(game);
    expect(nameOf(focusedIn(game))).to.equal('Done');
    for (const key of ['ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowLeft', 's', 'u']) await sendKeys({ press: key });
    expect(text(game, 'message')).to.include('Waste: 6 of clubs. Move 2: the 5 of clubs, from column 1.');
    await sendKeys({ press: 'End' });
    expect(text(game, 'cards-left')).to.equal('0');
    await sendKeys({ press: 'Escape' });
    expect([text(game, 'moves'), game.result.undos, part(game, 'skill')]).to.eql(['35', 0, undefined]);
  });
});

describe('a challenge', () => {
  async function challengedBy(moves) {
    const friend = await finish(await ladder(), moves);
    const { hash } = new URL(friend.result.challengeUrl);
    friend.remove();
    localStorage.clear();
    history.replaceState(null, '', hash);
    return ladder();
  }

  it("shows the score to beat, then who won, and only then the friend's moves", async () => {
    const game = await challengedBy(SHORT_RUN);
    expect([text(game, 'to-beat'), text(game, 'message')]).to.eql([
      '32',
      'A challenge! Your friend left 32 cards. Waste: 7 of clubs',
    ]);
    expect(buttonNamed(game, 'See their game')).to.equal(undefined);
    await finish(game, LADDER_WIN);
    expect(game.result.toBeat).to.equal(32);
    expect(text(game, 'result')).to.include('You beat your friend, 0 to 32!');
    await press(game, 'See their game');
    await sendKeys({ press: 'End' });
    expect([text(game, 'cards-left'), part(game, 'skill'), part(game, 'play-on')]).to.eql(['32', undefined, undefined]);
  });

  it('says so when the friend wins', async () => {
    const game = await finish(await challengedBy(LADDER_WIN), ALL_TURNS);
    expect(text(game, 'result')).to.include('Your friend wins, 0 to 35.');
  });
});
