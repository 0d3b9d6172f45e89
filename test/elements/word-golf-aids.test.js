import { expect } from '@open-wc/testing';
import { sendKeys, sendMouse } from '@web/test-runner-commands';
import { wordGolf } from '../../src/headless.ts';
import { PLAIN, PLAIN_ROUTE, courseOf } from '../support/samples.js';
import {
  all,
  buttonNamed,
  events,
  focusedIn,
  middleOf,
  mount,
  nameOf,
  newGesture,
  part,
  parts,
  playWords,
  press,
  reload,
  settle,
  text,
  until,
  wordsIn,
} from './page.js';

const ONE_HOLE = { course: courseOf([PLAIN]) };
const TWO_HOLES = { course: courseOf([PLAIN, PLAIN]) };

async function askHint(game, wanted) {
  await press(game, 'Hint');
  await until(() => wanted.test(text(game, 'message')));
  return wanted.exec(text(game, 'message'));
}

describe('Hint', () => {
  it('gives the length and start of a word on a shortest route, and then the word, for no stroke', async () => {
    const game = await mount('word-golf', ONE_HOLE);
    const [, length, start] = await askHint(game, /(\d+) letters that starts with (\w\w)\./);
    const [, word] = await askHint(game, /Try ([A-Z]+)\./);
    expect([word.length, word.slice(0, 2)]).to.eql([Number(length), start]);
    expect(wordGolf.review(PLAIN, 'calm', [word])).to.eql([{ word, lost: 0 }]);
    expect([text(game, 'strokes'), events('game-start')]).to.eql(['0 strokes', []]);
  });

  it('is counted when it tells something new, over a reload too, and spoils a clean sheet', async () => {
    const first = await mount('word-golf', ONE_HOLE);
    await askHint(first, /starts with/);
    await press(first, 'Hint');
    await press(first, 'Hint');
    const game = await reload(first);
    expect(text(game, 'tally')).to.equal('2 hints');
    await playWords(game, PLAIN_ROUTE);
    await until(() => events('game-over').length);
    expect(events('game-over')[0]).to.include({ hints: 2, strokes: 3, mulligans: 0 });
    expect(text(game, 'result')).to.include('2 hints').and.not.to.include('Clean sheet');
  });

  it('comes back after a refusal, once the text is changed', async () => {
    const game = await mount('word-golf', ONE_HOLE);
    const [hint] = await askHint(game, /Try a word.*/);
    await playWords(game, ['tzz']);
    await sendKeys({ press: 'Backspace' });
    expect(text(game, 'message')).to.equal(hint);
  });

  it('is not counted where there is none to give', async () => {
    const game = await mount('word-golf', { course: courseOf([{ ...PLAIN, cup: { slot: 14, letter: 'Q' } }]) });
    await askHint(game, /no hint/);
    expect(text(game, 'tally')).to.equal('');
  });
});

describe('a contest', () => {
  it('has no Hint, no mulligan of either kind, no Play again and no challenge', async () => {
    const game = await mount('word-golf', { ...ONE_HOLE, assists: 'off' });
    const names = () => parts(game, 'button').map(nameOf);
    await playWords(game, PLAIN_ROUTE.slice(0, 1));
    expect(names()).to.have.members(['Scorecard', 'How to play', 'Sound', 'Play', 'Concede']);
    expect([text(game, 'word'), part(game, 'word').localName]).to.eql(['TABLE', 'span']);
    await playWords(game, PLAIN_ROUTE.slice(1));
    await until(() => part(game, 'result'));
    expect(names()).to.have.members(['Scorecard', 'How to play', 'Sound', 'Share']);
  });
});

describe('the practice hole', () => {
  const step = (game) => wordsIn(all(game, '.practice [role="status"]')[0]);
  async function openPractice() {
    const game = await mount('word-golf', ONE_HOLE);
    await press(game, 'Try a practice');
    await until(() => all(game, '.practice input').length);
    return game;
  }
  const play = (word) => sendKeys({ type: `${word.toLowerCase()}\n` });
  const suggestion = (game) => /([A-Z]{2,})\.$/.exec(step(game))?.[1];

  for (const opening of [[], ['TEA'], ['TRAILS']]) {
    it(`is holed by following its lines after [${opening}], and stores and fires nothing`, async () => {
      const game = await openPractice();
      for (const word of opening) await play(word);
      while (suggestion(game)) await play(suggestion(game));
      expect(step(game)).to.match(/^Holed in \d strokes on a par 3: (Par|Birdie)\./);
      await press(game, 'To the first tee');
      expect([part(game, 'panel'), text(game, 'strokes'), localStorage.length]).to.eql([undefined, '0 strokes', 0]);
      expect(['game-start', 'hole-over', 'game-over'].flatMap((type) => events(type))).to.eql([]);
    });
  }

  it('refuses as the game does, and the rules and credits follow it', async () => {
    const game = await openPractice();
    await play('apple');
    await until(() => step(game) === 'The word must start with T.');
    expect(text(game, 'panel')).to.match(/The rules.*long words beat par.*UK Advanced Cryptics Dictionary/);
    const rules = all(game, '.help > :is(h3, p), .hazard p').map(wordsIn).join(' ');
    expect(rules.split(' ').length).to.be.within(200, 290);
  });
});

describe('one gesture', () => {
  async function doubleClick(game, name) {
    await newGesture();
    await settle(game);
    const position = middleOf(buttonNamed(game, name));
    // Under load, two commands can be further apart than any double click.
    const stamp = (event) => Object.defineProperty(event, 'timeStamp', { value: now });
    const now = performance.now();
    const types = ['pointerdown', 'pointerup', 'click'];
    for (const type of types) game.addEventListener(type, stamp, true);
    for (let clicks = 0; clicks < 2; clicks++) await sendMouse({ type: 'click', position });
    for (const type of types) game.removeEventListener(type, stamp, true);
  }

  for (const name of ['Mulligan', 'Take back EAT']) {
    it(`on ${name} takes one word back`, async () => {
      const game = await mount('word-golf', ONE_HOLE);
      await playWords(game, ['TEA', 'ARE', 'EAT']);
      await doubleClick(game, name);
      expect([parts(game, 'word').map(wordsIn), text(game, 'tally')]).to.eql([['TEA', 'ARE'], '1 mulligan']);
    });
  }

  it('on Concede, on its answer and on Next hole works nothing that comes under the pointer', async () => {
    const game = await mount('word-golf', TWO_HOLES);
    await doubleClick(game, 'Concede');
    await doubleClick(game, 'Yes, concede');
    await until(() => part(game, 'hole-result'));
    await doubleClick(game, 'Next hole');
    expect([text(game, 'bar').slice(0, 6), text(game, 'tally'), !!buttonNamed(game, 'Concede')]).to.eql([
      'Hole 2',
      '',
      true,
    ]);
  });

  it('of Enter twice on the holing word leaves the hole on screen', async () => {
    const game = await mount('word-golf', TWO_HOLES);
    game.addEventListener('keydown', (event) => Object.defineProperty(event, 'timeStamp', { value: 1 }), true);
    await playWords(game, [...PLAIN_ROUTE, '']);
    expect(nameOf(focusedIn(game))).to.equal('Next hole');
  });
});
