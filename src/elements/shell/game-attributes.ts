import { LitElement } from 'lit';
import { property } from 'lit/decorators.js';
import type { Attributes } from '../../play/settings.js';

/**
 * What both games share: their attributes, events, slots, parts and CSS properties.
 *
 * @fires {CustomEvent<GameInfo>} game-ready - A puzzle is on screen, new or restored.
 * @fires {CustomEvent<GameInfo>} game-start - The first move or word of a game is played.
 * @fires {CustomEvent<GameInfo>} game-share - The player shared or copied a result.
 * @fires {CustomEvent<GameInfo>} game-locked - The reader asked for a day that `archive` keeps closed.
 * @fires {CustomEvent<GameError>} game-error - An attribute is bad, or saving or loading failed.
 * @slot locked - Shown when the reader asks for a locked day.
 * @slot result - Shown under a finished game's result.
 * @csspart frame - The game's box.
 * @csspart masthead - The row that holds the title.
 * @csspart title - The game's name.
 * @csspart dateline - The puzzle's date or name.
 * @csspart offer - The offer of today's puzzle beside an older one.
 * @csspart notice - The strip that says why a puzzle was not opened.
 * @csspart bar - The score so far.
 * @csspart sound - The switch that turns sound on.
 * @csspart message - The line of guidance, refusals and faults.
 * @csspart tools - The row of buttons at the foot.
 * @csspart button - Every button but the cards and the calendar's days.
 * @csspart primary-button - The button that leads on.
 * @csspart bare-button - A button that is an icon alone.
 * @csspart link-button - A button that looks like a link.
 * @csspart result - The result of a finished game.
 * @csspart verdict - Who has won a challenge.
 * @csspart field - The chart of the other readers' scores.
 * @csspart contest - The line that says when a contest's answers will show.
 * @csspart streak - The streak, before a game and under its result.
 * @csspart countdown - The time until the next puzzle.
 * @csspart panel - The scorecard, the archive or How to play, with its heading.
 * @csspart scorecard - The scorecard's content.
 * @csspart totals - The scorecard's row of figures.
 * @csspart week - The scorecard's card of this week.
 * @csspart recent - The scorecard's list of recent games.
 * @csspart chart - The scorecard's spread of scores.
 * @csspart calendar - The calendar of the archive and the scorecard.
 * @csspart day - Each of its days that has a puzzle.
 * @cssprop --golf-height - The height of the game.
 * @cssprop --golf-font - The font family of text.
 * @cssprop --golf-heading-font - The font family of headings.
 * @cssprop --golf-radius - The radius of corners.
 * @cssprop --golf-background - The game's background.
 * @cssprop --golf-surface - Areas set off from the background.
 * @cssprop --golf-text - Text.
 * @cssprop --golf-muted - Secondary text.
 * @cssprop --golf-line - Borders and rules.
 * @cssprop --golf-accent - Primary buttons and links.
 * @cssprop --golf-on-accent - Text on the accent.
 * @cssprop --golf-alert - Refusals and warnings.
 * @cssprop --golf-highlight - Hints and other marks.
 * @cssprop --golf-felt - The table, and the ground around a hole.
 * @cssprop --golf-on-felt - Text on the felt.
 * @cssprop --golf-card - A card's face.
 * @cssprop --golf-card-black - Clubs and spades.
 * @cssprop --golf-card-red - Diamonds and hearts.
 * @cssprop --golf-card-back - A card's back.
 * @cssprop --golf-fairway - The fairway's cells.
 * @cssprop --golf-green - The green's cells.
 * @cssprop --golf-sand - A bunker.
 * @cssprop --golf-water - Water.
 * @cssprop --golf-flag - The flag.
 */
export class GameAttributes extends LitElement {
  /** Absent: today's puzzle. A date: that day's puzzle. Any other text: a puzzle of its own. */
  @property() seed?: string;
  /** The difficulty: an English day name, or 1 to 7 from Monday. */
  @property() weekday?: string | number;
  /** The zone whose midnight starts a new day: `UTC` or Area/City. */
  @property() timezone?: string;
  /** `light`, `dark` or `auto`, which follows the page's `color-scheme`. */
  @property() theme?: string;
  /** `on`, or `off` to keep everything in memory. */
  @property() storage?: string;
  /** The link in shared results. */
  @property({ attribute: 'share-url' }) shareUrl?: string;

  /** The puzzle's name in the dateline and the shared text. */
  @property() subtitle?: string;
  /** The site's first day, which is No. 1. */
  @property() since?: string;
  /** How many days before today are open. Older ones are locked. */
  @property() archive?: string | number;
  /** JSON, or the object: from a date to what replaces that day's puzzle. */
  @property() schedule?: string | Record<string, object>;
  /** `on`, or `off` for a contest with no Hint, Undo, Mulligan, New game or Play again. */
  @property() assists?: string;
  /** A contest's last day, after which its answers show. */
  @property() closes?: string;
  /** JSON, or the object: from a score to how many readers had it. It lapses when the puzzle changes. */
  @property() field?: string | Record<number, number>;
  /** JSON, or the object: the site's own wording, by key. */
  @property() labels?: string | Record<string, unknown>;

  /** Those that the game in play depends on, by attribute name. */
  protected readAttributes(): Attributes {
    const { seed, weekday, timezone, theme, storage, subtitle, since, archive, schedule, assists, closes } = this;
    const site = { timezone, theme, storage, 'share-url': this.shareUrl };
    return { ...site, seed, weekday, subtitle, since, archive, schedule, assists, closes };
  }
}
