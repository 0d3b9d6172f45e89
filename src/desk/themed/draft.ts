// A themed round as the editor types it.
import type { Day } from '../../engine/calendar.js';
import { cutShort } from '../../engine/reading.js';
import type { CourseInput, Layout } from '../../engine/word-golf/hole.js';
import type { WordLanguage } from '../../engine/word-golf/language.js';
import { plainCapitals } from '../../engine/word-golf/spelling.js';
import type { Wind } from '../../engine/word-golf/wind.js';
import { inFull } from '../wording.js';

export type Hazards = Pick<Layout, 'bunker' | 'water' | 'dogleg' | 'break'>;

export interface HoleDraft {
  chain: string;
  extraWords: string;
  hazards: Hazards;
  /**
   * A scheduled hole keeps its ground until its chain changes, and its par until its wind or hazards do too. So adding
   * a word leaves it the same puzzle, and a hole that was written by hand is not laid anew.
   */
  ground?: Pick<Layout, 'tee' | 'cup' | 'green'>;
  par?: number;
}

/** A round as it stood in the schedule when it was opened. */
export interface Origin {
  day: Day;
  words: string;
  name: string;
  course: CourseInput;
}

export interface Draft {
  name: string;
  /** Empty for tomorrow, whenever that is. */
  day: Day;
  /** The language of its words. */
  words: string;
  wind: Wind;
  holes: HoleDraft[];
  from?: Origin;
}

/** Spaces, punctuation, and arrows both typed and drawn. A hyphen inside a word is left, to be refused by name. */
const BETWEEN_WORDS = /[-=–—]*[>»›]|[\s,;.:/|"“”·•–—←-⇿▶►➔-➿⟰-⟿⤀-⥿⬀-⬍⮕]/u;

export function wordsIn(text: string, language: WordLanguage): string[] {
  return text
    .split(BETWEEN_WORDS)
    .map((word) => plainCapitals(word, language))
    .filter((word) => !/^-*$/.test(word));
}

export function blankHole(): HoleDraft {
  return { chain: '', extraWords: '', hazards: {} };
}

export function blankDraft(day: Day, words: string): Draft {
  return { name: '', day, words, wind: 'calm', holes: [blankHole(), blankHole(), blankHole()] };
}

export function isBlankHole({ chain, ground }: HoleDraft, language: WordLanguage): boolean {
  return !ground && wordsIn(chain, language).length === 0;
}

export function isBlank({ name, holes }: Draft): boolean {
  return !name && holes.every(({ chain, extraWords, ground }) => !chain && !extraWords && !ground);
}

export function describeDraft({ name, day, holes }: Draft): string {
  const chain = holes.find((hole) => hole.chain)?.chain;
  return [name, day && inFull(day), chain && cutShort(chain)].filter(Boolean).join(' · ');
}

export function draftOf(from: Origin): Draft {
  const { name, day, words, course } = from;
  const { wind, holes } = course;
  return {
    from,
    name,
    day,
    words,
    wind,
    holes: holes.map(({ par, tee, cup, green, route = [], extraWords = [], ...hazards }) => ({
      chain: route.join(', '),
      extraWords: extraWords.join(', '),
      hazards,
      ground: { tee, cup, green },
      par,
    })),
  };
}
