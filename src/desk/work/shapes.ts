// Whether a stored round or setting has a shape that the desk can show.
import { WEEKDAYS, isDay } from '../../engine/calendar.js';
import { isObject } from '../../engine/values.js';
import { MOST_SLOTS } from '../../engine/word-golf/hole.js';
import { WINDS } from '../../engine/word-golf/wind.js';
import { type Choices, usualChoices } from '../embed/choices.js';
import { GAMES } from '../games.js';
import { type Draft, blankDraft } from '../themed/draft.js';

type Shape = (value: unknown) => boolean;

const text: Shape = (value) => typeof value === 'string';
const flag: Shape = (value) => typeof value === 'boolean';
const day: Shape = (value) => typeof value === 'string' && isDay(value);
const slot: Shape = (value) => typeof value === 'number' && value >= 0 && value < MOST_SLOTS;

function like(pattern: RegExp): Shape {
  return (value) => typeof value === 'string' && pattern.test(value);
}

function oneOf(...choices: unknown[]): Shape {
  return (value) => choices.includes(value);
}

function either(...shapes: Shape[]): Shape {
  return (value) => shapes.some((fits) => fits(value));
}

function optional(shape: Shape): Shape {
  return either(oneOf(undefined), shape);
}

function listOf(shape: Shape): Shape {
  return (value) => Array.isArray(value) && value.length > 0 && value.every(shape);
}

function having(fields: Record<string, Shape>): Shape {
  return (value) => isObject(value) && Object.entries(fields).every(([name, fits]) => fits(value[name]));
}

const words = like(/^[a-z]{2,3}$/);
const span = { from: slot, to: slot };
const mark = having({ slot, letter: text });

const HOLE = {
  hazards: having({
    bunker: optional(having({ slot, extra: slot })),
    water: optional(having(span)),
    dogleg: optional(either(having({ ...span, banned: text }), having({ ...span, required: text }))),
    break: optional(mark),
  }),
  ground: { tee: text, cup: mark, green: having({ ...span, letter: text }) },
};

const scheduledHole = having({ ...HOLE.ground, route: optional(Array.isArray), extraWords: optional(Array.isArray) });

const DRAFT = having({
  name: text,
  day: either(oneOf(''), day),
  words,
  wind: oneOf(...WINDS),
  holes: listOf(
    having({
      chain: text,
      extraWords: text,
      hazards: HOLE.hazards,
      ground: optional(having(HOLE.ground)),
      par: optional(Number.isInteger),
    }),
  ),
  from: optional(having({ day, words, name: text, course: having({ holes: listOf(scheduledHole) }) })),
});

const level = oneOf('', ...WEEKDAYS);
const textForEachGame = having(Object.fromEntries(GAMES.map((game) => [game, text])));
const palette: Shape = (value) => isObject(value) && Object.values(value).every(like(/^#[\da-f]{6}$/i));

/** Those that are not free text or a tick. */
const CHOICES: Partial<Record<keyof Choices, Shape>> = {
  game: oneOf(...GAMES),
  words,
  puzzle: oneOf('daily', 'fixed', 'own', 'tile'),
  pages: textForEachGame,
  weekday: level,
  fixedWeekday: level,
  shuffle: oneOf('winnable', 'random'),
  own: textForEachGame,
  titles: textForEachGame,
  lang: like(/^(?:[a-z]{2,3}(?:-[A-Z]{2})?)?$/),
  theme: oneOf('', 'light', 'dark'),
  palettes: having({ light: palette, dark: palette }),
  form: oneOf('html', 'iframe', 'shortcode'),
  loading: oneOf('classic', 'single', 'lazy'),
};

/** What an earlier desk did not store is filled in. */
export function draftFrom(stored: unknown): Draft | null {
  const draft = isObject(stored) && { ...blankDraft('', 'en'), ...stored };
  return draft && DRAFT(draft) ? draft : null;
}

/** A setting that is missing or `refused` is the usual one. */
export function choicesFrom(stored: unknown): { choices: Choices; refused: [name: string, value: unknown][] } {
  const choices = usualChoices();
  const refused: [string, unknown][] = [];
  for (const [name, value] of Object.entries(isObject(stored) ? stored : { embed: stored })) {
    const known = name as keyof Choices;
    const fits = CHOICES[known] ?? (flag(choices[known]) ? flag : text);
    if (Object.hasOwn(choices, name) && fits(value)) Object.assign(choices, { [name]: value });
    else refused.push([name, value]);
  }
  return { choices, refused };
}
