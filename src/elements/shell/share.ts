import { isDay } from '../../engine/calendar.js';
import { type PuzzleName, keyOf } from '../../scorecard/puzzle-name.js';
import type { Chooser } from './chooser.js';
import { shell } from './labels.js';
import { linkTo } from './link.js';
import { type Settings, readAddress } from './settings.js';

interface OnScreen {
  name: PuzzleName | null;
  settings: Settings;
  chooser: Chooser;
}

/** A page in a file or in an iframe's `srcdoc` has no address that is of use to anyone else. */
function pageAddress(): string | undefined {
  const canonical = document.querySelector<HTMLLinkElement>('link[rel~="canonical" i]')?.href ?? '';
  return readAddress(canonical).value ?? readAddress(location.href).value;
}

/** The puzzle's name, the game's own lines, and a link that opens the same puzzle. */
export function shareText({ name, settings, chooser }: OnScreen, lines: string[]): string {
  if (!name) return '';
  const address = settings.shareUrl ?? pageAddress();
  const seeded = name.seed === null ? null : name;
  // The page alone gives today's puzzle, or that of a text seed in its markup.
  const implied =
    seeded && keyOf(seeded) === keyOf(chooser.start) && (seeded.seed === chooser.today || !isDay(seeded.seed));
  const title = shell.titles[name.game] + (seeded ? ` · ${shell.puzzle(seeded)}` : '');
  return [title, ...lines, ...(address ? [linkTo(address, implied ? null : seeded)] : [])].join('\n');
}

export type ShareOutcome = 'shared' | 'copied' | 'cancelled' | 'by-hand';

/**
 * Offers a text through the share sheet on phones, and the clipboard elsewhere. Over plain HTTP or in a sandbox
 * there may be neither, and the reader must copy it by hand.
 */
export async function share(text: string): Promise<ShareOutcome> {
  if (navigator.share && matchMedia('(pointer: coarse)').matches) {
    try {
      await navigator.share({ text });
      return 'shared';
    } catch (error) {
      if ((error as Error).name === 'AbortError') return 'cancelled';
    }
  }
  try {
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    return 'by-hand';
  }
}
