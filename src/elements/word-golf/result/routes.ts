import { type TemplateResult, html, nothing } from 'lit';
import type { Routes } from '../../../engine/word-golf/advice.js';
import type { WordLanguage } from '../../../engine/word-golf/language.js';
import { type PlayedHole, positionOn, strokesOn } from '../../../engine/word-golf/round.js';
import type { Texts } from '../../../locales/texts.js';
import { ICONS, icon } from '../../ui/icons.js';

/** An arrow ends every word but the last, so a line that is not the chain's end does not look it. */
export function renderChain(words: readonly string[], { code }: WordLanguage): TemplateResult {
  const last = words.length - 1;
  return html`<dd lang=${code} translate="no">
    ${words.map((word, i) => html`<span>${word}${i < last ? icon(ICONS.forward) : nothing}</span> `)}
  </dd>`;
}

/** The player's words beside a friend's and the routes to study. `routes` is undefined while they are being found. */
export function renderRoutes(
  played: PlayedHole,
  routes: Routes | undefined,
  friend: PlayedHole | undefined,
  texts: Texts,
): TemplateResult {
  const { say } = texts;
  const { par, shortest, themed } = routes ?? {};
  const isPlayed = (route?: string[] | null): boolean => `${route}` === `${played.words}`;
  const entry = (label: string, words: string[]): TemplateResult =>
    html`<dt class="small">${label}</dt>
      ${renderChain(words, positionOn(played).lexicon.language)}`;
  const news = (label: string, route?: string[] | null): unknown =>
    route && !isPlayed(route) ? entry(label, route) : nothing;

  const best = shortest ?? par;
  const unbeaten = best && !played.conceded && strokesOn(played) <= best.length;
  const praise = isPlayed(themed) ? 'foundThemed' : unbeaten && 'foundShortest';
  const friendsLabel = friend && say(friend.conceded ? 'friendConceded' : 'friendsRoute', { count: strokesOn(friend) });
  return html`<dl class="routes" part="routes">
      ${played.words.length ? entry(say('yourRoute'), played.words) : nothing}
      ${praise ? html`<dd class="note">${say(praise)}</dd>` : nothing}
      ${friendsLabel ? entry(friendsLabel, friend.words) : nothing} ${news(say('themedRoute'), themed)}
      ${news(say(par?.length === played.hole.par ? 'parRoute' : 'otherRoute'), par)}
      ${news(say('shortestRoute'), shortest)}
    </dl>
    ${routes && !best && !themed ? html`<p class="note">${say('noRoute')}</p>` : nothing}`;
}
