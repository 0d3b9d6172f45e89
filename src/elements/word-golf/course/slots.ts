import { type TemplateResult, html, nothing } from 'lit';
import { within } from '../../../engine/word-golf/hole.js';
import { type Position, ballSlot, isTapIn } from '../../../engine/word-golf/rules.js';
import { vars } from '../../ui/vars.js';
import type { Grid, Zone } from './grid.js';

export interface SlotsView {
  position: Position;
  /** The word being typed. */
  word: string;
  /** Whether the rules would refuse it where it ends. */
  refused?: boolean;
  /** The slots on which earlier words ended. */
  joints?: number[];
  /** The word that finished the hole, if it was a tap-in. */
  tapIn?: string;
  /** Only the game's own cells are parts, not those of a picture or a practice. */
  parts?: boolean;
}

/** The cells of a hole, with the letters played and those being typed. */
export function renderSlots(view: SlotsView, { rows }: Grid, zones: Zone[]): TemplateResult[] {
  const { position, word, refused, joints, parts } = view;
  const { layout, letters, lexicon } = position;
  const { cup } = layout;
  const ball = ballSlot(position);
  // A tap-in brings its own first letter, which takes the place of the one that the ball lay on.
  const tapIn = isTapIn(position) ? word : view.tapIn;
  const typed = tapIn ? letters.slice(0, cup.slot - 1) + tapIn : letters + word.slice(1);
  const end = word.length > 1 ? Math.min(typed.length - 1, cup.slot) : -1;

  return rows.flat().map(({ slot, x, y }) => {
    const mark = [cup, layout.break].find((candidate) => candidate?.slot === slot);
    const letter = typed[slot] ?? mark?.letter;
    // What a letter covers stays in sight, in the cell's corner.
    const covered = slot > ball ? typed[slot] && mark?.letter : letters[slot] !== letter && letters[slot];
    const states = {
      [zones.find((zone) => within(zone, slot))?.kind ?? 'fairway']: true,
      played: slot < ball,
      joint: slot < ball && joints?.includes(slot),
      ball: slot === ball,
      typed: slot > ball && slot < typed.length,
      end: slot === end,
      refused: slot === end && refused,
      cup: slot === cup.slot,
      break: slot === layout.break?.slot,
    };
    const classes = Object.keys(states).filter((name) => states[name]);
    return html`<div
      class="spot ${classes.join(' ')}"
      data-slot=${slot}
      lang=${lexicon.language.code}
      translate="no"
      ${vars({ x, y })}
    >
      <span class="cell" part=${parts ? 'cell' : nothing}><b>${letter}</b></span>
      ${covered ? html`<small>${covered}</small>` : nothing}
    </div>`;
  });
}
