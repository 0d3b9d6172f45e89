import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { soon } from '../../src/elements/ui/slices.ts';
import { wordGolf } from '../../src/headless.ts';
import { PLAIN, PLAIN_ROUTE, courseOf } from '../support/samples.js';
import {
  all,
  buttonNamed,
  click,
  events,
  focusedIn,
  mount,
  part,
  parts,
  place,
  playWords,
  press,
  reload,
  text,
  until,
  wordsIn,
} from './page.js';

const WET = { ...PLAIN, bunker: { slot: 2, extra: 0 }, water: { from: 5, to: 6 } };
const WET_ROUTE = ['TEA', 'APPLE', 'PLAN', 'NEVER', 'RECORD'];
const row = (game) => parts(game, 'cell').map(wordsIn).join('');

async function finish(holes, routes, attributes = {}) {
  const game = await mount('word-golf', { course: courseOf(holes), ...attributes });
  for (const words of routes) {
    if (words !== routes[0]) await press(game, 'Next hole');
    await playWords(game, words);
  }
  await until(() => part(game, 'result'));
  return game;
}

async function openReview(game) {
  await press(game, 'Review');
  await until(() => text(game, 'message').includes('Let’s'));
}

describe('the course record', () => {
  for (const [words, line] of [
    [PLAIN_ROUTE, 'The computer’s best: 2'],
    [wordGolf.solve(PLAIN, 'calm'), 'You matched the computer’s best, 2!'],
    [['TRANSMOGRIFERATED'], 'You beat the computer’s best, 2!'],
  ]) {
    it(`stands beside the score: ${line}`, async () => {
      const game = await finish([{ ...PLAIN, extraWords: ['TRANSMOGRIFERATED'] }], [words]);
      await until(() => text(game, 'result').includes(line));
      expect(events('game-over').map(({ courseRecord }) => courseRecord)).to.eql([2]);
    });
  }
});

describe('the shared text', () => {
  it('tells strokes and hazards by hole, and gives no word away', async () => {
    const game = await finish([WET, PLAIN], [WET_ROUTE, PLAIN_ROUTE]);
    expect(game.result.shareText.split('\n').slice(1, 5)).to.eql([
      '9 strokes (+3) · The computer’s best: 4',
      '🟨🟦🟥🟩🟩🟩⛳ +3',
      '🟩🟩🟩⛳ Par',
      'Clean sheet',
    ]);
  });
});

describe('the review', () => {
  it('steps through a restored round by keyboard, on the course, and changes no record', async () => {
    const game = await reload(await finish([WET], [WET_ROUTE]));
    const stored = JSON.stringify(localStorage);
    await openReview(game);
    for (const [index, { word, lost, better }] of wordGolf.review(WET, 'calm', WET_ROUTE).entries()) {
      await sendKeys({ press: 'ArrowRight' });
      const cost = lost ? `${lost} stroke` : 'No stroke lost';
      expect(text(game, 'message'))
        .to.include(`Word ${index + 1} of 5. ${cost}`)
        .and.include(word)
        .and.include(better ?? '');
      expect(row(game)).to.include(word);
    }
    await sendKeys({ press: 'Escape' });
    expect(focusedIn(game)).to.equal(part(game, 'result'));
    expect([JSON.stringify(localStorage), events('game-over').length]).to.eql([stored, 1]);
  });

  it('lays the better word on the course when asked', async () => {
    const game = await finish([PLAIN], [PLAIN_ROUTE]);
    await openReview(game);
    await press(game, 'Next');
    await click(all(game, '[part="review"] [aria-pressed="false"]')[0]);
    const [{ better }] = wordGolf.review(PLAIN, 'calm', PLAIN_ROUTE);
    expect(row(game)).to.equal(`${better}D`);
  });

  it('can be played on from, as practice, and the first finish stays', async () => {
    const game = await finish([WET, PLAIN], [WET_ROUTE, PLAIN_ROUTE]);
    const stored = JSON.stringify(localStorage);
    await openReview(game);
    await sendKeys({ press: 'End' });
    await sendKeys({ press: 'ArrowLeft' });
    await press(game, 'Play on');
    expect([text(game, 'bar'), parts(game, 'word').map(wordsIn)]).to.eql([
      'Hole 2 of 2 · Par 3 1 stroke · Practice',
      ['TABLE'],
    ]);
    expect(focusedIn(game)).to.equal(part(game, 'input'));
    await playWords(game, ['EAR']);
    await press(game, 'See your result');
    expect([game.result.holes[1].words, JSON.stringify(localStorage)]).to.eql([PLAIN_ROUTE, stored]);
  });

  it('shows a way on from where a hole was conceded', async () => {
    const game = await mount('word-golf', { course: courseOf([PLAIN]) });
    await playWords(game, ['TABLE']);
    for (const name of ['Concede', 'Yes, concede']) await press(game, name);
    await openReview(game);
    await sendKeys({ press: 'End' });
    const route = wordsIn(all(game, '[part="review"] dd')[0]).split(' ');
    expect(wordGolf.replay(PLAIN, 'calm', ['TABLE', ...route]).lie).to.equal('holed');
  });
});

describe('a contest', () => {
  const quotedIn = (game) => new Set(game.shadowRoot.innerHTML.match(/\b[A-Z]{3,}\b/g));

  it('holds no word but the player’s, and no Review, until it is over, and never plays on', async () => {
    const game = await mount('word-golf', { course: courseOf([PLAIN, PLAIN]), assists: 'off', closes: '2999-01-01' });
    for (const name of ['Concede', 'Yes, concede']) await press(game, name);
    await until(() => part(game, 'contest'));
    expect([...quotedIn(game)]).to.eql([]);
    await press(game, 'Next hole');
    await playWords(game, PLAIN_ROUTE);
    await until(() => part(game, 'result') && text(game, 'result').includes('computer’s best'));
    expect([...quotedIn(game)]).to.have.members(PLAIN_ROUTE);
    expect(all(game, '[part="result"] h3').map(wordsIn)).to.eql(['Hole 2: Par']);
    expect(buttonNamed(game, 'Review')).to.equal(undefined);

    game.closes = '2001-01-01';
    await until(() => text(game, 'result').includes('A par route'));
    await openReview(game);
    expect(part(game, 'play-on')).to.equal(undefined);
  });
});

describe('a challenge', () => {
  it("shows the score to beat by hole, the friend's words once the hole is closed, and who won", async () => {
    const friend = await finish([WET, PLAIN], [WET_ROUTE, PLAIN_ROUTE]);
    const { hash } = new URL(friend.result.challengeUrl);
    friend.remove();
    localStorage.clear();
    history.replaceState(null, '', hash);
    const game = await reload(friend);
    expect([text(game, 'tally'), game.shadowRoot.textContent.includes('APPLE')]).to.eql([
      'To beat: 6 on this hole, 9 in all',
      false,
    ]);
    await playWords(game, PLAIN_ROUTE);
    expect(text(game, 'routes')).to.include(`Your friend took 6 strokes ${WET_ROUTE.join(' ')}`);
    await press(game, 'Next hole');
    expect(text(game, 'tally')).to.equal('To beat: 3 on this hole, 9 in all');
    await playWords(game, PLAIN_ROUTE);
    expect([text(game, 'result').includes('You beat your friend, 6 to 9!'), game.result.toBeat]).to.eql([true, 9]);
  });

  it('is on screen when the game is ready, however often that is drawn while its puzzle is made', async () => {
    const friend = await finish([PLAIN], [PLAIN_ROUTE]);
    history.replaceState(null, '', new URL(friend.result.challengeUrl).hash);
    friend.remove();
    localStorage.clear();
    const game = place('word-golf', { course: courseOf([PLAIN]) });
    let tally;
    game.addEventListener('game-ready', () => (tally ??= text(game, 'tally')));
    while (tally === undefined && game.isConnected) {
      game.requestUpdate();
      await new Promise(soon);
    }
    expect(tally).to.include('To beat: 3');
  });
});

describe('Play again', () => {
  it('is practice, with a way back to the real result', async () => {
    const game = await finish([PLAIN], [PLAIN_ROUTE]);
    await press(game, 'Play again');
    await playWords(game, ['TEA']);
    expect(text(game, 'bar')).to.include('Practice');
    await press(game, 'See your result');
    expect(game.result.holes[0].words).to.eql(PLAIN_ROUTE);
  });
});
