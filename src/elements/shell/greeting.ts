import type { Reception } from '../../play/rival.js';
import type { Message } from './message.js';
import type { Stage } from './stage.js';
import type { StreakKeeper } from './streak.js';

/** A returning reader's streak, or the news that it has ended, before the first move of today's puzzle. */
function streakLine({ session, texts }: Stage, keeper: StreakKeeper): string | undefined {
  if (!session?.play || session.play.started || session.selection.day !== session.today) return undefined;
  const { current: days, ended } = keeper.lastKnown(session);
  if (days) return `${texts.say('streakDays', { count: days })}.`;
  return ended ? texts.say('streakEnded', { count: ended }) : undefined;
}

/** The first line under a board: the game's `opening` after the streak, unless a link's challenge has come to nothing. */
export function greeting(
  opening: () => Message,
  reception: Reception | null,
  stage: Stage,
  keeper: StreakKeeper,
): () => Message {
  if (reception === 'dropped') return () => ({ text: stage.texts.say('challengeDropped') });
  if (reception === 'own') return () => ({ text: stage.texts.say('challengeOwn') });
  return () => ({ ...opening(), streak: streakLine(stage, keeper) });
}
