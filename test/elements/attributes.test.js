import { expect } from '@open-wc/testing';
import { LADDER, PLAIN, courseOf } from '../support/samples.js';
import { all, events, mount, nextPuzzle, part, place, playMoves, setClock, settle, stub, text, until } from './page.js';

for (const tag of ['golf-solitaire', 'word-golf']) {
  describe(`<${tag}>`, () => {
    const language = tag === 'word-golf' ? { language: 'en' } : {};

    it("plays today's puzzle without attributes, and with empty ones", async () => {
      setClock('2027-03-05T12:00');
      await mount(tag);
      await mount(tag, { seed: '', weekday: ' ', deal: '', course: '' });
      expect(events('game-ready')).to.eql(
        Array(2).fill({
          game: tag,
          seed: '2027-03-05',
          weekday: 'friday',
          daily: true,
          day: '2027-03-05',
          edition: null,
          ...language,
        }),
      );
      expect([events('game-error'), localStorage.length]).to.eql([[], 0]);
    });

    it('follows its attributes and properties as they change', async () => {
      const game = await mount(tag, { seed: ' “March 5, 2026” ' });
      expect(events('game-ready')[0]).to.include({ seed: '2026-03-05', weekday: 'thursday', daily: false });
      expect(await nextPuzzle(game, () => (game.seed = 'Spring'))).to.include({ seed: 'spring', weekday: 'wednesday' });
      expect(await nextPuzzle(game, () => (game.weekday = 0))).to.include({ weekday: 'sunday' });
      expect(await nextPuzzle(game, () => game.setAttribute('weekday', 'Tues.'))).to.include({ weekday: 'tuesday' });
    });

    it('reports each bad value once, in the console too, and plays the default', async () => {
      const warnings = [];
      stub(console, 'warn', (line) => warnings.push(line));
      const game = await mount(tag, { seed: '05/03/2026', weekday: 'someday', timezone: 'BST', theme: 'blue' });
      game.shareUrl = 'javascript:alert(1)';
      await settle(game);
      await until(() => events('game-error').length >= 5);
      const errors = events('game-error');
      expect(errors.map(({ source }) => source)).to.eql(['seed', 'weekday', 'timezone', 'theme', 'share-url']);
      expect(warnings).to.eql(errors.map(({ message }) => `<${tag}> ${message}`));
      expect(events('game-ready')).to.eql([
        { game: tag, seed: '05/03/2026', weekday: 'wednesday', daily: false, day: null, edition: null, ...language },
      ]);
    });

    it('takes any value in a property without throwing', async () => {
      const game = await mount(tag);
      for (const value of [Object.create(null), Symbol('seed'), 10n, () => {}, [], NaN, true]) {
        Object.assign(game, { seed: value, weekday: value, timezone: value, theme: value, storage: value });
        await game.updateComplete;
      }
      expect(await nextPuzzle(game, () => (game.seed = 'sound'))).to.include({ seed: 'sound' });
    });

    it('opens the puzzle that a link names, unless the site has chosen one', async () => {
      history.replaceState(null, '', `#${tag}=2026-03-05&weekday=sunday`);
      const linked = await mount(tag);
      await mount(tag, { seed: 'ours' });
      expect(events('game-ready').map(({ seed, weekday }) => `${seed} ${weekday}`)).to.eql([
        '2026-03-05 sunday',
        'ours wednesday',
      ]);
      expect(await nextPuzzle(linked, () => (location.hash = `${tag}=other`))).to.include({ seed: 'other' });
    });
  });
}

describe('changing the puzzle', () => {
  it('keeps the game being left', async () => {
    const game = await mount('golf-solitaire', { seed: 'a' });
    await playMoves(game, ['stock', 'stock']);
    await nextPuzzle(game, () => (game.shuffle = 'random'));
    expect(text(game, 'moves')).to.equal('0');
    await nextPuzzle(game, () => (game.shuffle = undefined));
    expect(text(game, 'moves')).to.equal('2');
  });
});

describe("a site's own puzzle", () => {
  for (const [tag, source, bad, good, fault] of [
    ['golf-solitaire', 'deal', LADDER.replace('3C', '2C'), LADDER, /2C is there twice/],
    ['golf-solitaire', 'deal', '<img/src=x>'.repeat(3), LADDER, /Card 1, "<img"/],
    [
      'word-golf',
      'course',
      courseOf([PLAIN, { ...PLAIN, tee: '<img>' }]),
      { wind: 'calm', holes: [PLAIN] },
      /Hole 2: tee is "<img>"/,
    ],
    ['word-golf', 'course', ' '.repeat(20_000) + courseOf([PLAIN]), courseOf([PLAIN]), /Use at most 20000/],
    [
      'word-golf',
      'course',
      courseOf([{ ...PLAIN, par: null, cup: { slot: 16, letter: 'Q' } }]),
      courseOf([PLAIN]),
      /Hole 1: par cannot/,
    ],
  ]) {
    it(`shows ${fault} as text in place of the game, until it is mended`, async () => {
      const game = place(tag, { [source]: bad });
      await until(() => events('game-error').length > 0);
      await settle(game);
      expect(text(game, 'message')).to.match(fault);
      expect(events('game-error')).to.eql([{ source, message: text(game, 'message') }]);
      expect([all(game, 'img'), part(game, 'tools'), events('game-ready')]).to.eql([[], undefined, []]);
      expect(await nextPuzzle(game, () => (game[source] = good))).to.include({ seed: null, weekday: null });
    });
  }

  it('is not restarted by an equal object, as a framework passes at each render', async () => {
    const game = await mount('word-golf', { course: courseOf([PLAIN]) });
    game.course = { holes: [{ ...PLAIN }], wind: 'calm' };
    await settle(game);
    expect([events('game-ready').length, part(game, 'input').readOnly]).to.eql([1, false]);
  });
});

describe('the theme', () => {
  afterEach(() => document.documentElement.removeAttribute('style'));
  const background = (game) => getComputedStyle(part(game, 'frame')).backgroundColor;

  it("follows the page's colour scheme as it changes, unless it is fixed", async () => {
    const games = [
      await mount('word-golf'),
      await mount('word-golf', { theme: 'light' }),
      await mount('word-golf', { theme: 'DARK' }),
    ];
    const [auto, light, dark] = games.map(background);
    expect([auto === light, light === dark]).to.eql([true, false]);
    document.documentElement.style.colorScheme = 'dark';
    expect(games.map(background)).to.eql([dark, light, dark]);
  });

  it("takes the page's own colours", async () => {
    document.documentElement.style.setProperty('--golf-background', 'rgb(1, 2, 3)');
    expect(background(await mount('golf-solitaire', { theme: 'dark' }))).to.equal('rgb(1, 2, 3)');
  });
});
