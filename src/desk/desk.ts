import { type Day, isDay } from '../engine/calendar.js';
import { readersZone } from '../engine/time-zone.js';
import { type Game, type Series, seriesOf } from './games.js';
import { Searches } from './searches.js';
import type { Draft } from './themed/draft.js';
import { Hand } from './themed/hand.js';
import type { Tool } from './themed/hazards.js';
import type { Work } from './work/work.js';
import { Workspace } from './work/workspace.js';

export const PAGES = ['week', 'themed', 'schedule', 'print', 'embed', 'work'] as const;
export type Page = (typeof PAGES)[number];

/** How the editor is looking at the work. None of it is stored. */
export interface Outlook {
  answers: boolean;
  tool: Tool;
  printGame: Game;
  printWidth: 'column' | 'page';
  printParts: 'both' | 'puzzle' | 'answers';
  pasted: Partial<Record<Game, string>>;
  pasteFaults: Partial<Record<Game, string[]>>;
  fileFault: string;
  historyPages: number;
  /** The game that is open in the dialog. */
  playing: { game: Game; attributes: Record<string, string> } | null;
}

export function today(): Day {
  return readersZone(Date.now());
}

/** Today goes unnamed, so that a bookmark or a tab left open does not stay on it. */
export function addressOf(page: Page, day: Day): string {
  return day === today() ? `#${page}` : `#${page}=${day}`;
}

/** What every view is drawn from, and the ways to change it. */
export class Desk {
  readonly workspace = new Workspace(window);
  readonly hand = new Hand(window);
  readonly searches: Searches;
  /** The themed round as this tab's last change left it. */
  typed?: Draft;
  /** The work as it was last saved to a file. */
  filed: Work | null = null;
  /** What has just happened, and whether Undo is on offer. */
  notice: { text: string; undoes: boolean } | null = null;
  outlook: Outlook = {
    answers: true,
    tool: 'water',
    printGame: 'word-golf',
    printWidth: 'page',
    printParts: 'both',
    pasted: {},
    pasteFaults: {},
    fileFault: '',
    historyPages: 1,
    playing: null,
  };

  constructor(readonly redraw: () => void) {
    this.searches = new Searches(redraw);
  }

  get work(): Work {
    return this.workspace.work;
  }

  /** The page and its day are in the address, as in `#print=2027-02-14`, so that Back and a reload keep them. */
  get place(): { page: Page; day: Day } {
    const [name, day = ''] = location.hash.slice(1).split('=');
    return { page: PAGES.find((page) => page === name) ?? 'week', day: isDay(day) ? day : today() };
  }

  /** The id of the themed round that this tab shows. */
  get round(): string {
    return this.hand.roundIn(this.work);
  }

  /** The series of a game that the desk is showing. */
  series(game: Game): Series {
    return seriesOf(game, this.work.embed.words);
  }

  go(page: Page, day: Day): void {
    if (page === this.place.page) location.replace(addressOf(page, day));
    else location.assign(addressOf(page, day));
  }

  takeUp(round: string, day = this.place.day): void {
    this.hand.take(round);
    this.go('themed', day);
    this.redraw();
  }

  /** A change with a `notice` is a step, which can be undone and leaves what it displaces in the history. */
  change(edit: (work: Work) => void, notice?: string): void {
    this.workspace.change(edit, notice);
    this.notice = notice ? { text: notice, undoes: true } : null;
    this.redraw();
  }

  undo(): void {
    const { steps } = this.workspace;
    const undone = steps.at(-1);
    this.workspace.undo();
    const earlier = steps.length > 0 ? ' Undo again takes back the step before.' : '';
    this.notice = { text: `Undone: ${undone?.text.replace(/(?<=\.) .*/, '')}${earlier}`, undoes: steps.length > 0 };
    this.redraw();
  }

  look(outlook: Partial<Outlook>): void {
    Object.assign(this.outlook, outlook);
    this.redraw();
  }

  say(text: string): void {
    this.notice = text ? { text, undoes: false } : null;
    this.redraw();
  }
}
