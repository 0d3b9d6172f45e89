import { linkTo } from '../../play/links.js';
import type { Programme, Selection } from '../../play/programme.js';
import { readAddress } from '../../play/settings.js';
import { untracked } from '../../play/tracking.js';

/** A page in a file or in an iframe's `srcdoc` has no address that is of use to anyone else. */
function pageAddress(): string | undefined {
  const canonical = readAddress(document.querySelector<HTMLLinkElement>('link[rel~="canonical" i]')?.href ?? '').value;
  // A canonical address has no fragment, and a page's own route may stand in that.
  const route = /^#[/!]/u.test(location.hash) && !canonical?.includes('#') ? location.hash : '';
  const address = canonical ? canonical + route : readAddress(location.href).value;
  return address && untracked(address);
}

/** A link to the page, and to a puzzle on it if one is given. `beat` is the code of a challenge. */
export function shareLink({ game, settings }: Programme, selection?: Selection, beat?: string): string | null {
  const page = settings.shareUrl ?? pageAddress();
  const { address, name } = selection ?? {};
  const target = address ?? (name && beat ? { seed: null, weekday: null, random: false, words: name.words } : null);
  return page ? linkTo(page, game, target && { ...target, beat }) : null;
}
