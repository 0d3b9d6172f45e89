// What a press on a square of the picture does.
import { type Layout, type Span, within } from '../../engine/word-golf/hole.js';
import type { Hazards } from './draft.js';

export const TOOLS = ['water', 'bunker', 'dogleg', 'break'] as const;
export type Tool = (typeof TOOLS)[number];

const WATER_WIDTH = 2;
const DOGLEG_WIDTH = 4;
const BUNKER_DEPTH = 3;
/** A ban is worth having only on a letter that words often hold. */
const COMMON_LETTERS = [...'EAISRT'];

/** The slots that can take a hazard. */
export function roomFor(tool: Tool, { green, cup }: Layout): Span {
  return tool === 'break' ? { from: green.from, to: cup.slot - 1 } : { from: 1, to: green.from - 1 };
}

export function spanOf(hazards: Hazards, tool: Tool): Span | undefined {
  const hazard = hazards[tool];
  return hazard && ('slot' in hazard ? { from: hazard.slot, to: hazard.slot } : hazard);
}

export function without(hazards: Hazards, tool: Tool): Hazards {
  return Object.fromEntries(Object.entries(hazards).filter(([kind]) => kind !== tool));
}

/**
 * Takes the hazard away if it lies on the slot, and otherwise puts or moves it there. A new dogleg or break gets a
 * letter that suits the chain, whose `letters` are given from the tee.
 */
export function pressed(hazards: Hazards, tool: Tool, slot: number, layout: Layout, letters: string): Hazards {
  const old = spanOf(hazards, tool);
  if (within(old, slot)) return without(hazards, tool);
  const zone = (width: number): Span => ({
    from: slot,
    to: Math.min(slot + (old ? old.to - old.from : width - 1), roomFor(tool, layout).to),
  });
  if (tool === 'bunker') return { ...hazards, bunker: { slot, extra: hazards.bunker?.extra ?? BUNKER_DEPTH } };
  if (tool === 'water') return { ...hazards, water: zone(WATER_WIDTH) };
  if (tool === 'break') return { ...hazards, break: { slot, letter: letters[slot] ?? COMMON_LETTERS[0] } };
  const span = zone(DOGLEG_WIDTH);
  const banned = COMMON_LETTERS.find((letter) => !letters.slice(span.from, span.to + 1).includes(letter)) ?? 'Z';
  return { ...hazards, dogleg: { ...(hazards.dogleg ?? { banned }), ...span } };
}
