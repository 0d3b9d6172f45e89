// Word Golf without its rare words, which the entry of that name would bring along.
import '../golf-scorecard.js';
import { soon } from '../elements/ui/slices.js';
import { lexiconOf } from '../elements/word-golf/lexicons.js';
import { WordGolf } from '../elements/word-golf/word-golf.js';
import { readLink } from '../play/links.js';
import { readSettings } from '../play/settings.js';
import { fetchData } from './fetch-data.js';
import { startGame } from './start.js';

const codeOf = (element: HTMLElement): string =>
  readSettings({ words: (element as { words?: unknown }).words ?? element.getAttribute('words') }).words ?? 'en';

function fetchRareWords(element: HTMLElement): void {
  if (codeOf(element) === 'en' && !lexiconOf('en')?.hasRareWords) void fetchData('words-en-rare', element);
}

async function fetchWords(element: HTMLElement): Promise<void> {
  // A challenge is checked word by word.
  if (readLink(location.hash, 'word-golf')?.beat) fetchRareWords(element);
  const code = codeOf(element);
  if (!lexiconOf(code)) await fetchData(`words-${code}`, element);
}

/** Is drawn only once the words that it is set to have come or failed, so that it calls none missing that are on their way. */
class FetchingWordGolf extends WordGolf {
  protected override async scheduleUpdate(): Promise<void> {
    const code = codeOf(this);
    await fetchWords(this);
    // The first render's task of its own comes before the check, since `words` may be set meanwhile.
    if (!this.hasUpdated) await new Promise<void>(soon);
    return code === codeOf(this) ? this.performUpdate() : this.scheduleUpdate();
  }
}

export function start(standIn: HTMLElement): Promise<void> {
  for (const type of ['pointerdown', 'focusin'])
    standIn.addEventListener(type, () => fetchRareWords(standIn), { capture: true });
  return startGame(standIn, FetchingWordGolf, fetchWords(standIn));
}
