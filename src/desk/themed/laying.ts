// From a typed hole to one that the game takes, or to its fault in an editor's words. The engine has the rules.
import { type Fault, quote } from '../../engine/reading.js';
import type { Search } from '../../engine/search.js';
import { explainCourseFault, explainRefusal } from '../../engine/word-golf/course-faults.js';
import type { Lexicon } from '../../engine/word-golf/dictionary/lexicon.js';
import { type ChainRefusal, holeFrom } from '../../engine/word-golf/hole-from.js';
import type { Hole, Layout } from '../../engine/word-golf/hole.js';
import { withPars } from '../../engine/word-golf/par.js';
import { readCourse, withoutWords } from '../../engine/word-golf/read-course.js';
import { solve } from '../../engine/word-golf/route.js';
import { type Refusal, flight, splashed, teeOff } from '../../engine/word-golf/rules.js';
import type { Wind } from '../../engine/word-golf/wind.js';
import { en } from '../languages/en.js';
import type { Trail } from '../pictures/hole.js';
import { counted } from '../wording.js';
import { wordsOf } from '../words/packs.js';
import { type HoleDraft, wordsIn } from './draft.js';

export interface LaidHole {
  /** The field that the fault is in. */
  fault?: { field: 'chain' | 'hazards' | 'extraWords'; text: string };
  /** The hole without its hazards, once the chain is sound. */
  picture?: { layout: Layout; trail: Trail };
  /** Once there is no fault. */
  finished?: { hole: Hole; shortest: string[] | null; unknownWords: string[] };
}

function explainChain(refusal: ChainRefusal, words: string[]): string {
  const word = quote(refusal.word).replace(/^"(.*)"$/s, '“$1”');
  switch (refusal.code) {
    case 'too-few':
      return `${word} needs another word after it. A chain has at least two, and the last is the putt.`;
    case 'not-letters':
      return `${word} has something in it that is not a letter.`;
    case 'too-long':
      return `${word} runs off the course: the chain is ${counted(refusal.by, 'letter')} too long.`;
    case 'wrong-start':
      return `${word} must start with ${refusal.letter}, the last letter of ${words[refusal.index - 1]}.`;
    case 'wind':
      return `${word} does not suit the wind: every word but the putt must ${en.winds[refusal.wind][1]}.`;
    case 'too-short':
      return `${word} ${explainRefusal(refusal)}.`;
  }
}

/** Water and sand refuse no word. They shift the ball, so the engine blames a later word, and the cause is this one. */
function caughtWord(layout: Layout, wind: Wind, lexicon: Lexicon): string | undefined {
  let position = teeOff(layout, wind, lexicon);
  for (const word of layout.route ?? []) {
    const next = flight(position, word);
    if ('code' in next) break;
    if (splashed(position, next)) return `“${word}” ends in the water. Move the water, or change the word.`;
    if (next.layout.cup.slot > layout.cup.slot) {
      return `“${word}” ends in the bunker, so the chain no longer fits. Move the bunker, or change the word.`;
    }
    position = next;
  }
  return undefined;
}

function explainHole(fault: Fault, layout: Layout, wind: Wind, lexicon: Lexicon): LaidHole['fault'] {
  const [part] = `${fault.place}`.split('.');
  const inHazards = (text: string): LaidHole['fault'] => ({ field: 'hazards', text });
  switch (fault.code) {
    case 'hazards-touch':
    case 'hazards-overlap':
      return inHazards(`The ${part} and the ${fault.other} are too close. Leave a plain square between them.`);
    case 'not-in-range':
      return inHazards(`The ${part} is off the ${part === 'break' ? 'green' : 'fairway'}. Move it, or remove it.`);
    case 'not-letters':
      return inHazards(`The ${part} needs a letter.`);
    case 'route-refused':
      return inHazards(
        caughtWord(layout, wind, lexicon) ?? `“${fault.given}” ${explainRefusal(fault.refusal as Refusal)}.`,
      );
    case 'route-short':
      return inHazards(caughtWord(layout, wind, lexicon) ?? 'The chain stops short of the cup.');
    case 'bad-word':
      return { field: 'extraWords', text: `“${fault.given}” must be 2 to ${fault.most} letters.` };
    default:
      return inHazards(explainCourseFault(fault).replace(/^Hole 1: /, 'The '));
  }
}

function trailOf(words: string[]): Trail {
  const trail: Trail = { letters: words[0]?.[0] ?? '', rests: [] };
  for (const word of words) trail.rests.push((trail.letters += word.slice(1)).length - 1);
  return trail;
}

export function* layHole(draft: HoleDraft, wind: Wind, words: string): Search<LaidHole> {
  const lexicon = wordsOf(words);
  const route = wordsIn(draft.chain, lexicon.language);
  const ground = draft.ground ?? (yield* holeFrom(route, wind, lexicon));
  if ('code' in ground) return { fault: { field: 'chain', text: explainChain(ground, route) } };

  const bare = { tee: ground.tee, cup: ground.cup, green: ground.green };
  const picture = { layout: bare, trail: trailOf(route) };
  const layout = {
    ...bare,
    ...draft.hazards,
    route,
    extraWords: wordsIn(draft.extraWords, lexicon.language),
    par: draft.par,
  };
  const read = readCourse({ wind, holes: [layout] }, lexicon);
  const course = read.problem ? read : yield* withPars(read.value, lexicon);
  if (course.problem) return { picture, fault: explainHole(course.problem, layout, wind, lexicon) };

  const [hole] = course.value.holes;
  const shortest = yield* solve(teeOff(withoutWords(hole), wind, lexicon), 'everyday');
  return {
    picture,
    finished: { hole, shortest, unknownWords: route.filter((word) => !lexicon.has(word, 'accepted')) },
  };
}
