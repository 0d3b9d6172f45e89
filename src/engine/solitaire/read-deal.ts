import { readJson } from '../read-json.js';
import { type Reading, OWN_PUZZLE_LIMIT, refusal } from '../reading.js';
import { isObject } from '../values.js';
import { type Card, type Deal, COLUMNS, COLUMN_HEIGHT, DECK, SUITS, dealOut } from './cards.js';

const STOCK_CARDS = 16;
const SUIT_SIGNS = '♣♦♥♠♧♢♡♤';

/** What is left between the spaces, list marks, brackets and quotes of a row of cards. */
const WRITTEN_CARD = /[^\s\p{Cf},;/|.，；、[\]"'‘’‚“”„«»″′]+/gu;

const NOT_A_DEAL = { problem: { code: 'not-a-deal' } };

function cardFrom(written: string): Card {
  return written
    .replace(/[\p{Cf}\ufe0e\ufe0f]/gu, '') // Phones add the last two to a suit, to choose between text and emoji.
    .trim()
    .toUpperCase()
    .replace(/^10/, 'T')
    .replace(/[♠-♧]/u, (sign) => SUITS[SUIT_SIGNS.indexOf(sign) % SUITS.length]);
}

function readCards(written: readonly string[]): Reading<Deal> {
  const cards = written.map(cardFrom);
  const unknown = cards.findIndex((card) => !DECK.includes(card));
  if (unknown >= 0) return refusal('unknown-card', written[unknown], { place: unknown + 1 });
  const twice = cards.find((card, i) => cards.indexOf(card) < i);
  const missing = DECK.filter((card) => !cards.includes(card));
  return twice || missing.length > 0
    ? { problem: { code: 'not-one-deck', twice, missing } }
    : { value: dealOut(cards) };
}

function isList(value: unknown, length: number): value is unknown[] {
  return Array.isArray(value) && value.length === length;
}

function readObject(input: unknown): Reading<Deal> {
  if (!isObject(input)) return NOT_A_DEAL;
  const { columns, waste, stock } = input;
  if (!isList(columns, COLUMNS) || !isList(stock, STOCK_CARDS)) return NOT_A_DEAL;
  const uneven = columns.findIndex((column) => !isList(column, COLUMN_HEIGHT));
  if (uneven >= 0) return { problem: { code: 'uneven-column', place: uneven + 1 } };
  const cards = [...columns.flat(), waste, ...stock];
  return cards.every((card) => typeof card === 'string') ? readCards(cards) : NOT_A_DEAL;
}

/** Reads a site's own deal: 52 cards as text, or a `Deal`, which may be JSON text. */
export function readDeal(given: unknown): Reading<Deal> {
  if (typeof given === 'string' && given.length <= OWN_PUZZLE_LIMIT && !given.includes('{')) {
    return readCards(given.match(WRITTEN_CARD) ?? []);
  }
  const { value, problem } = readJson(given, OWN_PUZZLE_LIMIT);
  if (problem) return { problem: { ...problem, code: problem.code === 'too-large' ? 'deal-too-large' : 'not-a-deal' } };
  try {
    return readObject(value);
  } catch {
    // A field that the object inherits can throw when it is read.
    return NOT_A_DEAL;
  }
}
