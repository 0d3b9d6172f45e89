/** The `lang` around an element, looked for through shadow roots too. */
export function nearestLang(element?: Element): string {
  if (!element) return '';
  return element.closest('[lang]')?.getAttribute('lang') ?? nearestLang((element.getRootNode() as ShadowRoot).host);
}
