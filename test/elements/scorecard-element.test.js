import { expect, fixtureSync } from '@open-wc/testing';
import { sendKeys, sendMouse } from '@web/test-runner-commands';
import { ALL_TURNS, LADDER } from '../support/samples.js';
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
  openScorecard,
  part,
  parts,
  playMoves,
  press,
  resultOf,
  setClock,
  settle,
  stub,
  text,
  until,
  wordsIn,
} from './page.js';
import { dayNamed, figuresIn, hearFromOtherTab, show, storeDaily, storeRun } from './scores.js';

const scorecard = (more = '') => show(`<golf-scorecard game="golf-solitaire" ${more}></golf-scorecard>`);
const headingsIn = (element) => all(element, 'h3').map(wordsIn);

/** Ends a game of solitaire at once, by giving up the stock and playing whatever then fits. */
async function lose(game) {
  await playMoves(game, ALL_TURNS);
  await playMoves(game, Array(10).fill([0, 1, 2, 3, 4, 5, 6]).flat());
  await resultOf(game);
}

beforeEach(() => setClock('2027-03-05T15:00'));

describe('a scorecard on its own', () => {
  it('shows the totals, the week and the calendar, and follows another tab', async () => {
    storeRun('golf-solitaire', '2027-03-04', [0, 7, 0]);
    const card = await scorecard('href="/puzzles"');
    expect(figuresIn(card)).to.eql({
      Played: '3',
      'Current streak': '3',
      'Longest streak': '3',
      Wins: '2',
      'Won first time': '2',
      'Mean cards left': '2.3',
    });
    hearFromOtherTab(storeDaily('golf-solitaire', '2027-03-05', 2));
    await until(() => figuresIn(card).Played === '4');
    expect([...part(card, 'week').rows[1].cells].map(wordsIn)).to.eql(['', '0', '7', '0', '2', '', '', '9']);
    expect(dayNamed(card, '5 March 2027').ariaLabel).to.equal('5 March 2027, Daily finished');
    await expect(card).to.be.accessible();
  });

  it('links its days and games to their puzzles at href, and to nothing without one', async () => {
    storeDaily('golf-solitaire', '2027-03-03');
    const card = await scorecard('href="/play#/games" since="2027-03-02"');
    const link = '/play#/games?golf-solitaire=2027-03-03&weekday=wednesday';
    expect([dayNamed(card, '3 March 2027'), part(card, 'link-button')].map((a) => a.getAttribute('href'))).to.eql([
      link,
      link,
    ]);
    expect(parts(card, 'day')).to.have.length(4);
    card.removeAttribute('href');
    await card.updateComplete;
    expect(all(card, 'a, td button, li button')).to.eql([]);
  });

  it('locks the days before its archive, but for those that were played, until the limit is lifted', async () => {
    storeDaily('golf-solitaire', '2027-03-01', 0);
    const card = await scorecard('view="archive" href="/play" archive="2"');
    const locked = () => parts(card, 'day').filter(({ ariaLabel }) => ariaLabel.endsWith('Locked'));
    expect(locked().map((day) => day.getAttribute('href'))).to.eql(['/play#golf-solitaire=2027-03-02&weekday=tuesday']);
    card.removeAttribute('archive');
    await card.updateComplete;
    expect(locked()).to.eql([]);
  });

  it('shares the week with its href', async () => {
    const copied = [];
    stub(navigator, 'clipboard', { writeText: async (shared) => copied.push(shared) });
    storeRun('golf-solitaire', '2027-03-04', [0, 7]);
    await press(await scorecard('href="/puzzles"'), 'Share the week');
    expect(copied[0].split('\n').at(-1)).to.equal(`${location.origin}/puzzles`);
  });

  it('says nothing of a week, a mean, a best or a count of none after one game', async () => {
    storeDaily('golf-solitaire', '2027-03-05', 4);
    const card = await scorecard();
    expect(figuresIn(card)).to.eql({ Played: '1', 'Current streak': '1' });
    expect(headingsIn(card)).to.eql(['This week', 'Recent games', 'March 2027', 'Keep your scores']);
    expect(text(card, 'scorecard')).not.to.match(/Best|in 1 day|Share/);
  });

  it('has no row of zeros in its chart, its times or a golf card, and names a best week that is over', async () => {
    storeRun('golf-solitaire', '2027-02-24', [0, 0, 12]);
    storeDaily('word-golf', '2027-03-05', 4);
    const card = await scorecard();
    expect([...part(card, 'chart').children].map(wordsIn)).to.eql(['Won', '2', '10–14', '1']);
    expect(text(card, 'scorecard'))
      .to.include('Best week: 12 cards left in 3 days')
      .and.not.match(/0 (hints|undos)/);
    await Object.assign(card, { game: 'word-golf' }).updateComplete;
    expect([...part(card, 'golf-card').rows].map(({ cells }) => wordsIn(cells[0]))).to.eql(['Hole', 'Par', 'Strokes']);
  });

  it('draws this week before it has read years of records, and no total until it has', async () => {
    storeRun('golf-solitaire', '2027-03-05', Array(800).fill(1));
    const card = fixtureSync('<golf-scorecard game="golf-solitaire"></golf-scorecard>');
    await card.updateComplete;
    expect([wordsIn(part(card, 'week').rows[1].cells[7]), figuresIn(card)]).to.eql(['5', {}]);
    await until(() => figuresIn(card).Played);
    expect(figuresIn(card)).to.include({ Played: '800', 'Current streak': '800' });
  });

  it('holds all of its text at twice the size in 280 px, where only a card scrolls sideways', async () => {
    fixtureSync('<style>golf-scorecard::part(frame) { font-size: 32px }</style>');
    storeRun('word-golf', '2027-03-05', [2, 3, 14, 4]);
    const card = await show('<golf-scorecard game="word-golf" href="/" style="width: 280px"></golf-scorecard>');
    const texts = all(card, 'h3, dt, dd, p, th, .button').filter((each) => each.textContent.trim());
    const sizes = texts.map((each) => parseFloat(getComputedStyle(each).fontSize));
    const { right } = card.getBoundingClientRect();
    const spills = (each) => each.getBoundingClientRect().right > right || each.scrollWidth > each.clientWidth + 1;
    expect(Math.min(...sizes)).to.be.at.least(24);
    expect(texts.filter((each) => !each.closest('.sideways') && spills(each)).map(wordsIn)).to.eql([]);
  });

  it('keeps the focus when the button that had it goes', async () => {
    const card = await scorecard();
    await press(card, 'Delete my scores');
    expect(nameOf(focusedIn(card))).to.equal('Keep them');
    await press(card, 'Keep them');
    expect(focusedIn(card)).to.equal(part(card, 'scorecard'));
  });
});

describe('a scorecard in a game', () => {
  it("is styled by the game's parts, and inherits from its panel", async () => {
    fixtureSync(`<style>
      golf-solitaire::part(week), golf-solitaire::part(button), golf-solitaire::part(calendar) { opacity: 0.5 }
      golf-solitaire::part(panel) { color: rgb(1, 2, 3) }
    </style>`);
    const game = await mount('golf-solitaire');
    await openScorecard(game);
    const styles = [part(game, 'week'), part(game, 'calendar'), buttonNamed(game, 'Export')].map((each) =>
      getComputedStyle(each),
    );
    expect(styles.map(({ opacity, color }) => `${opacity} ${color}`)).to.eql(Array(3).fill('0.5 rgb(1, 2, 3)'));
  });

  for (const [where, open] of [
    ['alone', () => scorecard()],
    ['in a panel', () => mount('golf-solitaire').then((game) => openScorecard(game).then(() => game))],
  ]) {
    it(`${where}, takes a double click on Export for one`, async () => {
      let downloads = 0;
      stub(HTMLAnchorElement.prototype, 'click', () => downloads++);
      const host = await open();
      buttonNamed(host, 'Export').scrollIntoView({ block: 'center' });
      await newGesture();
      // Export scrolls its text into view, which would move the button from under the pointer.
      stub(Element.prototype, 'scrollIntoView', () => {});
      const clock = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp').get.call(new Event('now'));
      stub(Event.prototype, 'timeStamp', clock + 1000);
      const position = middleOf(buttonNamed(host, 'Export'));
      await sendMouse({ type: 'click', position });
      await sendMouse({ type: 'click', position });
      expect(downloads).to.equal(1);
    });
  }

  it("in the result has the game's wording, opens a day in the game, and leaves it the focus", async () => {
    const game = await mount('golf-solitaire', { labels: '{"thisWeek":"So far"}' });
    game.innerHTML = '<div slot="result"><golf-scorecard></golf-scorecard></div>';
    const card = game.querySelector('golf-scorecard');
    await lose(game);
    expect([headingsIn(card)[0], figuresIn(card).Played]).to.eql(['So far', '1']);
    expect(await nextPuzzle(game, () => click(dayNamed(card, '2 March 2027')))).to.include({ seed: '2027-03-02' });
    expect(focusedIn(game)).not.to.equal(null);
  });

  it("goes by the game's schedule", async () => {
    const schedule = JSON.stringify({ '2027-03-05': { deal: LADDER, subtitle: 'The Ladder' } });
    const game = await mount('golf-solitaire', { schedule });
    await playMoves(game, [0]);
    await press(game, 'Archive');
    await nextPuzzle(game, () => press(game, '4 March 2027, Not played'));
    await openScorecard(game);
    expect(await nextPuzzle(game, () => press(game, 'Resume The Ladder · 5 Mar 2027'))).to.include({
      day: '2027-03-05',
    });
  });

  it('is styled when its game has moved to another document, whether it was open or not', async () => {
    const game = await mount('golf-solitaire');
    await openScorecard(game);
    const frame = fixtureSync('<iframe></iframe>');
    frame.contentDocument.body.append(game);
    const isStyled = () => part(game, 'week') && getComputedStyle(part(game, 'week')).borderCollapse === 'collapse';
    await until(isStyled);
    buttonNamed(game, 'Close').click();
    await settle(game);
    buttonNamed(game, 'Scorecard').click();
    await until(isStyled);
  });
});

describe('the archive', () => {
  const isOpen = (game) => !!part(game, 'panel') && wordsIn(all(game, 'h2')[0]) === 'Archive';

  it('is one tap from the masthead and from a result, and is the calendar alone', async () => {
    const game = await mount('golf-solitaire');
    await press(game, 'Archive');
    expect([isOpen(game), !!part(game, 'calendar'), !!part(game, 'week')]).to.eql([true, true, false]);
    await sendKeys({ press: 'Escape' });
    await lose(game);
    const link = [...part(game, 'result').querySelectorAll('button')].find((each) => nameOf(each) === 'Archive');
    await click(link);
    expect(await nextPuzzle(game, () => press(game, '1 March 2027, Not played'))).to.include({ seed: '2027-03-01' });
    expect(isOpen(game)).to.equal(false);
  });

  it('is not offered where the site has chosen the puzzle', async () => {
    const game = await mount('golf-solitaire', { deal: LADDER });
    await lose(game);
    expect(buttonNamed(game, 'Archive')).to.equal(undefined);
  });

  for (const panel of ['Archive', 'Scorecard']) {
    it(`stays open under ${panel} at a locked day, names it, and shows the site's offer`, async () => {
      const game = await mount('word-golf', { archive: '1' });
      game.innerHTML = '<a slot="locked" href="/join">Subscribe</a>';
      await press(game, panel);
      await press(game, '2 March 2027, Locked');
      await settle(game);
      const notice = part(game, 'panel').querySelector('[part~="notice"]');
      expect(wordsIn(notice)).to.equal('The puzzle of 2 March 2027 is locked.');
      expect(notice.contains(game.firstElementChild.assignedSlot)).to.equal(true);
      expect(focusedIn(game)).to.equal(dayNamed(game, '2 March 2027'));
      expect(events('game-locked').map(({ day }) => day)).to.eql(['2027-03-02']);
      expect(await nextPuzzle(game, () => game.removeAttribute('archive'))).to.include({ day: '2027-03-02' });
      expect(part(game, 'panel')).to.equal(undefined);
    });
  }
});
