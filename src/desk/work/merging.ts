// How one state of the work follows another. Whatever loses its place on the way goes to the history.
import { draftOf, isBlank } from '../themed/draft.js';
import { type Earlier, type Piece, type Work, fingerprint, isSame, piecesOf, workOf } from './work.js';

/** A round that was opened and never typed in holds nothing of the editor's. */
export function holdsWork(piece: Earlier['piece']): boolean {
  if (piece.kind !== 'draft') return true;
  const { draft } = piece;
  return draft.from ? !isSame(draft, draftOf(draft.from)) : !isBlank(draft);
}

/** The history holds a version once, and none that is in the work itself. */
function settled(pieces: Map<string, Piece>, history: Earlier[], displaced: Iterable<Piece>, time: number): Work {
  const seen = new Set([...pieces.values()].map(fingerprint));
  const kept: Earlier[] = [];
  for (const earlier of [...[...displaced].map((piece) => ({ time, piece })), ...history]) {
    const print = fingerprint(earlier.piece);
    if (!seen.has(print) && holdsWork(earlier.piece)) kept.push(earlier);
    seen.add(print);
  }
  kept.sort((a, b) => b.time - a.time);
  return workOf(pieces.values(), kept);
}

/** The work after a step, with all that the step replaced or removed in its history. */
export function stepped(before: Work, after: Work, time: number): Work {
  return settled(piecesOf(after), after.history, piecesOf(before).values(), time);
}

/** Puts a piece that has been typed over in the history. */
export function keep(work: Work, piece: Piece, time: number): void {
  work.history = settled(piecesOf(work), work.history, [piece], time).history;
}

/** All of both. Where both have a piece, that of `added` takes the place. */
export function joined(work: Work, added: Work, time: number): Work {
  const had = piecesOf(work);
  return settled(new Map([...had, ...piecesOf(added)]), [...work.history, ...added.history], had.values(), time);
}

/** The changes that two tabs have made since `base`. Where both have changed one piece, `ours` takes the place. */
export function merged(base: Work, ours: Work, theirs: Work, time: number): Work {
  const [before, mine, other] = [base, ours, theirs].map(piecesOf);
  const pieces = new Map<string, Piece>();
  const displaced: Piece[] = [];
  for (const place of new Set([...mine.keys(), ...other.keys()])) {
    const [our, their] = [mine.get(place), other.get(place)];
    const [weChanged, theyChanged] = [our, their].map((piece) => !isSame(piece, before.get(place)));
    const winner = weChanged && theyChanged ? (our ?? their) : weChanged ? our : their;
    if (winner) pieces.set(place, winner);
    if (their && theyChanged) displaced.push(their);
    if (our && !winner) displaced.push(our);
  }
  return settled(pieces, mergedHistory(base, ours, theirs), displaced, time);
}

/** What either has added, without what either has taken out. */
function mergedHistory(base: Work, ours: Work, theirs: Work): Earlier[] {
  const [before, mine, other] = [base, ours, theirs].map(({ history }) => new Set(history.map(fingerprint)));
  const stays = (print: string): boolean => !before.has(print) || (mine.has(print) && other.has(print));
  return [...theirs.history, ...ours.history].filter((earlier) => stays(fingerprint(earlier)));
}
