// A challenge between two readers: what one sends, what the other takes, and who has won.
import { keyOf } from '../scorecard/puzzle-name.js';
import { type Attempt, type Entry, type FirstFinish, type GameRecord, NO_ATTEMPT } from '../scorecard/record.js';
import { type Challenge, readChallenge, writeChallenge } from './challenge.js';
import type { GameTypes, Help } from './game.js';
import type { Play } from './play.js';

/** How one side did. */
export interface Side {
  /** Cards left, or strokes. */
  score: number;
  /** Null where a link does not say. */
  help: Help | null;
}

/** A friend's finished game. */
export interface Rival<Position> extends Side {
  position: Position;
}

export type Verdict = 'won' | 'lost' | 'tied' | 'won-on-help' | 'lost-on-help';

/** What came of a link's challenge. It is `waiting` while its words cannot be looked up. */
export type Reception = 'taken' | 'own' | 'dropped' | 'waiting';

/** The last digits of a finish's time, which say nothing of when it was. */
const markOf = ({ at }: FirstFinish): number => at % 10_000;

/** The first finish as an attempt, whose actions are empty in a record that did not keep them. */
function firstAttempt<Types extends GameTypes>({ game }: Play<Types>, first: FirstFinish): Attempt {
  return { ...NO_ATTEMPT, ...game.effortIn(first), actions: first.actions ?? '', over: true, played: first.at };
}

/** The game that a reader sends: their first finish, or where its actions were not kept, the finish that stands. */
export function gameToSend<Types extends GameTypes>(play: Play<Types>): Attempt {
  const { first, attempts } = play.record;
  const candidates = [...(first ? [firstAttempt(play, first)] : []), ...attempts];
  return candidates.find((attempt) => attempt.over && play.replay(attempt)) ?? play.attempt;
}

/** The value of `&beat=` for a finished game. */
export function codeToSend<Types extends GameTypes>(play: Play<Types>): string {
  const { game, record, selection } = play;
  const sent = gameToSend(play);
  const mark = record.first ? markOf(record.first) : 0;
  return writeChallenge(keyOf(selection.name), { actions: sent.actions, help: game.helpIn(sent), mark });
}

function isOwn({ actions, mark }: Challenge, { first, attempts }: GameRecord): boolean {
  const played = [first, ...attempts].some((game) => game?.actions === actions);
  return !!first && played && (mark === null || mark === markOf(first));
}

/** A record from before consent, when nothing could tell that its challenge is the reader's own `stored` game. */
export function withoutOwnChallenge({ name, record }: Entry, stored: GameRecord | null): GameRecord {
  const challenge = record.challenge && readChallenge(keyOf(name), record.challenge.code);
  return challenge && stored && isOwn(challenge, stored) ? { ...record, challenge: null } : record;
}

/** Replays a link's challenge, trusting nothing, and keeps a sound one in the puzzle's record. */
export function receiveChallenge<Types extends GameTypes>(play: Play<Types>, code: string, now: number): Reception {
  const key = keyOf(play.selection.name);
  const challenge = readChallenge(key, code);
  const position = challenge && play.game.replayUntrusted(play.puzzle, challenge.actions);
  if (position === undefined) return 'waiting';
  if (!challenge || !position || !play.game.score(position, NO_ATTEMPT)) return 'dropped';
  const tidy = writeChallenge(key, challenge);
  if (play.record.challenge?.code === tidy) return 'taken';
  if (isOwn(challenge, play.record)) return 'own';
  play.keepChallenge(tidy, now);
  return 'taken';
}

/** The friend whose challenge a puzzle's record holds. */
export function rivalIn<Types extends GameTypes>(play: Play<Types>): Rival<Types['position']> | null {
  const { game, puzzle, record, selection } = play;
  const challenge = record.challenge && readChallenge(keyOf(selection.name), record.challenge.code);
  // The reader's own first finish may have come from another device since the link was taken.
  if (!challenge || (challenge.mark !== null && isOwn(challenge, record))) return null;
  const position = game.replay(puzzle, challenge.actions);
  const [score] = (position && game.score(position, NO_ATTEMPT)) ?? [];
  return position && score !== undefined ? { position, score, help: challenge.help } : null;
}

/** The reader's side, which is their first finish whatever they have played since. */
export function ownSide<Types extends GameTypes>(play: Play<Types>): Side | null {
  const { first } = play.record;
  if (!first) return null;
  const [score] = first.score;
  return { score, help: play.game.helpIn(firstAttempt(play, first)) };
}

/** The lower score wins, and then less help, if both sides' is known. */
export function verdictOn(yours: Side, theirs: Side): Verdict {
  if (yours.score !== theirs.score) return yours.score < theirs.score ? 'won' : 'lost';
  if (!yours.help || !theirs.help) return 'tied';
  const lead = theirs.help.hints + theirs.help.takeBacks - (yours.help.hints + yours.help.takeBacks);
  if (lead === 0) return 'tied';
  return lead > 0 ? 'won-on-help' : 'lost-on-help';
}
