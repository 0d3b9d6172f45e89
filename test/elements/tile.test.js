import { expect, fixtureSync } from '@open-wc/testing';
import { ALL_TURNS, LADDER } from '../support/samples.js';
import { events, mount, part, playMoves, resultOf, setClock, setHidden, stopClock, text, until } from './page.js';
import { hearFromOtherTab, show, storeDaily, storeRun } from './scores.js';

const streakOf = (tile) => part(tile, 'streak')?.ariaLabel;
const linesOf = (tile) => ['title', 'dateline', 'state'].map((name) => text(tile, name));

describe('a tile', () => {
  beforeEach(() => stopClock('2027-03-05T15:00'));

  it('links to its game, under its name and number', async () => {
    const tile = await show('<golf-tile game="word-golf" href="/puzzles?a=1" since="2027-03-01"></golf-tile>');
    expect(linesOf(tile)).to.eql(['Word Golf', 'No. 5 · 5 Mar', 'Play']);
    expect([part(tile, 'link').getAttribute('href'), streakOf(tile)]).to.eql(['/puzzles?a=1', undefined]);
    await expect(tile).to.be.accessible();
  });

  it('follows play in another tab, from Play to Continue to the score and a longer streak', async () => {
    storeRun('word-golf', '2027-03-04', [3, 3]);
    storeDaily('golf-solitaire', '2027-03-05', 0);
    const tile = await show('<golf-tile game="word-golf" href="/"></golf-tile>');
    expect([text(tile, 'state'), streakOf(tile)]).to.eql(['Play', 'Streak: 2 days']);
    hearFromOtherTab(storeDaily('word-golf', '2027-03-05'));
    await until(() => text(tile, 'state') === 'Continue');
    hearFromOtherTab(storeDaily('word-golf', '2027-03-05', 2));
    await until(() => text(tile, 'state') === '1 under par');
    expect(streakOf(tile)).to.equal('Streak: 3 days');
  });

  it("turns to the new day at its zone's midnight, and after a sleep", async () => {
    storeDaily('golf-solitaire', '2027-03-05', 0);
    stopClock('2027-03-05T14:59:59.950Z');
    const tile = await show('<golf-tile game="golf-solitaire" timezone="Asia/Tokyo" since="2027-03-01"></golf-tile>');
    expect(linesOf(tile).slice(1)).to.eql(['No. 5 · 5 Mar', 'Won']);
    stopClock('2027-03-05T15:00Z');
    await until(() => text(tile, 'state') === 'Play');
    expect([text(tile, 'dateline'), streakOf(tile)]).to.eql(['No. 6 · 6 Mar', 'Streak: 1 day']);
    stopClock('2027-03-09T03:00Z');
    setHidden(false);
    await until(() => !streakOf(tile));
  });

  it('shows stored scores only while it has consent', async () => {
    storeDaily('golf-solitaire', '2027-03-05', 4);
    const tile = await show('<golf-tile game="golf-solitaire" storage="off"></golf-tile>');
    const stateWith = async (storage) => {
      await Object.assign(tile, { storage }).updateComplete;
      return text(tile, 'state');
    };
    expect([await stateWith('off'), await stateWith('on'), await stateWith('')]).to.eql([
      'Play',
      '4 cards left',
      'Play',
    ]);
  });

  for (const [width, height] of [
    [140, 226],
    [321, 226],
    [322, 106],
    [880, 106],
  ]) {
    it(`${width} px wide is ${height} px high whatever it says, and holds all of it`, async () => {
      const tile = await show(
        `<golf-tile game="golf-solitaire" since="2017-01-01" style="width:${width}px"></golf-tile>`,
      );
      const before = tile.offsetHeight;
      storeRun('golf-solitaire', '2027-03-04', [1, 2]);
      hearFromOtherTab(storeDaily('golf-solitaire', '2027-03-05', 35));
      await until(() => streakOf(tile));
      const { scrollWidth, clientWidth, scrollHeight, clientHeight } = part(tile, 'link');
      expect([before, tile.offsetHeight, scrollWidth, scrollHeight]).to.eql([
        height,
        height,
        clientWidth,
        clientHeight,
      ]);
    });
  }

  for (const layout of ['display:grid; grid-template-columns:1fr 1fr', 'display:flex']) {
    it(`keeps its size beside something taller, under ${layout}`, async () => {
      const row = fixtureSync(`<div style="width:760px; ${layout}">
        <golf-tile game="word-golf" style="width:140px"></golf-tile>
        <golf-tile game="word-golf" style="width:322px"></golf-tile>
        <p style="height:500px"></p>
      </div>`);
      const tiles = [...row.querySelectorAll('golf-tile')];
      await Promise.all(tiles.map((tile) => tile.updateComplete));
      const sizes = tiles.map((tile) => `${tile.offsetWidth} by ${tile.offsetHeight}`);
      expect(sizes).to.eql(['140 by 226', '322 by 106']);
    });
  }

  it('takes the room that a block would when it is given no width, and shares a flex row', async () => {
    const widthsIn = async (layout) => {
      const tile = '<golf-tile game="word-golf" style="margin:10px"></golf-tile>';
      const tiles = [...fixtureSync(`<div style="width:760px; ${layout}">${tile}${tile}</div>`).children];
      await Promise.all(tiles.map((each) => each.updateComplete));
      return tiles.map((each) => each.offsetWidth);
    };
    for (const layout of [
      '',
      'display:grid; place-items:center',
      'display:flex; flex-flow:column; align-items:start',
    ]) {
      expect(await widthsIn(layout), layout).to.eql([740, 740]);
    }
    expect(await widthsIn('display:flex')).to.eql([360, 360]);
  });

  it('fills a height that it is given, as in the frame', async () => {
    const tile = await show('<golf-tile game="word-golf" style="height:150px"></golf-tile>');
    expect(part(tile, 'frame').offsetHeight).to.equal(150);
  });

  it('breaks its dateline between the number and the date', async () => {
    stopClock('2027-09-22T15:00');
    const tile = await show('<golf-tile game="word-golf" lang="en-US" since="2020-01-01"></golf-tile>');
    const dateline = part(tile, 'dateline');
    const pieces = [...dateline.children];
    // That is too narrow by the space between them, in any font.
    dateline.style.width = `${pieces[0].offsetWidth + pieces[1].offsetWidth - 2}px`;
    const { height } = dateline.getBoundingClientRect();
    expect(pieces.map((piece) => [piece.textContent, piece.getBoundingClientRect().height * 2])).to.eql([
      ['No. 2,822 ·', height],
      ['Sep 22', height],
    ]);
  });

  it('shows the English daily for words that are no code, and names only a language that has a name', async () => {
    storeDaily('word-golf', '2027-03-05', 3);
    const linesIn = async (words) => linesOf(await show(`<golf-tile game="word-golf" words="${words}"></golf-tile>`));
    expect(await linesIn('Spanish')).to.eql(['Word Golf', 'Fri 5 Mar', 'Level par']);
    expect(await linesIn('es')).to.eql(['Word Golf', 'Fri 5 Mar · Spanish', 'Play']);
    expect(await linesIn('zz')).to.eql(['Word Golf', 'Fri 5 Mar', 'Play']);
    expect(events('game-error').map(({ source }) => source)).to.eql(['words']);
  });

  it("reports each bad value once, follows no script's address, and keeps a site's text as text", async () => {
    const tile = await show(
      `<golf-tile game=" Word-Golf " href="javascript:alert(1)" timezone="Mars" labels='{"title":"A < B","nope":"x"}'></golf-tile>`,
    );
    await Object.assign(tile, { theme: 'dark' }).updateComplete;
    expect(events('game-error').map(({ source }) => source)).to.have.members(['href', 'timezone', 'labels']);
    expect([text(tile, 'title'), part(tile, 'link').hasAttribute('href')]).to.eql(['A < B', false]);
  });

  it('says which games there are, when it is told of none of them', async () => {
    const tile = await show('<golf-tile game="chess"></golf-tile>');
    expect(text(tile, 'frame')).to.equal('game: "chess" is not known. Use golf-solitaire or word-golf.');
  });
});

describe("a tile in a game's result", () => {
  const SETTINGS = { deal: LADDER, timezone: 'Asia/Tokyo', theme: 'dark', since: '2027-03-01' };
  const LABELS = { title: 'Patience', tilePlay: 'Go', 'golf-solitaire': { tilePlay: 'Deal' } };

  async function tileIn(game, attributes) {
    game.insertAdjacentHTML('beforeend', `<golf-tile slot="result" ${attributes}></golf-tile>`);
    await game.lastElementChild.updateComplete;
    return game.lastElementChild;
  }
  const schemeOf = (tile) => getComputedStyle(part(tile, 'frame')).colorScheme;

  beforeEach(() => setClock('2027-03-05T20:00Z'));

  it("takes the zone, the theme and the shared wording, and not the other game's number or title", async () => {
    const game = await mount('golf-solitaire', { ...SETTINGS, labels: JSON.stringify(LABELS) });
    const [other, same] = [await tileIn(game, 'game="word-golf"'), await tileIn(game, '')];
    await playMoves(game, ALL_TURNS);
    await resultOf(game);
    expect([...linesOf(other), schemeOf(other)]).to.eql(['Word Golf', 'Sat 6 Mar', 'Go', 'dark']);
    expect(linesOf(same)).to.eql(['Patience', 'No. 6 · 6 Mar', 'Deal']);
    await Object.assign(game, { labels: { 'word-golf': { title: 'Links' } } }).updateComplete;
    await until(() => text(other, 'title') === 'Links');
    expect(events('game-error')).to.eql([]);
  });

  it('lets its own attributes win', async () => {
    const game = await mount('golf-solitaire', { ...SETTINGS, labels: JSON.stringify(LABELS) });
    const tile = await tileIn(game, `timezone="UTC" theme="light" since="2027-03-04" labels='{"tilePlay":"Now"}'`);
    await playMoves(game, ALL_TURNS);
    await resultOf(game);
    expect([...linesOf(tile), schemeOf(tile)]).to.eql(['Patience', 'No. 2 · 5 Mar', 'Now', 'light']);
  });

  it("follows the game's consent, and nothing of the game's once it has left", async () => {
    storeDaily('word-golf', '2027-03-06', 3);
    const game = await mount('golf-solitaire', { ...SETTINGS, storage: 'off' });
    const tile = await tileIn(game, 'game="word-golf"');
    expect(text(tile, 'state')).to.equal('Play');
    game.storage = 'on';
    await until(() => text(tile, 'state') === 'Level par');
    game.after(tile);
    await until(() => schemeOf(tile) !== 'dark');
  });

  it('touches no storage while the game is not defined, and takes its settings once it is', async () => {
    const frame = fixtureSync('<iframe></iframe>');
    frame.srcdoc = `<word-golf storage="off" theme="dark"><golf-tile slot="result"></golf-tile></word-golf>
      <script>Object.defineProperty(window, 'localStorage', { get: () => (window.touched = true) })</script>
      <script type="module" src="/src/golf-scorecard.ts"></script>`;
    await until(() => frame.contentDocument.querySelector('golf-tile')?.hasUpdated);
    const tile = frame.contentDocument.querySelector('golf-tile');
    expect(text(tile, 'title')).to.equal('Word Golf');
    await frame.contentWindow.eval('import("/src/word-golf.ts")');
    await until(() => part(tile, 'frame').matches('.dark'));
    expect(frame.contentWindow.touched).to.equal(undefined);
  });
});
