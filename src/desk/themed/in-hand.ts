// The themed round that this tab is typing into. It joins the work at its first change.
import { addDays } from '../../engine/calendar.js';
import { type Desk, today } from '../desk.js';
import { freshName } from '../schedule/replacing.js';
import { type Draft, blankDraft } from './draft.js';

export function draftInHand({ work, round }: Desk): Draft {
  const draft = work.drafts[round] ?? blankDraft('', work.embed.words);
  return { ...draft, day: draft.day || addDays(today(), 1) };
}

export function edit(desk: Desk, change: (draft: Draft) => void, notice?: string): void {
  // A new round takes no id from one that has gone, which the history may yet bring back.
  desk.hold(desk.work.drafts[desk.round] ? desk.round : freshName());
  desk.change((work) => change((work.drafts[desk.round] = draftInHand(desk))), notice);
}
