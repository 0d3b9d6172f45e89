import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { wordGolf } from '../../src/headless.ts';
import { PLAIN, PLAIN_ROUTE, courseOf } from '../support/samples.js';
import {
  all,
  buttonNamed,
  events,
  focusedIn,
  mount,
  nameOf,
  part,
  parts,
  playWords,
  press,
  reload,
  resultOf,
  text,
  until,
  wordsIn,
} from './page.js';

const holeWith = (more, wind) => mount('word-golf', { course: courseOf([{ ...PLAIN, ...more }], wind) });
const row = (game) =>
  parts(game, 'cell')
    .map((cell) => cell.firstElementChild.textContent || '.')
    .join('');
const targets = (game) => [...part(game, 'targets').children].map(wordsIn);
const needed = (game) =>
  [...part(game, 'targets').children]
    .filter((line) => line.offsetWidth > 1)
    .map(wordsIn)
    .join(' ');

async function type(game, letters) {
  part(game, 'input').focus();
  await sendKeys({ type: letters });
}

describe('the course', () => {
  it('shows the tee, the break, the cup, the green band and the wind', async () => {
    const game = await holeWith({ break: { slot: 12, letter: 'A' } }, 'headwind');
    expect(row(game)).to.equal('T...........A...D');
    await until(() => text(game, 'green-band') === 'Land here on R');
    expect(text(game, 'wind')).to.equal('Headwind: five letters or more');
  });

  it('names every hazard and counts the letters to it', async () => {
    const game = await holeWith({
      dogleg: { from: 1, to: 2, banned: 'E' },
      bunker: { slot: 4, extra: 2 },
      water: { from: 6, to: 7 },
    });
    expect(targets(game)).to.eql([
      'Dogleg: no E in letters 2 and 3',
      'Bunker: 5 letters',
      'Water: 7 or 8 letters',
      'Green: 11 to 14 letters, ending in R',
    ]);
    for (const sign of ['No E', 'Bunker', 'Water']) expect(text(game, 'course')).to.include(sign);
  });

  it('shows the eye only what is needed now', async () => {
    const game = await holeWith({
      dogleg: { from: 1, to: 2, banned: 'E' },
      water: { from: 6, to: 7 },
      green: { from: 16, to: 18, letter: 'R' },
      break: { slot: 18, letter: 'E' },
      cup: { slot: 22, letter: 'D' },
    });
    expect(needed(game)).to.equal('Dogleg: no E in letters 2 and 3');
    await playWords(game, ['TOLERABLE']);
    expect(needed(game)).to.equal('Green: 9 to 11 letters, ending in R');
    await playWords(game, ['ENCOUNTER']);
    expect(needed(game)).to.equal('Break: letter 3 must be E Cup: 7 letters, ending in D');
  });

  it('explains a sign that is pressed or has the focus, until the next letter', async () => {
    const game = await holeWith({ bunker: { slot: 4, extra: 2 }, water: { from: 6, to: 7 } });
    await type(game, 't');
    part(game, 'input').blur();
    await press(game, 'Bunker');
    expect(text(game, 'message')).to.equal('Bunker: 5 letters. A word that ends in the bunker makes the hole longer.');
    await sendKeys({ press: 'Tab' });
    expect(text(game, 'message')).to.match(/^Water: 7 or 8 letters\. A word may cross/);
    await sendKeys({ press: 'Tab' });
    expect(text(game, 'message')).to.match(/^Green: 11 to 14 letters, ending in R\. To land/);
    await sendKeys({ type: 'a' });
    expect([text(game, 'message'), part(game, 'input').value]).to.eql(['', 'ta']);
  });

  it('explains each hazard once to any reader, and remembers that', async () => {
    await playWords(await holeWith(), PLAIN_ROUTE);
    const hazards = { water: { from: 3, to: 3 }, bunker: { slot: 8, extra: 0 } };
    const game = await holeWith(hazards);
    expect(text(game, 'message')).to.equal('A word may cross the water. Ending in it costs a stroke.');
    await type(game, 't');
    expect(text(game, 'message')).to.include('A word that ends in the bunker');
    await playWords(game, ['EA']);
    expect(text(await holeWith({ ...hazards, tee: 'S' }), 'message')).to.equal('');
  });

  it('tells a newcomer of the wind and of a dogleg before they can refuse the first word', async () => {
    const game = await holeWith({ water: { from: 3, to: 3 }, dogleg: { from: 9, to: 9, banned: 'T' } }, 'tailwind');
    expect(text(game, 'message')).to.match(/^Type a word that starts with T\..* must obey the wind\.$/);
    for (const letter of 'ta') {
      await type(game, letter);
      expect(text(game, 'message')).to.equal('Letters that fall in the dogleg must obey its sign.');
    }
  });

  it('counts only even lengths in a tailwind', async () => {
    const game = await holeWith({ green: { from: 5, to: 9, letter: 'R' } }, 'tailwind');
    expect(targets(game)).to.eql(['Green: 6, 8 or 10 letters, ending in R']);
  });

  it('says how far off the green is while no word reaches it, and then every condition for the cup', async () => {
    const game = await mount('word-golf', { seed: '2026-12-21' });
    expect(targets(game)).to.eql(['Green: 18 letters away, land on R']);
    await playWords(game, ['CAT', 'TELEPHONE', 'ELEPHANT']);
    expect(targets(game)).to.include('Cup: 8 letters, ending in E, with R in letters 2 to 4');
  });

  it('does not advise a landing that the wind rules out', async () => {
    const game = await holeWith({ green: { from: 6, to: 6, letter: 'R' }, cup: { slot: 9, letter: 'D' } }, 'headwind');
    await playWords(game, ['TABLE']);
    expect(targets(game)).to.include('Green: no word can stop on it');
    expect(needed(game)).to.match(/^Cup: /);
    expect(text(game, 'message')).to.include('go straight for the cup').and.not.to.include('band');
  });

  it('says that a ban is on a pair, and explains a break while there is time to plan for it', async () => {
    const game = await holeWith({ dogleg: { from: 1, to: 3, banned: 'IN' }, break: { slot: 12, letter: 'A' } });
    expect(targets(game)[0]).to.equal('Dogleg: the pair IN is banned in letters 2 to 4');
    await playWords(game, ['TABLE']);
    expect(targets(game)[1]).to.equal('Break: land with 9 or 10 letters, or putt through its A');
    expect(text(game, 'message')).to.include('Land short of the break');
  });

  it('previews a word in the cells, but not the depth of the bunker', async () => {
    const game = await holeWith({ bunker: { slot: 4, extra: 3 } });
    await type(game, 'able');
    expect([row(game), text(game, 'preview')]).to.eql(['TABLE...........D', '5 lettersbunker']);
    await sendKeys({ press: 'Enter' });
    expect(row(game)).to.equal('TABLE..............D');
    expect(text(game, 'message')).to.include('the hole is 3 slots longer');
  });

  it('drops a ball from the water, for a penalty', async () => {
    const game = await holeWith({ water: { from: 4, to: 5 } });
    await playWords(game, ['TABLE']);
    expect([row(game), text(game, 'strokes')]).to.eql(['TABL............D', '2 strokes']);
    expect(text(game, 'message')).to.include('Splash! One penalty stroke, and a drop on L.');
  });

  it('moves in on the green, and out again with a mulligan', async () => {
    const game = await holeWith();
    await playWords(game, PLAIN_ROUTE.slice(0, 2));
    expect(row(game)).to.equal('ER....D');
    await press(game, 'Mulligan');
    expect(row(game)).to.equal('TABLE...........D');
  });

  it('guides a newcomer once at each situation, and no one who has finished a round', async () => {
    const game = await holeWith();
    expect(text(game, 'message')).to.include('Type a word that starts with T.');
    await playWords(game, ['TABLE']);
    expect(text(game, 'message')).to.include('The green is in reach. To land on it, end with R.');
    await playWords(game, ['EXPLORER']);
    expect(text(game, 'message')).to.include('Putt out with a word that ends in the cup, on D.');
    await press(game, 'Mulligan');
    await playWords(game, ['EXPLORER']);
    expect(text(game, 'message')).to.include('On the green').and.not.to.include('Putt out');
    await playWords(game, ['RECORD']);
    expect(text(await holeWith({ tee: 'S' }), 'message')).not.to.include('Type a word');
  });
});

describe('a word', () => {
  for (const [played, word, more, wind, message] of [
    [[], 'tzzq', {}, 'calm', 'TZZQ is not in the dictionary. Names and abbreviations do not count.'],
    [[], 'apple', {}, 'calm', 'The word must start with T.'],
    [[], '<b>t', {}, 'calm', 'Use one word, of letters only.'],
    [[], 'to', {}, 'calm', 'Too short: a word from the fairway needs three letters.'],
    [[], 'tent', {}, 'crosswind', 'Uses T twice; the crosswind allows no letter twice.'],
    [[], 'table', { dogleg: { from: 2, to: 4, banned: 'BL' } }, 'calm', 'Puts BL in the dogleg, where it is banned.'],
    [['TABLE'], 'explains', {}, 'calm', 'Ends in S; the green needs R.'],
    [['TABLE'], 'experimental', {}, 'calm', '2 letters too long for the green.'],
    [PLAIN_ROUTE.slice(0, 2), 'rabbit', {}, 'calm', 'Ends in T; the cup needs D.'],
    [PLAIN_ROUTE.slice(0, 2), 'record', { break: { slot: 12, letter: 'A' } }, 'calm', 'The break needs A as letter 2.'],
  ]) {
    it(`that is refused costs nothing and stays for editing: ${message}`, async () => {
      const game = await holeWith(more, wind);
      await playWords(game, [...played, word]);
      expect([text(game, 'message'), part(game, 'input').value]).to.eql([message, word]);
      expect(parseInt(text(game, 'strokes'))).to.equal(played.length);
    });
  }

  it("may leave out the ball's letter, except as a tap-in", async () => {
    const game = await holeWith();
    await playWords(game, ['able', 'xplorer', 'oute', 'ad']);
    expect((await resultOf(game)).holes[0].words).to.eql(['TABLE', 'EXPLORER', 'ROUTE', 'AD']);
  });

  it('is played by the Play button, which leaves the focus in the field', async () => {
    const game = await holeWith();
    await type(game, 'table');
    part(game, 'input').addEventListener('blur', () => (game.blurred = true));
    await press(game, 'Play');
    expect([text(game, 'strokes'), part(game, 'input').value, game.blurred]).to.eql(['1 stroke', '', undefined]);
  });

  it('has its own mulligan, which counts once however many words go, also over a reload', async () => {
    const first = await holeWith();
    await playWords(first, ['TEA', 'ARE', 'EAT']);
    await press(first, 'Take back ARE');
    expect(parts(first, 'word').map(wordsIn)).to.eql(['TEA']);
    expect(text(first, 'tally')).to.equal('1 mulligan');
    expect(focusedIn(first)).to.equal(part(first, 'input'));
    const game = await reload(first);
    await playWords(game, ['ARE', ...PLAIN_ROUTE.slice(1)]);
    expect(await resultOf(game)).to.include({ strokes: 4, mulligans: 1 });
  });
});

describe('the warnings', () => {
  const toCup = (landing, slot, letter) => ({ green: { from: 4, to: 4, letter: landing }, cup: { slot, letter } });

  it('say when no words can finish the hole, and offer a mulligan', async () => {
    const game = await holeWith(toCup('E', 6, 'Q'));
    await playWords(game, ['TABLE']);
    await until(() => text(game, 'message').includes('No words can finish the hole from here. Take a mulligan.'));
    expect(buttonNamed(game, 'Mulligan').part.contains('primary-button')).to.equal(true);
  });

  it('follow the news of a splash, and do not hide it', async () => {
    const game = await holeWith({ water: { from: 4, to: 5 }, cup: { slot: 14, letter: 'Q' } });
    await playWords(game, ['TABLE']);
    await until(() => text(game, 'message').includes('No words can finish'));
    expect(text(game, 'message')).to.include('Splash! One penalty stroke');
  });

  it('say when only rare words can', async () => {
    const game = await holeWith(toCup('E', 7, 'Z'));
    const { holes } = JSON.parse(game.course);
    const routes = ['everyday', 'accepted'].map((vocabulary) =>
      wordGolf.solve(holes[0], 'calm', { played: ['TABLE'], vocabulary }),
    );
    expect(routes.map(Boolean)).to.eql([false, true]);
    await playWords(game, ['TABLE']);
    await until(() => text(game, 'message').includes('Only rare words can finish'));
  });
});

describe('a closed hole', () => {
  it('shows its score by name, a par route and a shorter one', async () => {
    const game = await mount('word-golf', { course: courseOf([PLAIN, PLAIN]) });
    await playWords(game, ['TEA', 'ARE', ...PLAIN_ROUTE.slice(1)]);
    await until(() => part(game, 'routes') && text(game, 'routes').includes('Shortest'));
    expect(text(game, 'hole-result')).to.match(/^Bogey 4 strokes on a par 3/);
    const routes = all(game, '[part="routes"] dd').map((route) => wordsIn(route).split(' '));
    const balls = routes.map((words) => wordGolf.replay(PLAIN, 'calm', words));
    expect(balls.map(({ lie, strokes }) => `${lie} ${strokes}`)).to.eql(['holed 4', 'holed 3', 'holed 2']);
    expect(events('hole-over')).to.eql([
      {
        game: 'word-golf',
        language: 'en',
        seed: null,
        weekday: null,
        daily: false,
        day: null,
        edition: null,
        number: 1,
        par: 3,
        strokes: 4,
        mulligans: 0,
        conceded: false,
        words: ['TEA', 'ARE', 'EXPLORER', 'RECORD'],
      },
    ]);
    expect([nameOf(focusedIn(game)), buttonNamed(game, 'Mulligan'), events('game-over')]).to.eql([
      'Next hole',
      undefined,
      [],
    ]);
  });

  it('is conceded only after a confirmation, for par and five', async () => {
    const game = await holeWith();
    await press(game, 'Concede');
    await press(game, 'Keep playing');
    expect(game.result).to.equal(null);
    await press(game, 'Concede');
    await press(game, 'Yes, concede');
    expect((await resultOf(game)).holes[0]).to.include({ conceded: true, strokes: 8 });
    await until(() => text(game, 'routes').includes('A par route'));
    expect(text(game, 'result') + game.result.shareText)
      .to.include('1 hole conceded')
      .and.not.to.include('Clean');
  });

  it('does not show the route just played as news', async () => {
    const shortest = wordGolf.solve(PLAIN, 'calm');
    const game = await mount('word-golf', { course: courseOf([PLAIN, PLAIN]) });
    await playWords(game, shortest);
    await until(() => part(game, 'hole-result') && text(game, 'hole-result').includes('No everyday route is shorter.'));
    expect(all(game, '[part="routes"] dt').map(wordsIn)).to.eql(['Your words', 'A par route']);
    expect(text(game, 'routes')).to.include(`${shortest.at(-1)} No everyday route is shorter. A par route`);
  });

  it("takes a site's own words, and shows its route in place of ours", async () => {
    const game = await holeWith({ route: ['TOKYO', 'OUTSIDER', 'RECORD'], extraWords: ['TEXAS'] });
    await playWords(game, ['TEXAS', 'SHOULDER', 'RECORD']);
    await until(() => part(game, 'routes') && text(game, 'routes').includes('TOKYO OUTSIDER RECORD'));
    expect(all(game, '[part="routes"] dt').map(wordsIn)).to.eql(['Your words', 'The setter’s route']);
  });

  it('says so if it has no route', async () => {
    const game = await holeWith({ cup: { slot: 14, letter: 'Q' }, green: { from: 11, to: 11, letter: 'Q' } });
    await press(game, 'Concede');
    await press(game, 'Yes, concede');
    await until(() => game.result && text(game, 'result').includes('no route'));
  });
});
