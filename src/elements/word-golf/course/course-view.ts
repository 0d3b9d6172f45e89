import { type ReactiveController, type ReactiveElement, type TemplateResult, html } from 'lit';
import type { Hole } from '../../../engine/word-golf/hole.js';
import { type PlayedHole, isClosed, positionOn } from '../../../engine/word-golf/round.js';
import { type Position, ballLetter, ballSlot, isTapIn } from '../../../engine/word-golf/rules.js';
import type { Texts } from '../../../locales/texts.js';
import { vars } from '../../ui/vars.js';
import { type Ground, type HoleView, layGround, renderHole } from './drawing.js';
import { reframe, renderEffects } from './flight.js';
import type { Room } from './grid.js';

/** A smaller room gets a drawing of this size, scaled down. */
const LEAST_ROOM: Room = { width: 140, height: 100 };
/** The font size of `.room` in a browser that is left as it comes. It is that of the smallest sign. */
const USUAL_TYPE = 11;

/** What the course is to show. */
export interface Scene extends Pick<HoleView, 'word' | 'refused' | 'explain'> {
  played: PlayedHole;
}

function describe(position: Position, texts: Texts): string {
  const { say } = texts;
  const { cup, break: mark } = position.layout;
  const slot = ballSlot(position);
  if (slot === cup.slot) return say('courseHoled');
  const ball = say('courseBall', { ball: ballLetter(position), count: cup.slot - slot, cup: cup.letter });
  return mark && mark.slot > slot
    ? `${ball} ${say('courseBreak', { letter: mark.letter, count: cup.slot - mark.slot })}`
    : ball;
}

/** Draws a hole to fit the room that it has. An element may have two: the game's, and a `practice` with no parts. */
export class CourseView implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #name: 'game' | 'practice';
  /** The plot's size on screen, and the room that the hole is laid out in. */
  #size: Room = { width: 0, height: 0 };
  #room: Room | undefined;
  #observer: ResizeObserver | undefined;
  #observed: Element | null = null;
  #laid: { key: string; ground: Ground; hole: Hole; room?: Room } | undefined;

  constructor(host: ReactiveElement, { practice = false } = {}) {
    this.#host = host;
    this.#name = practice ? 'practice' : 'game';
    host.addController(this);
  }

  /** It is a new object whenever the plot has been resized. */
  get size(): Room {
    return this.#size;
  }

  hostConnected(): void {
    this.#host.requestUpdate();
  }

  hostUpdated(): void {
    const room = this.#host.isConnected ? this.#host.renderRoot.querySelector(`[data-room=${this.#name}]`) : null;
    if (room === this.#observed) return;
    this.hostDisconnected();
    if (!room) return;
    this.#observed = room;
    // The observer must be of the window that the game is in by now. A test's made-up page has none.
    const view = room.ownerDocument.defaultView;
    // A drawing within the observer's own turn can resize the room again, which the page would hear of as an error.
    const measureSoon = ([{ target, contentRect }]: ResizeObserverEntry[]): void => {
      const type = Math.round(parseFloat(getComputedStyle(target).fontSize));
      view?.requestAnimationFrame(() => this.#measure(contentRect, type));
    };
    this.#observer = view?.ResizeObserver && new view.ResizeObserver(measureSoon);
    this.#observer?.observe(room);
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#observed = null;
  }

  /** There is no scene while the course is being made. */
  render(scene: Scene | null, texts: Texts): TemplateResult {
    return html`<div class="plot ${this.#room ? '' : 'unmeasured'}" data-room=${this.#name}>
      <div class="room" ${vars({ 'plot-width': this.#size.width, 'plot-height': this.#size.height })}>
        ${scene && this.#renderHole(scene, texts)}
      </div>
    </div>`;
  }

  /** For a reader with larger text the hole is laid out in a smaller room, and so is drawn larger. */
  #measure({ width, height }: Room, type: number): void {
    if (!width || !height) return;
    const scale = Math.max(Math.min(1, USUAL_TYPE / type), LEAST_ROOM.width / width, LEAST_ROOM.height / height);
    const room = { width: Math.round(width * scale), height: Math.round(height * scale) };
    if (room.width !== this.#room?.width || room.height !== this.#room.height) this.#room = room;
    this.#size = { width, height };
    this.#host.requestUpdate();
  }

  #renderHole({ played, ...typing }: Scene, texts: Texts): TemplateResult {
    const { hole, positions, words } = played;
    const position = positionOn(played);
    const { layout, lie } = position;
    // The view moves in on the green while the ball is on it.
    const shown = { from: lie === 'green' && !isClosed(played) ? layout.green.from : 0, to: layout.cup.slot };
    const plan = [layout, layout.cup.slot - hole.cup.slot, shown, this.#room] as const;
    const key = JSON.stringify(plan);
    const last = this.#laid;
    const ground = last?.key === key ? last.ground : layGround(...plan);
    this.#laid = { key, ground, hole, room: this.#room };
    if (last?.hole === hole && last.room === this.#room && last.ground !== ground) {
      const room = this.#observed;
      void this.#host.updateComplete.then(
        () => room && reframe(room, last.ground.grid, ground.grid, hole.bunker?.slot),
      );
    }

    const tapIn = words[positions.findIndex(isTapIn)];
    const joints = positions.map(ballSlot);
    const description = describe(position, texts);
    const view = { ...typing, position, description, joints, tapIn, parts: this.#name === 'game' };
    return renderHole(ground, view, texts, renderEffects(played, ground.grid));
  }
}
