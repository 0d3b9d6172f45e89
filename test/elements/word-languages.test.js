import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import SPANISH from '../../src/engine/word-golf/dictionary/packs/es.json';
import FRENCH from '../../src/engine/word-golf/dictionary/packs/fr.json';
import { wordGolf } from '../../src/headless.ts';
import {
  all,
  buttonNamed,
  events,
  mount,
  nameOf,
  nextPuzzle,
  openScorecard,
  part,
  parts,
  place,
  playWords,
  press,
  reload,
  resultOf,
  setClock,
  settle,
  stub,
  text,
  until,
  wordsIn,
} from './page.js';
import { show } from './scores.js';

const load = (pack) => (globalThis[Symbol.for('golf-games:words')] ??= []).push(pack);
load(SPANISH);
load(FRENCH);

const spanish = wordGolf.withWords(SPANISH);
const DAY = '2026-03-02';
const ROUTE = ['ESPAÑA', 'AÑO', 'OTOÑO'];
const THEMED = JSON.stringify({ wind: 'calm', holes: [spanish.holeFrom(ROUTE)] });
const keys = () => Object.keys(localStorage).filter((key) => key.startsWith('golf-games:word'));

async function concedeRound(game) {
  for (const last of [false, false, true]) {
    await press(game, 'Concede');
    await press(game, 'Yes, concede');
    if (!last) await press(game, 'Next hole');
  }
  return resultOf(game);
}

describe('words in another language', () => {
  it('plays its own daily beside the English one, and names itself in events, keys and links', async () => {
    setClock(`${DAY}T12:00`);
    const [english, game] = [await mount('word-golf'), await mount('word-golf', { words: 'es' })];
    const { wind, holes } = spanish.course({ seed: DAY });
    const route = spanish.solve(holes[0], wind);
    await playWords(game, route);
    await until(() => events('hole-over').length > 0);
    expect(events('hole-over')[0]).to.deep.include({ language: 'es', words: route, seed: DAY });
    expect(events('game-ready', english)[0].language).to.equal('en');
    expect(keys()).to.eql([`golf-games:word-es:mon:${DAY}`]);
    expect(parts(english, 'word')).to.eql([]);
    expect(text(game, 'dateline')).to.contain('Spanish');
  });

  it('takes Ñ as a letter, keeps it over a reload, and speaks the words in their language', async () => {
    let game = await mount('word-golf', { words: 'es', course: THEMED });
    expect(nameOf(part(game, 'input'))).to.equal('Word in Spanish starting with E');
    await playWords(game, ['espana']);
    await until(() => text(game, 'message').includes('ESPANA is not in the Spanish dictionary'));
    part(game, 'input').select();
    await playWords(game, ['españa']);
    await until(() => parts(game, 'word').length === 1);
    expect(all(game, '[part~="message"] [lang="es"]').map(wordsIn)).to.contain('ESPAÑA');
    game = await reload(game);
    expect(wordsIn(part(game, 'word').querySelector('[lang="es"]'))).to.equal('ESPAÑA');
    expect(part(game, 'cell').closest('[lang]').lang).to.equal('es');
  });

  it('has keys with Ñ, or in AZERTY, on a touch screen', async () => {
    const { matchMedia } = window;
    stub(window, 'matchMedia', (query) => matchMedia(query === '(pointer: coarse)' ? 'all' : query));
    for (const [words, letters] of [
      ['es', 'QWERTYUIOPASDFGHJKLÑZXCVBNM'],
      ['fr', 'AZERTYUIOPQSDFGHJKLMWXCVBN'],
    ]) {
      const game = await mount('word-golf', { words });
      expect(all(game, `[part~="key"] [lang="${words}"]`).map(wordsIn).join('')).to.equal(letters);
    }
  });

  it('folds Œ and accents as they are typed', async () => {
    const course = { wind: 'calm', holes: [wordGolf.withWords(FRENCH).holeFrom(['coeur', 'reve'])] };
    const game = await mount('word-golf', { words: 'fr', course: JSON.stringify(course) });
    await playWords(game, ['cœur', 'rêve']);
    expect((await resultOf(game)).holes[0].words).to.eql(['COEUR', 'REVE']);
  });

  it('sends a challenge with Ñ that only a game in the same words takes', async () => {
    const sender = await mount('word-golf', { words: 'es', course: THEMED });
    await playWords(sender, ROUTE);
    const { hash } = new URL((await resultOf(sender)).challengeUrl);
    expect(hash).to.contain('&words=es&');
    sender.remove();
    localStorage.clear();
    sessionStorage.clear();
    Reflect.deleteProperty(window, Symbol.for('golf-games:memory'));
    history.replaceState(null, '', hash);
    const friend = await mount('word-golf', { words: 'es', course: THEMED });
    await playWords(friend, ROUTE);
    expect((await resultOf(friend)).toBeat).to.equal(3);
  });

  it('follows only the links that are in its language', async () => {
    const [english, game] = [await mount('word-golf'), await mount('word-golf', { words: 'es' })];
    await nextPuzzle(game, () => (location.hash = `word-golf=${DAY}&words=es`));
    await nextPuzzle(english, () => (location.hash = 'word-golf=2026-03-03'));
    const opened = (each) =>
      events('game-ready', each)
        .slice(1)
        .map(({ seed }) => seed);
    expect([opened(english), opened(game)]).to.eql([['2026-03-03'], [DAY]]);
  });

  it('counts in the one streak, and is named and opened by the scorecard', async () => {
    setClock(`${DAY}T12:00`);
    await concedeRound(await mount('word-golf', { words: 'fr' }));
    setClock('2026-03-03T12:00');
    const english = await mount('word-golf');
    const french = await mount('word-golf', { words: 'fr' });
    const tiles = ['en', 'fr'].map((words) => place('golf-tile', { game: 'word-golf', words }));
    expect((await concedeRound(english)).streak).to.equal(2);
    await until(() => text(tiles[0], 'state') !== 'Play');
    expect(text(tiles[1], 'state')).to.equal('Play');

    const opener = (game) => all(game, '[part~="recent"] button').find((each) => nameOf(each).includes('French'));
    await openScorecard(english);
    expect(text(english, 'recent')).to.contain('2 Mar 2026 · French');
    expect(opener(english)).to.equal(undefined);
    await openScorecard(french);
    expect(await nextPuzzle(french, () => opener(french).click())).to.include({ seed: DAY, language: 'fr' });
  });

  it('changes its puzzle when the attribute changes, and keeps the game that it leaves', async () => {
    const game = await mount('word-golf', { seed: DAY, words: 'es' });
    const { wind, holes } = spanish.course({ seed: DAY });
    await playWords(game, spanish.solve(holes[0], wind).slice(0, 1));
    await until(() => parts(game, 'word').length === 1);
    expect((await nextPuzzle(game, () => game.removeAttribute('words'))).language).to.equal('en');
    expect(parts(game, 'word')).to.have.length(0);
    await nextPuzzle(game, () => (game.words = 'es-MX'));
    expect(parts(game, 'word')).to.have.length(1);
  });

  it('has its own practice, and says what its words are', async () => {
    const game = await mount('word-golf', { words: 'es' });
    await press(game, 'How to play');
    await until(() => part(game, 'panel'));
    expect(text(game, 'panel')).to.contain('The words are Spanish.').and.contain('Ñ is a letter of its own.');
    expect(text(game, 'panel')).to.contain('wordfreq').and.not.contain('British');
    await settle(game);
    all(game, '.practice input')[0].focus();
    await sendKeys({ type: `${SPANISH.language.practice.route.join('\n')}\n` });
    await until(() => buttonNamed(game, 'Try again'));
  });
});

describe('a scorecard on a page of its own', () => {
  it("lists every language's games, and links only to those that its game would open", async () => {
    for (const key of ['word', 'word-es']) {
      localStorage.setItem(`golf-games:${key}:wed:cup`, JSON.stringify({ v: 1, r: 1, b: 1, p: 1, a: 'TE' }));
    }
    for (const words of ['en', 'es']) {
      const card = await show(`<golf-scorecard game="word-golf" words="${words}" href="/play"></golf-scorecard>`);
      const links = [...part(card, 'recent').querySelectorAll('a')].map(({ hash }) => hash.includes('words=es'));
      expect([part(card, 'recent').children.length, links]).to.eql([2, [words === 'es']]);
    }
  });
});

describe('a pack that is not there', () => {
  it('is named, with no English in its place, and the game starts when it comes', async () => {
    const game = place('word-golf', { words: 'gl', seed: DAY });
    await until(() => events('game-error').length > 0);
    await settle(game);
    expect(events('game-error')).to.eql([{ source: 'words', message: text(game, 'message') }]);
    expect(text(game, 'message')).to.contain('words/gl.js');
    expect([events('game-ready'), parts(game, 'cell'), parts(game, 'button')]).to.eql([[], [], []]);
    const ready = await nextPuzzle(game, () => load({ ...SPANISH, language: { ...SPANISH.language, code: 'gl' } }));
    expect(ready.language).to.equal('gl');
  });

  it('is not guessed from a value that is no code', async () => {
    const game = place('word-golf', { words: '<b>spanish' });
    await until(() => events('game-error').length > 0);
    expect(text(game, 'message')).to.equal(
      'words: "<b>spanish" is not the code of a language. Use one such as en, es or fr.',
    );
  });

  it("is never asked for by the page's language", async () => {
    const game = await mount('word-golf', { lang: 'es' });
    expect(events('game-ready', game)[0].language).to.equal('en');
  });
});
