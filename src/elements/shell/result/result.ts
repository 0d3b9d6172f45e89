// A finished game as the page and a reader's friends get it: the detail of `game-over`, and the texts to share.
import type { Texts } from '../../../locales/texts.js';
import type { Result } from '../../../play/events.js';
import type { GameTypes, Help } from '../../../play/game.js';
import type { Play } from '../../../play/play.js';
import type { Selection } from '../../../play/programme.js';
import { codeToSend, gameToSend } from '../../../play/rival.js';
import type { Attempt } from '../../../scorecard/record.js';
import { Study } from '../../ui/study.js';
import { puzzleLabel } from '../puzzle-label.js';
import { shareLink } from '../share.js';
import type { Stage } from '../stage.js';
import { StreakKeeper } from '../streak.js';

/** A game at its end. */
export interface Finished<Types extends GameTypes> {
  selection: Selection;
  puzzle: Types['puzzle'];
  position: Types['position'];
  attempt: Attempt;
  practice: boolean;
  /** The score that it is set beside: the pro's, or the solver's. */
  target: number | null;
}

/** What one game has to say of its finishes. `Details` are its own fields of a result. */
export interface Telling<Types extends GameTypes, Details extends object = object> {
  detailsOf(finished: Finished<Types>): Details;
  /** Its lines of the shared text. */
  storyOf(finished: Finished<Types>, texts: Texts): string[];
  /** Each kind of help that was taken, in a few words. */
  helpInWords(help: Help, texts: Texts): string[];
  /** Whether no score can be better. */
  isUnbeatable(finished: Finished<Types>): boolean;
}

/** Works out the result of the game on screen. */
export class Results<Types extends GameTypes, Details extends object = object> {
  /** It is sought while the game is under way, so that as a rule a finish finds it known. */
  readonly targets: Study<Types['puzzle'], number | null>;
  readonly streak: StreakKeeper;

  constructor(
    readonly stage: Stage<Types>,
    readonly telling: Telling<Types, Details>,
  ) {
    this.targets = new Study(stage.element, (puzzle) => stage.session.game.findTarget(puzzle));
    this.streak = new StreakKeeper(stage.element);
  }

  resultOf(play: Play<Types>): Result & Details {
    const { session } = this.stage;
    const finished = this.#finishedBy(play, play.attempt, play.practice);
    return {
      ...session.info,
      repeat: play.repeat,
      shareText: this.#textOf(finished, shareLink(session.programme, play.selection)),
      challengeUrl: this.#challengeUrl(play),
      toBeat: session.rival?.score ?? null,
      streak: this.streak.now(session).current,
      // A copy, since the page may change it. A site's tests in jsdom have no `structuredClone`.
      ...(JSON.parse(JSON.stringify(this.telling.detailsOf(finished))) as Details),
    };
  }

  /** It tells of the game that its link holds, which may be an earlier one than that on screen. */
  challengeText(play: Play<Types>): string {
    const sent = this.#finishedBy(play, gameToSend(play), false);
    const dare = this.stage.texts.say(this.telling.isUnbeatable(sent) ? 'canYouMatchIt' : 'canYouBeatIt');
    return this.#textOf(sent, `${dare}\n${this.#challengeUrl(play)}`);
  }

  #challengeUrl(play: Play<Types>): string | null {
    const { programme } = this.stage.session;
    return programme.settings.assists ? shareLink(programme, play.selection, codeToSend(play)) : null;
  }

  #finishedBy(play: Play<Types>, attempt: Attempt, practice: boolean): Finished<Types> {
    const { selection, puzzle } = play;
    const position = play.replay(attempt) as Types['position'];
    return { selection, puzzle, position, attempt, practice, target: this.targets.now(puzzle) };
  }

  /** The puzzle's name, the game's story, the streak, and a last line such as the link. */
  #textOf(finished: Finished<Types>, last: string | null): string {
    const { texts, session } = this.stage;
    const { selection } = finished;
    const named = selection.address || selection.subtitle;
    const label = named && puzzleLabel({ ...selection, edition: session.info.edition }, texts);
    const heading = label ? `${texts.say('title')} · ${label}` : texts.say('title');
    const { current: days } = this.streak.now(session);
    const streak = days > 0 && texts.say('streakDays', { count: days });
    return [heading, ...this.telling.storyOf(finished, texts), streak, last].filter(Boolean).join('\n');
  }
}
