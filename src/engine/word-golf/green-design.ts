import type { Random } from '../random.js';
import type { Search } from '../search.js';
import type { Lexicon } from './dictionary/lexicon.js';
import type { Layout, Mark } from './hole.js';

type Green = Pick<Layout, 'cup' | 'green' | 'break'>;

const PUTTS_PER_SLOT = 3;

/**
 * Draws a range, and perhaps a break, before a cup. Gives null unless a familiar word holes from every slot of the
 * range: a player who has found the green should never hunt for a putt that does not exist.
 */
export function* drawGreen(
  cup: Mark,
  letter: string,
  withBreak: boolean,
  random: Random,
  lexicon: Lexicon,
): Search<Green | null> {
  const from = cup.slot - 5 - random(3);
  const to = Math.min(from + 2 + random(3), cup.slot - 1);
  const drawn: Green = { cup, green: { from, to, letter } };

  // By slot, and in alphabetical order. The slot next to the cup has its tap-in.
  let putts: string[][] = [];
  const byLength = yield* lexicon.groupsFrom(letter, 'familiar');
  for (let slot = from; slot <= to && slot < cup.slot - 1; slot++) {
    const group = byLength[cup.slot - slot + 1]?.find(({ last }) => lexicon.language.alphabet[last] === cup.letter);
    if (!group) return null;
    putts.push(group.words);
  }

  if (withBreak) {
    const [longest] = putts;
    const depth = 1 + random(2);
    const borrowed = longest[random(longest.length)][depth];
    putts = putts.map((words, start) => words.filter((word) => start >= depth || word[depth - start] === borrowed));
    // A break that every putt obeys anyway would be scenery.
    if (putts[0].length === longest.length) return null;
    drawn.break = { slot: from + depth, letter: borrowed };
  }
  const enough = putts.every((words) => words.length > 0) && putts.flat().length >= PUTTS_PER_SLOT * putts.length;
  return enough ? drawn : null;
}
