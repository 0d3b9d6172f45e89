// The themed round that this tab is typing into. It joins the work at its first change.
import { addDays } from '../../engine/calendar.js';
import { type Desk, today } from '../desk.js';
import { freshName } from '../schedule/replacing.js';
import { keep } from '../work/merging.js';
import { isSame } from '../work/work.js';
import { type Draft, blankDraft } from './draft.js';

export function draftInHand({ work, round }: Pick<Desk, 'work' | 'round'>): Draft {
  const draft = work.drafts[round] ?? blankDraft('', work.embed.words);
  return { ...draft, day: draft.day || addDays(today(), 1) };
}

/** Types into a copy if another tab holds the round. The history keeps a version that this tab did not type. */
export function edit(desk: Desk, change: (draft: Draft) => void, notice?: string): void {
  const { hand, round } = desk;
  const stored: Draft | undefined = desk.work.drafts[round];
  const isCopy = stored && hand.isHeldElsewhere(round);
  // A new round takes no id from one that has gone, which the history may yet bring back.
  const id = hand.take(stored && !isCopy ? round : freshName());
  const draft = structuredClone(draftInHand({ work: desk.work, round }));
  change(draft);
  desk.change((work) => {
    const found: Draft | undefined = work.drafts[id];
    work.drafts[id] = draft;
    if (found && !isSame(found, desk.typed)) keep(work, { kind: 'draft', id, draft: found }, Date.now());
    desk.typed = draft;
  }, notice);
  if (isCopy && !notice) desk.say('That round is open in another tab, so you are typing into a copy of it.');
}
