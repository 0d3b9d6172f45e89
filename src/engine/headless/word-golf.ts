import { quote } from '../reading.js';
import { runToEnd } from '../search.js';
import { designCourse } from '../word-golf/designer.js';
import { ENGLISH_WORDS } from '../word-golf/dictionary/english.js';
import { type Vocabulary, Lexicon } from '../word-golf/dictionary/lexicon.js';
import { type WordPack, isWordPack } from '../word-golf/dictionary/pack.js';
import { type ChainRefusal, holeFrom } from '../word-golf/hole-from.js';
import { type Course, type Hole, MOST_SLOTS } from '../word-golf/hole.js';
import { readHole } from '../word-golf/read-course.js';
import { reviewHole } from '../word-golf/review.js';
import { solve } from '../word-golf/route.js';
import { type Lie, type Position, ballLetter, ballSlot, stroke, teeOff } from '../word-golf/rules.js';
import { plainCapitals } from '../word-golf/spelling.js';
import { WINDS, type Wind } from '../word-golf/wind.js';
import { type PuzzleOptions, demand, demandChoice, demandList, demandPuzzle } from './arguments.js';
import { RuleError } from './rule-error.js';

export interface Ball {
  /** Counted from the tee, with any slots that the bunker has added. */
  slot: number;
  letter: string;
  lie: Lie;
  /** Penalties included. */
  strokes: number;
}

export interface ReviewedWord {
  word: string;
  /** The strokes that the word cost against the shortest everyday route. */
  lost: number;
  /** If it cost any, a word that would have cost none. */
  better?: string;
}

/** Word Golf in one language's words. */
export interface WordGolfRules {
  /** The language's code, as in the attribute `words` and in the `language` of an event. */
  readonly language: string;
  /** The same calls in the language of a pack. Keep the result, since it remembers what it has unpacked. */
  withWords(pack: WordPack): WordGolfRules;
  course(options: PuzzleOptions & { language?: string; words?: string }): Course;
  replay(hole: Hole, wind: Wind, words: string[]): Ball;
  /** Further words that finish the hole in the fewest strokes, or null. The default vocabulary is 'everyday'. */
  solve(hole: Hole, wind: Wind, options?: { played?: string[]; vocabulary?: Vocabulary }): string[] | null;
  /** The default vocabulary is 'accepted'. */
  isWord(word: string, vocabulary?: Vocabulary): boolean;
  review(hole: Hole, wind: Wind, words: string[]): ReviewedWord[];
  /** A hole whose `route` is these words, the last of them the putt. The default wind is 'calm'. */
  holeFrom(words: string[], wind?: Wind): Hole;
}

const VOCABULARIES = ['accepted', 'everyday'] as const;

function demandWords(words: string[], { language }: Lexicon): string[] {
  return demandList('words', words, (word) => typeof word === 'string', 'a string').map((word) =>
    plainCapitals(word, language),
  );
}

/** The position on the tee, and then after each word. */
function positionsAlong(hole: Hole, wind: Wind, words: string[], lexicon: Lexicon): Position[] {
  const blowing = demandChoice('wind', wind, WINDS);
  const positions = [teeOff(demand('hole', readHole(hole, lexicon, blowing)), blowing, lexicon)];
  for (let index = 0; index < words.length; index++) {
    const word = words[index];
    const next = stroke(positions[index], word);
    if ('code' in next) throw new RuleError(next.code, index, `The word ${quote(word)}`);
    positions.push(next);
  }
  return positions;
}

function positionAfter(hole: Hole, wind: Wind, words: string[], lexicon: Lexicon): Position {
  return positionsAlong(hole, wind, demandWords(words, lexicon), lexicon)[words.length];
}

function chainError({ code, index, word }: ChainRefusal): Error {
  const named = `The word ${quote(word)}`;
  if (code === 'too-few') return new TypeError('words: give at least two, of which the last is the putt.');
  if (code === 'too-long')
    return new TypeError(`words: ${named} at index ${index} passes the ${MOST_SLOTS} slots of a hole.`);
  return new RuleError(code === 'not-letters' ? 'not-a-word' : code, index, named);
}

function rulesWith(lexicon: Lexicon): WordGolfRules {
  const { code } = lexicon.language;
  return {
    language: code,

    withWords(pack) {
      if (!isWordPack(pack))
        throw new TypeError("pack: use the default export of a pack, such as 'golf-games/words/es'.");
      return rulesWith(new Lexicon(pack));
    },

    course(options) {
      const { seed, weekday } = demandPuzzle(options);
      // An event's detail can be passed as it is, and must never be given another language's course.
      if ((options.language ?? options.words ?? code) !== code) {
        throw new TypeError(
          `words: these calls play in "${code}". For another language, use wordGolf.withWords(pack).`,
        );
      }
      return runToEnd(designCourse(seed, weekday, lexicon));
    },

    replay(hole, wind, words) {
      const position = positionAfter(hole, wind, words, lexicon);
      return { slot: ballSlot(position), letter: ballLetter(position), lie: position.lie, strokes: position.strokes };
    },

    solve(hole, wind, options = {}) {
      const vocabulary = demandChoice('vocabulary', options.vocabulary, VOCABULARIES, 'everyday');
      return runToEnd(solve(positionAfter(hole, wind, options.played ?? [], lexicon), vocabulary));
    },

    isWord(word, vocabulary) {
      const list = demandChoice('vocabulary', vocabulary, VOCABULARIES, 'accepted');
      return typeof word === 'string' && lexicon.has(plainCapitals(word, lexicon.language), list);
    },

    review(hole, wind, words) {
      const spelt = demandWords(words, lexicon);
      const verdicts = runToEnd(reviewHole(spelt, positionsAlong(hole, wind, spelt, lexicon)));
      return verdicts.map(({ word, lost, instead }) => (instead ? { word, lost, better: instead[0] } : { word, lost }));
    },

    holeFrom(words, wind) {
      const hole = runToEnd(holeFrom(demandWords(words, lexicon), demandChoice('wind', wind, WINDS, 'calm'), lexicon));
      if ('code' in hole) throw chainError(hole);
      return hole;
    },
  };
}

export const wordGolf = /* @__PURE__ */ rulesWith(ENGLISH_WORDS);
