import type { TemplateResult } from 'lit';
import { cardsLeft } from '../../../engine/solitaire/rules.js';
import type { Texts } from '../../../locales/texts.js';
import type { Session } from '../../../play/session.js';
import type { Solitaire } from '../../../play/solitaire/game.js';
import { clock } from '../../ui/clock.js';
import { type Figure, figures } from '../../ui/controls.js';

/** The running figures of the game on screen, with any friend's score. */
export function renderScore(session: Session<Solitaire> | null, { say }: Texts): TemplateResult {
  const { play, rival } = session ?? {};
  const list: Figure[] = [
    [say('cardsLeft'), play ? cardsLeft(play.position) : '–', 'cards-left'],
    [say('moves'), play?.position.moves.length ?? 0, 'moves'],
    [say('time'), clock(Math.floor((play?.timer.elapsed ?? 0) / 1000)), 'timer'],
  ];
  if (rival) list.push([say('toBeat'), rival.score, 'to-beat']);
  return figures(list);
}
