import { expect } from '@open-wc/testing';
import { LADDER, LADDER_WIN, PLAIN, PLAIN_ROUTE, courseOf } from '../support/samples.js';
import {
  all,
  events,
  mount,
  nextPuzzle,
  playMoves,
  playWords,
  press,
  resultOf,
  setClock,
  stub,
  text,
  until,
  winningMoves,
} from './page.js';

const address = { 'share-url': 'https://example.com/Puzzles' };

async function finished() {
  const game = await mount('golf-solitaire', { deal: LADDER, ...address });
  await playMoves(game, LADDER_WIN);
  await resultOf(game);
  return game;
}

function stubClipboard() {
  const copied = [];
  stub(navigator, 'clipboard', { writeText: async (shared) => copied.push(shared) });
  return copied;
}

function beAPhone(share) {
  const { matchMedia } = window;
  stub(window, 'matchMedia', (query) => (query.includes('coarse') ? { matches: true } : matchMedia(query)));
  stub(navigator, 'share', share);
}

describe('the share text', () => {
  it("of today's deal names it in its link, as does that of the next deal", async () => {
    setClock('2027-03-05T12:00');
    const game = await mount('golf-solitaire', address);
    await playMoves(game, winningMoves(game));
    const lines = (await resultOf(game)).shareText.split('\n');
    expect([lines[0], ...lines.slice(-2)]).to.eql([
      'Golf Solitaire · 5 Mar 2027',
      'Streak: 1 day',
      'https://example.com/Puzzles#golf-solitaire=2027-03-05&weekday=friday',
    ]);
    await nextPuzzle(game, () => press(game, 'New game'));
    await playMoves(game, winningMoves(game));
    const { deal, shareText } = await resultOf(game);

    localStorage.clear();
    history.replaceState(null, '', new URL(shareText.split('\n').at(-1)).hash);
    const friend = await mount('golf-solitaire', { storage: 'off' });
    await playMoves(friend, winningMoves(friend));
    expect((await resultOf(friend)).deal).to.eql(deal);
  });

  it("of a round gives no word away, and links to the page's canonical address", async () => {
    const link = Object.assign(document.createElement('link'), { rel: 'canonical', href: 'https://example.com/a' });
    const game = await mount('word-golf', { course: courseOf([PLAIN]) });
    game.append(link);
    await playWords(game, PLAIN_ROUTE);
    expect((await resultOf(game)).shareText).to.equal(
      'Word Golf\n3 strokes (E) · The computer’s best: 2\n🟩🟩🟩⛳ Par\nClean sheet\nhttps://example.com/a',
    );
  });

  it("keeps the page's own route in front, also beside a canonical address", async () => {
    history.replaceState(null, '', '#/puzzles');
    const game = await mount('golf-solitaire', { seed: 'a' });
    game.append(Object.assign(document.createElement('link'), { rel: 'canonical', href: 'https://example.com/a' }));
    await playMoves(game, winningMoves(game));
    expect((await resultOf(game)).shareText).to.include(
      '\nhttps://example.com/a#/puzzles?golf-solitaire=a&weekday=wednesday',
    );
  });

  it("carries nothing that tracks the sender, but keeps a campaign that the site's share-url names", async () => {
    const { href, origin, pathname } = location;
    const links = [];
    for (const attributes of [{}, { 'share-url': 'https://example.com/?utm_source=share' }]) {
      const game = await mount('golf-solitaire', { deal: LADDER, storage: 'off', ...attributes });
      history.replaceState(null, '', '?fbclid=abc&p=7&utm_source=letter');
      await playMoves(game, LADDER_WIN);
      links.push((await resultOf(game)).shareText.split('\n').at(-1));
      history.replaceState(null, '', href);
      game.remove();
      Reflect.deleteProperty(window, Symbol.for('golf-games:memory'));
    }
    expect(links).to.eql([`${origin}${pathname}?p=7`, 'https://example.com/?utm_source=share']);
  });

  it('has no line that a link has put there', async () => {
    history.replaceState(null, '', '#golf-solitaire=x%0Aany+line');
    const game = await mount('golf-solitaire');
    await playMoves(game, winningMoves(game));
    expect((await resultOf(game)).shareText).to.match(/^Golf Solitaire · x any line\n/);
  });
});

describe('Share', () => {
  it('copies the text on a desktop', async () => {
    const copied = stubClipboard();
    const game = await finished();
    await press(game, 'Share');
    await until(() => text(game, 'message').includes('copied'));
    expect([copied, events('game-share')]).to.eql([[game.result.shareText], events('game-ready')]);
  });

  for (const [ending, share, copies, shares] of [
    ['is used', async () => {}, 0, 1],
    ['is cancelled', () => Promise.reject(new DOMException('', 'AbortError')), 0, 0],
    ['is open already', () => Promise.reject(new DOMException('', 'InvalidStateError')), 0, 0],
    ['is refused', () => Promise.reject(new DOMException('', 'NotAllowedError')), 1, 1],
  ]) {
    it(`opens the share sheet on a phone, and copies ${copies} times if that ${ending}`, async () => {
      const copied = stubClipboard();
      const offered = [];
      beAPhone((offer) => offered.push(offer.text) && share());
      const game = await finished();
      await press(game, 'Share');
      expect([offered, copied.length, events('game-share').length]).to.eql([[game.result.shareText], copies, shares]);
      expect(all(game, 'textarea')).to.eql([]);
    });
  }

  it('shows the text to copy when nothing else works', async () => {
    stub(navigator, 'clipboard', undefined);
    stub(document, 'execCommand', () => false);
    const game = await finished();
    await press(game, 'Share');
    const [field] = all(game, 'textarea');
    expect(field.value.slice(field.selectionStart, field.selectionEnd)).to.equal(game.result.shareText);
    expect([text(game, 'message'), events('game-share')]).to.eql(['Copy this text to share it.', []]);
  });
});
