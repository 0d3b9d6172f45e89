// A link's fragment can name a whole puzzle: #golf-solitaire=2026-03-05&weekday=thursday&shuffle=random
import { defaultWeekday, readSeed, readWeekday } from '../../engine/seed.js';
import type { GameName, SeededName } from '../../scorecard/puzzle-name.js';

export function fragmentFor({ game, seed, weekday, random }: SeededName): string {
  return `#${new URLSearchParams({ [game]: seed, weekday })}${random ? '&shuffle=random' : ''}`;
}

/** The puzzle of this game that a fragment names. Any other fragment is the page's own business. */
export function readFragment(fragment: string, game: GameName): SeededName | null {
  const fields = new URLSearchParams(fragment.slice(1));
  const seed = readSeed(fields.get(game) ?? '').value;
  if (!seed) return null;
  const weekday = readWeekday(fields.get('weekday') ?? '').value ?? defaultWeekday(seed);
  return { game, seed, weekday, random: game === 'golf-solitaire' && fields.get('shuffle') === 'random' };
}

/** The address to share: `address`, with the fragment of the puzzle if one is given, and never that of another. */
export function linkTo(address: string, name: SeededName | null): string {
  if (name) return address.replace(/#.*/, '') + fragmentFor(name);
  return address.replace(/#(golf-solitaire|word-golf)=.*/, '');
}
