// The hole is drawn as the rules left it, and then animated from what it was.
import { type TemplateResult, html } from 'lit';
import type { PlayedHole } from '../../../engine/word-golf/round.js';
import { type Position, ballSlot, splashed } from '../../../engine/word-golf/rules.js';
import { celebrate, confetti } from '../../ui/confetti.js';
import { animate } from '../../ui/motion.js';
import type { Sound } from '../../ui/sound.js';
import { vars } from '../../ui/vars.js';
import { SOUNDS } from '../../ui/voices.js';
import type { Grid, Point } from './grid.js';

const FLIGHT_MS = 420;

const slotAt = (root: ParentNode, slot: number): HTMLElement | null => root.querySelector(`[data-slot="${slot}"]`);

/** What `fly` moves. It is placed by the stylesheet, so it keeps to its cells if the room changes in mid-flight. */
export function renderEffects({ positions, words }: PlayedHole, { rows, size, height }: Grid): TemplateResult {
  const start = ballSlot(positions[Math.max(0, words.length - 1)]);
  const landing = start + (words[words.length - 1]?.length ?? 1) - 1;
  // A slot that is out of view lies off to the left.
  const [from, to] = [start, landing].map(
    (wanted) => rows.flat().find(({ slot }) => slot === wanted) ?? { x: -size, y: height * 0.7 },
  );
  return html`<div class="effects" ${vars({ x: to.x, y: to.y, dx: from.x - to.x, dy: from.y - to.y })}>
    <i class="flight"></i><i class="splash"></i>${confetti}
  </div>`;
}

/** Leads the eye from one layout of a hole to the next: on or off the green, or round a bunker that opens or closes. */
export function reframe(root: ParentNode, before: Grid, after: Grid, bunker = 0): void {
  const [was, now] = [before, after].map(({ rows }) => rows.flat());
  const [oldCup, cup] = [was[was.length - 1], now[now.length - 1]];
  const scale = before.size / after.size;
  const move = (from: Point, to: Point): Keyframe[] => [
    { translate: `${from.x - to.x}px ${from.y - to.y}px`, scale },
    { translate: '0 0', scale: 1 },
  ];
  if (was[0].slot !== now[0].slot) {
    const frames = move(oldCup, cup).map((frame, i) => ({
      ...frame,
      transformOrigin: `${cup.x}px ${cup.y}px`,
      opacity: i ? 1 : 0.4,
    }));
    return animate(root.querySelector('.hole'), frames, { duration: 600 });
  }
  animate(root.querySelector('svg'), [{ opacity: 0.3 }, { opacity: 1 }], { duration: 600 });
  for (const cell of now) {
    // New sand slides out of the bunker, and pushes the rest along.
    const from = was[cell.slot > bunker ? Math.max(bunker, cell.slot - cup.slot + oldCup.slot) : cell.slot];
    animate(slotAt(root, cell.slot), move(from, cell), { duration: 600 });
  }
}

/** The strike, and then what the ball finds as it comes down. */
export function soundOut(sound: Sound, before: Position, after: Position): void {
  const landing = FLIGHT_MS / 1000;
  sound.play(SOUNDS.stroke);
  if (splashed(before, after)) sound.play(SOUNDS.splash, landing);
  else if (after.lie === 'bunker') sound.play(SOUNDS.sand, landing);
  else if (after.lie === 'holed') sound.play(SOUNDS.cup, landing);
}

/** Flies the ball along the word just played, and shows what it found where it came down. */
export function fly(root: ParentNode, before: Position, after: Position): void {
  const wet = splashed(before, after);
  const lift = before.lie === 'green' ? 0 : 0.7;
  const at = (back: number, up: number): Keyframe => ({
    translate: `calc(var(--dx) * var(--px) * ${back}) calc(var(--dy) * var(--px) * ${back} - var(--cell) * ${up})`,
    scale: 1 + up,
    opacity: 1,
  });
  animate(root.querySelector('.flight'), [at(1, 0), at(0.5, lift), at(0, 0)], {
    duration: FLIGHT_MS,
    easing: 'ease-out',
  });

  const ball = slotAt(root, ballSlot(after))?.querySelector('b');
  animate(ball, [{ scale: 0 }, { scale: 1.2 }, { scale: 1 }], { duration: 300, delay: FLIGHT_MS * (wet ? 1.8 : 0.8) });
  const ripple = [
    { scale: 0.5, opacity: 1 },
    { scale: 4, opacity: 0 },
  ];
  if (wet)
    animate(root.querySelector('.splash'), ripple, { duration: 600, delay: FLIGHT_MS, easing: 'linear', fill: 'none' });
  if (after.lie === 'holed') celebrate(root);
}
