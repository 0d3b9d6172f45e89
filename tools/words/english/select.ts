import { matcher } from '../matcher.js';
import type { Selection } from '../packing/pack.js';
import { withIseForms } from './both-spellings.js';
import { isInflectionOf } from './derivation.js';
import type { OwnLists } from './own-lists.js';
import type { PublicLists } from './public-lists.js';

/** The course words are chosen first and from frozen lists alone, so no mend of the other lists can move a puzzle. */
export function selectWords({ familiar, wide, listed }: PublicLists, own: OwnLists): Selection {
  const taken = new Set<string>();
  const take = (words: string[]): string[] => words.filter((word) => !taken.has(word) && taken.add(word)).sort();

  const isExcluded = matcher(own.courseExcluded);
  const [commonest, common, known] = familiar.map((words) => words.filter((word) => !isExcluded(word)));
  const course = [commonest, common, [...known, ...own.courseAdded]].map(take);

  const stray = own.withheld.find((word) => !taken.has(word));
  if (stray) throw new Error(`en/withheld.txt: ${stray} is not a course word, so the game never shows it.`);
  const needed = own.refused.find((word) => taken.has(word));
  if (needed) throw new Error(`en/refused.txt: courses are built on ${needed}. Withhold it instead.`);

  const refused = new Set(own.refused);
  const allowed = (words: string[]): string[] => words.filter((word) => !refused.has(word));
  const vouched = allowed([...wide, ...own.supplement]);
  // A course word has its true inflections already. What more the largest lists offer is of the kind of FURNITURES.
  const uninflected = new Set(vouched.filter((word) => !taken.has(word)));
  const inflections = allowed(
    listed.filter((word) => isInflectionOf(word, uninflected) && !isInflectionOf(word, taken)),
  );
  // Again, so that a refused -ize form leaves no -ise form, and an -ise form can be refused by itself.
  const others = take(allowed(withIseForms([...vouched, ...inflections])));
  return { byRarity: [...course, others], withheld: [...new Set(own.withheld)].sort() };
}
