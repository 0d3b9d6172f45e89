import { type TemplateResult, html, nothing } from 'lit';
import type { TextKey } from '../../../locales/english.js';
import type { Texts } from '../../../locales/texts.js';
import type { Help } from '../../../play/game.js';
import { type Side, type Verdict, verdictOn } from '../../../play/rival.js';

const SENTENCES: Record<Verdict, TextKey> = {
  won: 'verdictWon',
  lost: 'verdictLost',
  tied: 'verdictTied',
  'won-on-help': 'verdictWonOnHelp',
  'lost-on-help': 'verdictLostOnHelp',
};

export interface Match {
  yours: Side;
  theirs: Side;
  /** The finish on screen is not the one that counts. */
  repeat: boolean;
  helpInWords(help: Help, texts: Texts): string[];
}

/** Who has won a challenge, and with what help, if either side took any. */
export function renderVerdict({ yours, theirs, repeat, helpInWords }: Match, texts: Texts): TemplateResult {
  const { say } = texts;
  const [yourHelp, theirHelp] = [yours, theirs].map(({ help }) => help && helpInWords(help, texts).join(', '));
  const notes = repeat ? [say('firstFinishCounts')] : [];
  if (yourHelp || theirHelp) {
    notes.push(say('yourHelp', { help: yourHelp || say('noHelp') }));
    if (theirHelp !== null) notes.push(say('friendsHelp', { help: theirHelp || say('noHelp') }));
  }
  const sentence = say(SENTENCES[verdictOn(yours, theirs)], { yours: yours.score, theirs: theirs.score });
  return html`<p class="match" part="verdict">
    <b .textContent=${sentence}></b>
    ${notes.length > 0 ? html`<span class="small" .textContent=${notes.join(' ')}></span>` : nothing}
  </p>`;
}
