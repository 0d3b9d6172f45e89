import { html, nothing } from 'lit';
import type { Texts } from '../../locales/texts.js';
import { type Entry, type Finish, compareLists } from '../../scorecard/record.js';
import { sum } from '../../scorecard/totals.js';
import { clock } from '../ui/clock.js';
import type { Summary } from './summary.js';

const COLUMN_CARDS = 35;
const BEST_TIMES = 3;
const ONE_DECIMAL = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

function scoreIn(finish: Finish | null): Record<'cardsLeft' | 'seconds' | 'hints' | 'undos', number> {
  const [cardsLeft = COLUMN_CARDS, seconds, hints, undos] = finish?.score ?? [];
  return { cardsLeft, seconds, hints, undos };
}

const isWon = (finish: Finish | null): boolean => scoreIn(finish).cardsLeft === 0;

/** A deal counts at its best finish. */
export function solitaireSummary(texts: Texts): Summary {
  const { say } = texts;
  const inWords = (count: number): string => say('listCardsLeft', { count });
  const outcome = (count: number): string => (count === 0 ? say('listWon') : inWords(count));
  const bestTime = (entry: Entry, puzzle: string): unknown => {
    const { seconds, hints, undos } = scoreIn(entry.record.best);
    const help = [hints && say('listHints', { count: hints }), undos && say('listUndos', { count: undos })];
    return html`<li>
      <span><b>${clock(seconds)}</b> ${puzzle}</span>
      <span class="small">${help.filter(Boolean).join(' · ')}</span>
    </li>`;
  };
  return {
    scoreOf: ({ best }) => scoreIn(best).cardsLeft,
    figure: (cards) => texts.number(cards),
    inWords,
    square: (cards) => (cards === 0 ? '🟩' : cards <= 5 ? '🟨' : '🟧'),
    outcome,
    describe({ best, attempts }) {
      if (best) return { status: outcome(scoreIn(best).cardsLeft) };
      const played = attempts[0].actions.replaceAll('s', '').length;
      return { status: say('listUnfinished', { count: Math.max(0, COLUMN_CARDS - played) }) };
    },
    counts: (finished) => [
      [say('totalWins'), finished.filter(({ record }) => isWon(record.best)).length],
      [say('totalFirstWins'), finished.filter(({ record }) => isWon(record.first)).length],
    ],
    averages: (scores) => [[say('totalMeanLeft'), texts.number(sum(scores) / scores.length, ONE_DECIMAL)]],
    chartTitle: say('cardsChart'),
    bands: [
      [say('listWon'), 0],
      ['1–2', 2],
      ['3–5', 5],
      ['6–9', 9],
      ['10–14', 14],
      ['15+', Infinity],
    ],
    honours(finished, nameOf) {
      const wins = finished.filter(({ record }) => isWon(record.best));
      const fastest = wins.sort((a, b) => compareLists(a.record.best?.score ?? [], b.record.best?.score ?? []));
      return wins.length > 1
        ? html`<section>
            <h3>${say('bestTimes')}</h3>
            <ul class="rows">
              ${fastest.slice(0, BEST_TIMES).map((entry) => bestTime(entry, nameOf(entry)))}
            </ul>
          </section>`
        : nothing;
    },
  };
}
