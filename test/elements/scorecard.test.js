import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import VERSION_1 from '../fixtures/scorecard-v1.json';
import { ALL_TURNS, LADDER, LADDER_WIN, PLAIN, PLAIN_ROUTE, courseOf } from '../support/samples.js';
import {
  all,
  buttonNamed,
  events,
  focusedIn,
  mount,
  nameOf,
  nextPuzzle,
  openScorecard,
  part,
  playMoves,
  playWords,
  press,
  reload,
  resultOf,
  setClock,
  settle,
  stub,
  text,
  totals,
  until,
  wordsIn,
} from './page.js';
import { figuresIn, storeDaily } from './scores.js';

const file = JSON.stringify(VERSION_1);
const ladder = (more) => mount('golf-solitaire', { deal: LADDER, ...more });
const outcome = (game) => wordsIn(all(game, '[role="status"]').at(-1));

async function importText(game, content) {
  const picked = new DataTransfer();
  picked.items.add(new File([content], 'scores.json'));
  const before = all(game, '[role="status"]').at(-1).firstElementChild;
  Object.assign(all(game, '[type="file"]')[0], { files: picked.files }).dispatchEvent(new Event('change'));
  await until(() => !before.isConnected);
  return outcome(game);
}

describe('the scorecard', () => {
  it('counts a puzzle once, through Undo, a reload and a second element', async () => {
    const first = await ladder();
    await playMoves(first, ALL_TURNS);
    await resultOf(first);
    await press(first, 'Undo');
    await playMoves(first, ['stock']);
    const game = await reload(first);
    const other = await ladder();
    await press(game, 'Play again');
    await playMoves(game, LADDER_WIN);
    await until(() => other.result?.won);
    expect(events('game-over', other)).to.eql([]);
    expect(await totals(other)).to.eql({ Played: '1', Wins: '1' });
    expect(localStorage.length).to.equal(1);
  });

  it('has saved the result by the time of game-over', async () => {
    const game = await ladder();
    let stored;
    game.addEventListener('game-over', () => (stored = JSON.parse(Object.values(localStorage)[0])));
    await playMoves(game, ALL_TURNS);
    await until(() => stored);
    expect([stored.o, stored.f[1]]).to.eql([1, 35]);
  });

  it('shows each round as a golf card, and the spread of scores', async () => {
    const game = await mount('word-golf', { course: courseOf([PLAIN, PLAIN]) });
    await playWords(game, ['TEA']);
    await press(game, 'Mulligan');
    await playWords(game, PLAIN_ROUTE);
    await press(game, 'Next hole');
    await playWords(game, ['TEA', 'ARE', ...PLAIN_ROUTE.slice(1)]);
    expect(await totals(game)).to.eql({ Played: '1' });
    storeDaily('word-golf', '2026-03-05', 2);
    await openScorecard(game);
    const rows = [...part(game, 'recent').querySelector('table').rows].map((row) =>
      [...row.cells].map(wordsIn).join(' '),
    );
    expect(rows).to.eql(['Hole 1 2 Total', 'Par 3 3 6', 'Strokes 3 4 7', 'Mulligans 1 0 1']);
    expect([...part(game, 'chart').querySelectorAll('dt')].map(wordsIn)).to.eql(['−2 to −1', '+1 to +2']);
    expect(figuresIn(game)).to.include({ 'Best round': '−1', 'Mean to par': 'E', 'Clean sheets': '1' });
  });

  it("counts a round's hints as it was first finished, though a cleaner finish from another device stands", async () => {
    const key = storeDaily('word-golf', '2026-03-05', 4);
    const first = JSON.parse(localStorage.getItem(key));
    const later = first.p + 1;
    localStorage.setItem(key, JSON.stringify({ ...first, w: [first.a, 2], p: later, x: [later, 3, 3, 3, 0] }));
    const game = await mount('word-golf');
    await openScorecard(game);
    expect(wordsIn(part(game, 'recent'))).to.include('2 hints');
    expect(figuresIn(game)).to.eql({ Played: '1' });
  });

  it('opens any past day from its calendar, and no day to come', async () => {
    setClock('2027-03-05T12:00');
    const game = await mount('word-golf');
    await openScorecard(game);
    expect(buttonNamed(game, '6 March 2027, Not played')).to.equal(undefined);
    await press(game, 'Previous year');
    await press(game, 'Previous month');
    expect(await nextPuzzle(game, () => press(game, '28 February 2026, Not played'))).to.include({
      seed: '2026-02-28',
    });
    expect(focusedIn(game)).not.to.equal(null);
  });

  it('opens no day where the site has chosen the puzzle', async () => {
    const game = await mount('word-golf', { seed: 'ours' });
    await openScorecard(game);
    expect(part(game, 'calendar').querySelectorAll('td button')).to.have.length(0);
  });

  it('closes with Escape, and gives the focus back', async () => {
    const game = await ladder();
    await openScorecard(game);
    expect(part(game, 'panel').contains(focusedIn(game))).to.equal(true);
    await sendKeys({ type: '1' });
    await sendKeys({ press: 'Escape' });
    expect([nameOf(focusedIn(game)), text(game, 'moves')]).to.eql(['Scorecard', '0']);
  });

  it("deletes both games' scores after asking, resets them, and leaves the page's keys", async () => {
    localStorage.setItem('theirs', 'kept');
    const cards = await ladder();
    const words = await mount('word-golf', { course: courseOf([PLAIN]) });
    await playMoves(cards, [0]);
    await playWords(words, ['TABLE']);
    await openScorecard(words);
    await press(words, 'Delete my scores');
    await press(words, 'Keep them');
    expect(localStorage.length).to.equal(3);
    await press(words, 'Delete my scores');
    await press(words, 'Yes, delete');
    expect([text(cards, 'moves'), text(words, 'strokes')]).to.eql(['0', '0 strokes']);
    expect(events('game-ready', cards)).to.have.length(2);
    cards.remove();
    expect({ ...localStorage }).to.eql({ theirs: 'kept' });
  });

  it('imports a file of version 1, twice to no further effect, and refuses any other with the reason', async () => {
    const game = await mount('word-golf', { seed: '2026-03-05' });
    await openScorecard(game);
    expect(await importText(game, file)).to.equal('Imported 4 games. Your scores are saved in this browser.');
    expect(await resultOf(game)).to.include({ strokes: 27, mulligans: 1, daily: true });
    const stored = { ...localStorage };
    await importText(game, file);
    expect(await importText(game, file.slice(0, 200))).to.equal(
      'Nothing was imported: the file is not JSON, or is cut short.',
    );
    expect({ ...localStorage }).to.eql(stored);
    expect(events('game-over')).to.eql([]);
  });

  it('says that an import will not last while storage is off', async () => {
    const game = await ladder({ storage: 'off' });
    await openScorecard(game);
    expect(await importText(game, file)).to.match(/^Imported 4 games.*will not last/);
  });

  it('offers the export as text, which Import takes', async () => {
    stub(HTMLAnchorElement.prototype, 'click', () => {});
    stub(HTMLInputElement.prototype, 'click', () => {});
    const game = await ladder();
    await playMoves(game, [0, 0]);
    await openScorecard(game);
    await press(game, 'Export');
    const { value } = all(game, 'textarea')[0];
    await press(game, 'Delete my scores');
    await press(game, 'Yes, delete');
    await press(game, 'Import');
    all(game, 'textarea')[0].value = value;
    await press(game, 'Import the text');
    expect([outcome(game), text(game, 'moves')]).to.eql([
      'Imported 1 game. Your scores are saved in this browser.',
      '2',
    ]);
  });

  it('deletes what is stored though consent has been withdrawn', async () => {
    const game = await ladder();
    await playMoves(game, [0]);
    game.storage = 'off';
    await openScorecard(game);
    await press(game, 'Delete my scores');
    await press(game, 'Yes, delete');
    expect([outcome(game), localStorage.length, text(game, 'moves')]).to.eql(['Your scores are deleted.', 0, '0']);
  });

  it("opens on this week's dailies, which can be shared", async () => {
    const copied = [];
    stub(navigator, 'clipboard', { writeText: async (shared) => copied.push(shared) });
    for (const [key, cards] of [
      ['sun:2027-02-28', 1],
      ['mon:2027-03-01', 0],
      ['wed:2027-03-03', 7],
    ]) {
      localStorage.setItem(
        `golf-games:solitaire:${key}`,
        JSON.stringify({ v: 1, r: 1, b: 1, p: 1, d: 1, a: 's', f: [1, cards, 9, 0, 0] }),
      );
    }
    setClock('2027-03-05T12:00');
    const game = await mount('golf-solitaire', { 'share-url': 'https://example.com/' });
    await openScorecard(game);
    expect([...part(game, 'week').rows[1].cells].map(wordsIn)).to.eql(['0', '', '7', '', '', '', '', '7']);
    await press(game, 'Share the week');
    expect(copied).to.eql([
      'Golf Solitaire · Week of 1 Mar 2027\n🟩⬜🟧⬜⬜⬜⬜\n7 cards left in 2 days\nhttps://example.com/',
    ]);
  });

  it('lists each recent game once, and opens those that the element can make, as its seed changes', async () => {
    const stored = { 'a#2': { p: 3, f: [1, 4, 9, 0, 0] }, a: { p: 2, f: [1, 0, 9, 0, 0] }, b: { p: 1 } };
    for (const [seed, fields] of Object.entries(stored)) {
      localStorage.setItem(`golf-games:solitaire:wed:${seed}`, JSON.stringify({ v: 1, r: 1, b: 1, a: 's', ...fields }));
    }
    const game = await mount('golf-solitaire', { seed: 'b' });
    const rows = () => [...part(game, 'recent').children].map(wordsIn);
    await openScorecard(game);
    expect(rows()).to.eql(['a · Deal 2 4 cards left', 'a Won', 'Resume b Unfinished, 35 cards left']);
    await nextPuzzle(game, () => (game.seed = 'a'));
    expect(rows()).to.eql(['Open a · Deal 2 4 cards left', 'Open a Won', 'b Unfinished, 35 cards left']);
    expect(await nextPuzzle(game, () => press(game, 'Open a'))).to.include({ seed: 'a' });
  });

  it("opens a game that is stored under a text that reads as the element's date", async () => {
    localStorage.setItem('golf-games:solitaire:wed:9 avril 2027', JSON.stringify({ v: 1, r: 1, b: 1, p: 1, a: 's' }));
    const game = await mount('golf-solitaire', { seed: '9 avril 2027' });
    expect(events('game-ready')[0]).to.include({ seed: '2027-04-09', weekday: 'friday' });
    await openScorecard(game);
    const opened = await nextPuzzle(game, () => press(game, 'Resume 9 avril 2027'));
    expect(opened).to.include({ seed: '9 avril 2027', weekday: 'wednesday' });
  });
});

describe('storage', () => {
  it('that is off is never touched, and switching it on keeps the game so far', async () => {
    let touches = 0;
    const { get } = Object.getOwnPropertyDescriptor(window, 'localStorage');
    stub(window, 'localStorage', null);
    Object.defineProperty(window, 'localStorage', { get: () => ++touches && get.call(window) });
    const game = await ladder({ storage: 'off' });
    await playMoves(game, [0, 0]);
    await totals(game);
    expect(touches).to.equal(0);
    game.storage = 'on';
    await settle(game);
    expect(text(await ladder(), 'moves')).to.equal('2');
  });

  it('that is switched off is not touched again, though the game is removed in the same task', async () => {
    const game = await ladder();
    await playMoves(game, [0, 0]);
    let touches = 0;
    for (const method of ['getItem', 'setItem']) stub(Storage.prototype, method, () => touches++);
    game.storage = 'off';
    game.remove();
    expect([text(await ladder({ storage: 'off' }), 'moves'), touches]).to.eql(['2', 0]);
  });

  it('that is switched on brings back the game that was stored', async () => {
    const first = await ladder();
    await playMoves(first, [0, 0, 0]);
    first.remove();
    const game = await ladder({ storage: '' });
    expect(text(game, 'moves')).to.equal('0');
    game.setAttribute('storage', 'on');
    await until(() => text(game, 'moves') === '3');
  });

  it('that is full keeps the last good save, and the game says so once and plays on', async () => {
    const game = await ladder();
    await playMoves(game, [0]);
    const stored = { ...localStorage };
    stub(Storage.prototype, 'setItem', () => {
      throw new DOMException('Full', 'QuotaExceededError');
    });
    await playMoves(game, [0]);
    expect(text(game, 'message')).to.include('Cannot save');
    await playMoves(game, LADDER_WIN.slice(2));
    expect([(await resultOf(game)).won, events('game-error').map(({ source }) => source)]).to.eql([true, ['storage']]);
    expect({ ...localStorage }).to.eql(stored);
  });

  for (const damage of ['{"v":1,"r":', '{"v":2}', '{"v":1,"r":1,"b":1,"p":1,"a":"","f":[1,0,9e12,0,0]}']) {
    it(`that holds ${damage} keeps it, and it costs no other record`, async () => {
      const other = await ladder();
      await playMoves(other, ALL_TURNS);
      other.remove();
      localStorage.setItem('golf-games:solitaire:wed:a', damage);
      const game = await mount('golf-solitaire', { seed: 'a' });
      await playMoves(game, ['stock', 'stock']);
      expect([text(game, 'moves'), events('game-error').length]).to.eql(['2', 1]);
      expect((await totals(game)).Played).to.equal('1');
      game.remove();
      expect(localStorage.getItem('golf-games:solitaire:wed:a')).to.equal(damage);
    });
  }

  it('that names a puzzle in markup shows it as text', async () => {
    localStorage.setItem('golf-games:solitaire:wed:<img src=x>', '{"v":1,"r":1,"b":1,"p":1,"a":"s"}');
    const game = await mount('golf-solitaire');
    await openScorecard(game);
    expect([!!buttonNamed(game, 'Resume <img src=x>'), all(game, 'img')]).to.eql([true, []]);
  });
});
