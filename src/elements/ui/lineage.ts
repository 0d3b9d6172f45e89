/** An element and all that hold it, the nearest first, through any shadow roots. */
export function lineageOf(element: Element): HTMLElement[] {
  const lineage: HTMLElement[] = [];
  for (let node: Node | null = element; node; node = node.parentNode ?? (node as ShadowRoot).host) {
    if (node.nodeType === Node.ELEMENT_NODE) lineage.push(node as HTMLElement);
  }
  return lineage;
}
