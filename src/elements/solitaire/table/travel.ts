// Cards are drawn where the rules put them, and then animated from where they were.
import type { Move } from '../../../engine/solitaire/rules.js';
import { animate } from '../../ui/motion.js';

/** How many screen pixels one of an element's own takes, under whatever scaling the page applies. */
export function scaleOf(element: HTMLElement): number {
  return element.getBoundingClientRect().width / parseFloat(getComputedStyle(element).width) || 1;
}

/** The transform that lays a card over `from`, given the place in which it is drawn. */
function over(from: DOMRect, place: HTMLElement): string {
  const to = place.getBoundingClientRect();
  const scale = scaleOf(place);
  const x = (from.x + from.width / 2 - to.x - to.width / 2) / scale;
  const y = (from.y + from.height / 2 - to.y - to.height / 2) / scale;
  return `translate(${x}px,${y}px) scale(${from.width / to.width})`;
}

export function buttonFor(root: ParentNode, move: Move): HTMLElement | null {
  return root.querySelector(`[data-move="${move}"]`);
}

/** The top card of a place. */
export function cardOn(place: HTMLElement | null): HTMLElement | undefined {
  return [...(place?.querySelectorAll<HTMLElement>('.card') ?? [])].pop();
}

export function wasteOf(root: ParentNode): HTMLElement {
  return root.querySelector('.waste') as HTMLElement;
}

/** Brings the top card of a place from where it was. One that is `turned` opens from its edge on the way. */
export function travel(place: HTMLElement | null, from: DOMRect | undefined, turned = false): void {
  if (!place?.offsetWidth || !from?.width) return;
  const start = { transform: `${over(from, place)} scaleX(${turned ? 0 : 1})`, zIndex: 3 };
  animate(cardOn(place), [start, { transform: 'none', zIndex: 3 }], { duration: 260 });
}

/** Where the card that a move would play is now, which may be under the player's finger. */
export function whereIs(root: ParentNode, move: Move): DOMRect | undefined {
  return cardOn(buttonFor(root, move))?.getBoundingClientRect();
}
