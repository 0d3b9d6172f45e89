// What the coach says of each moment of a round.
import type { Search } from '../../../engine/search.js';
import { type Verdict, reviewHole } from '../../../engine/word-golf/review.js';
import {
  CONCEDED_OVER_PAR,
  type PlayedHole,
  type Round,
  positionOn,
  strokesOn,
} from '../../../engine/word-golf/round.js';
import { easiestRoute } from '../../../engine/word-golf/route.js';
import { type Position, flight, splashed } from '../../../engine/word-golf/rules.js';
import { LONGEST_PAR_WORD, Solver } from '../../../engine/word-golf/solver.js';
import type { TextKey } from '../../../locales/english.js';
import type { Say } from '../../../locales/texts.js';
import { sum } from '../../../scorecard/totals.js';

type Remark = Extract<TextKey, `coach${string}`>;

/** One step of a review: a word that was played, or the place where a hole was conceded. */
export interface Moment extends Pick<Verdict, 'word' | 'lost' | 'gained' | 'instead'> {
  /** From 1. */
  holeNumber: number;
  /** The hole as it lay at that moment. */
  played: PlayedHole;
  /** How many of the round's actions led to it. */
  actions: number;
  remark: Remark;
}

function remarkOn({ word, gained, instead, stranded, judged }: Verdict, before: Position, after: Position): Remark {
  const lands = after.lie === 'green' && before.lie !== 'green';
  if (gained) return 'coachSaved';
  if (!judged) return 'coachRare';
  if (!instead) {
    if (after.lie === 'holed') return before.lie === 'green' ? 'coachPutted' : 'coachHoledOut';
    return lands ? 'coachLanded' : 'coachGood';
  }
  if (splashed(before, after)) return 'coachWater';
  if (stranded) return 'coachStranded';
  if (after.layout.cup.slot > before.layout.cup.slot) return 'coachBunker';
  const { lie } = flight(before, instead[0]) as Position;
  if (lie === 'holed') return lands ? 'coachCouldHoleOut' : 'coachCouldHole';
  if (lie === 'green' && after.lie !== 'green') return 'coachCouldLand';
  if (instead[0].length <= word.length) return 'coachAwkward';
  return word.length < LONGEST_PAR_WORD ? 'coachLonger' : 'coachLongerStill';
}

/** What a conceded hole cost beyond the strokes that its words answer for. */
function* costOfConceding(played: PlayedHole, verdicts: Verdict[]): Search<number> {
  const best = yield* new Solver(played.positions[0], { list: 'everyday' }).fewestStrokes();
  if (best === Infinity) return CONCEDED_OVER_PAR;
  return Math.max(0, strokesOn(played) - best - sum(verdicts.map(({ lost, gained }) => lost - gained)));
}

export function* momentsOf({ holes }: Round): Search<Moment[]> {
  const moments: Moment[] = [];
  for (const whole of holes) {
    const index = holes.indexOf(whole);
    const { hole, words, positions } = whole;
    // Every word and concession before this hole is a moment, and each walk to the next tee is one more action.
    const before = moments.length + index;
    const at = (count: number): Pick<Moment, 'holeNumber' | 'played' | 'actions'> => ({
      holeNumber: index + 1,
      played: { hole, words: words.slice(0, count), positions: positions.slice(0, count + 1), conceded: false },
      actions: before + count,
    });
    const verdicts = yield* reviewHole(words, positions);
    verdicts.forEach((verdict, count) => {
      moments.push({ ...verdict, ...at(count), remark: remarkOn(verdict, positions[count], positions[count + 1]) });
    });
    if (!whole.conceded) continue;
    const instead = yield* easiestRoute(new Solver(positionOn(whole), { list: 'everyday' }));
    const lost = yield* costOfConceding(whole, verdicts);
    const remark = instead ? 'coachConceded' : 'coachConcededStuck';
    moments.push({ word: '', lost, gained: 0, instead, ...at(words.length), remark });
  }
  return moments;
}

/** Where the round's strokes went: to conceded holes, and to words. */
export function summaryOf(moments: Moment[], say: Say): string {
  const conceded = moments.filter(({ word }) => !word);
  const strokes = sum(conceded.map(({ lost }) => lost));
  const count = moments.filter(({ word, lost }) => word && lost).length;
  if (!strokes) return say(count ? 'coachOpening' : conceded.length ? 'coachOpeningPlain' : 'coachFlawless', { count });
  const holes = say('coachOpeningConceded', {
    count: conceded.length,
    strokes: say('strokeCount', { count: strokes }),
  });
  return count ? `${holes} ${say('coachOpeningAlso', { count })}` : holes;
}
