// Checks daily deals against what docs/deals.md promises. It sees only the dealer's output, and plays by the rules.
import { type Day, type Weekday, WEEKDAYS, weekdayOf } from '../../../src/engine/calendar.js';
import { type Random, seededRandom } from '../../../src/engine/random.js';
import { runToEnd } from '../../../src/engine/search.js';
import { type Deal, COLUMN_CARDS, DECK, rankOf } from '../../../src/engine/solitaire/cards.js';
import { explainDealFault } from '../../../src/engine/solitaire/deal-faults.js';
import { dealFor } from '../../../src/engine/solitaire/dealer.js';
import { hint } from '../../../src/engine/solitaire/hint.js';
import { proCardsLeft } from '../../../src/engine/solitaire/pro.js';
import { readDeal } from '../../../src/engine/solitaire/read-deal.js';
import { type Move, after, cardsLeft, fittingColumns, isOver, layOut } from '../../../src/engine/solitaire/rules.js';
import { weigh } from '../../../src/engine/solitaire/skill.js';
import { type Findings, mean, percent, tableRow } from './findings.js';

/** The casual player's win rate, in per cent. */
const BANDS: Record<Weekday, [least: number, most: number]> = {
  monday: [45, 65],
  tuesday: [30, 44],
  wednesday: [18, 29],
  thursday: [10, 17],
  friday: [5, 9],
  saturday: [2, 4.5],
  sunday: [0, 1.5],
};
const LEAST_NEAR_BAND = 90;
const LEAST_PRO_WINS = 60;
const MOST_CASUAL_SKILL = 70;

/** In a uniform shuffle, 28 pairs of cards lie on each other, and 192 of the 1,326 possible pairs are one rank apart. */
const SHUFFLED_NEIGHBOURS = (28 * 12 * 16) / ((52 * 51) / 2);
/** How far a mean may lie from a shuffle's before a regular player might notice, as a share of it. */
const LOOKS_TOLERANCE = 0.35;

interface Graded {
  weekday: Weekday;
  deal: Deal;
  rate: number;
  proWins: boolean;
  casualSkill: number;
}

/** The dealer has a quicker player of its own. This one knows nothing but the rules. */
export function casualGame(deal: Deal, random: Random): { moves: Move[]; won: boolean } {
  const moves: Move[] = [];
  for (let table = layOut(deal); ; table = after(table, moves[moves.length - 1])) {
    const fitting = fittingColumns(table);
    const won = cardsLeft(table) === 0;
    if (won || (fitting.length === 0 && table.stock.length === 0)) return { moves, won };
    moves.push(fitting.length > 0 ? fitting[random(fitting.length)] : 'stock');
  }
}

/** Whether following every hint wins, and never turns the stock while a card fits. */
function hintsWin(deal: Deal): boolean {
  let table = layOut(deal);
  while (!isOver(table)) {
    const move = runToEnd(hint(table));
    if (move === null || (move === 'stock' && fittingColumns(table).length > 0)) return false;
    table = after(table, move);
  }
  return cardsLeft(table) === 0;
}

function isNearBand({ weekday, rate }: Graded): boolean {
  const day = WEEKDAYS.indexOf(weekday);
  return rate >= BANDS[WEEKDAYS[day + 1] ?? weekday][0] && rate <= BANDS[WEEKDAYS[day - 1] ?? weekday][1];
}

const countEnds = (cards: string[]): number => cards.filter((card) => 'AK'.includes(card[0])).length;
const countNeighbours = (column: string[]): number =>
  column.filter((card, i) => i > 0 && Math.abs(rankOf(card) - rankOf(column[i - 1])) === 1).length;

/** What would give a stacked deal away, each with its mean in a uniform shuffle. */
const LOOKS: [what: string, shuffled: number, count: (deal: Deal) => number][] = [
  ['Kings and aces in the columns', (8 * COLUMN_CARDS) / DECK.length, ({ columns }) => countEnds(columns.flat())],
  ['Kings and aces in the stock', (8 * 16) / DECK.length, ({ stock }) => countEnds(stock)],
  ['Kings and aces on the waste', 8 / DECK.length, ({ waste }) => countEnds([waste])],
  ['Cards that lie on the next rank', SHUFFLED_NEIGHBOURS, ({ columns }) => 7 * mean(columns.map(countNeighbours))],
];

/** Each deal is played `games` times by the casual player, and once each by the hints and the pro. */
export function auditSolitaire(
  days: Day[],
  { games = 1000, dealOf = (day: Day): Deal => runToEnd(dealFor(day, weekdayOf(day), 'winnable')) } = {},
): Findings {
  const failures: string[] = [];
  const graded = days.map((day): Graded => {
    const deal = dealOf(day);
    const { problem } = readDeal(deal);
    if (problem) failures.push(`${day}: ${explainDealFault(problem)}`);
    if (!hintsWin(deal)) failures.push(`${day}: the hints do not win without turning the stock while a card fits`);
    const random = seededRandom(`audit ${day}`);
    return {
      weekday: weekdayOf(day),
      deal,
      rate: percent(Array.from({ length: games }), () => casualGame(deal, random).won),
      proWins: runToEnd(proCardsLeft(deal)) === 0,
      casualSkill: runToEnd(weigh(deal, casualGame(deal, random).moves)).skill,
    };
  });

  const ramp = WEEKDAYS.map((weekday) => {
    const own = graded.filter((each) => each.weekday === weekday);
    const [least, most] = BANDS[weekday];
    const rate = mean(own.map((each) => each.rate));
    const inBand = percent(own, (each) => each.rate >= least && each.rate <= most);
    const near = percent(own, isNearBand);
    if (!(rate >= least && rate <= most)) failures.push(`${weekday}: the mean win rate is ${rate.toFixed(1)}%`);
    if (!(near >= LEAST_NEAR_BAND)) failures.push(`${weekday}: only ${near.toFixed(0)}% of deals are near the band`);
    const shares = [rate, inBand, near, percent(own, (each) => each.proWins)];
    return tableRow(weekday, [`${least}–${most}%`, ...shares.map((share) => `${share.toFixed(1)}%`)]);
  });

  const proWins = percent(graded, (each) => each.proWins);
  const skill = mean(graded.map((each) => each.casualSkill));
  const players = [`The pro wins ${proWins.toFixed(1)}%`, `The casual player's mean skill is ${skill.toFixed(1)}`];
  if (!(proWins >= LEAST_PRO_WINS)) failures.push(players[0]);
  if (!(skill < MOST_CASUAL_SKILL)) failures.push(players[1]);

  const looks = LOOKS.map(([what, shuffled, count]) => {
    const found = mean(graded.map(({ deal }) => count(deal)));
    if (!(Math.abs(found / shuffled - 1) <= LOOKS_TOLERANCE)) failures.push(`${what}: ${found.toFixed(2)} a deal`);
    return `${what.padEnd(34)}${found.toFixed(2)} a deal (a shuffle has ${shuffled.toFixed(2)})`;
  });

  const heading = `Golf Solitaire: ${days.length} deals, ${games} casual games each, ${failures.length} failures`;
  const columns = tableRow('Weekday', ['band', 'mean rate', 'in band', 'or next', 'the pro']);
  return { report: [heading, '', columns, ...ramp, '', ...players, '', ...looks].join('\n'), failures };
}
