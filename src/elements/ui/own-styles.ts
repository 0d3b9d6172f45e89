import { type CSSResult, type ReactiveController, type ReactiveElement, adoptStyles } from 'lit';

/** A style sheet belongs to the document that made it, so an element that is moved into another needs copies. */
export class OwnStyles implements ReactiveController {
  #styledFor = document;

  constructor(readonly host: ReactiveElement) {
    host.addController(this);
  }

  hostConnected(): void {
    const { ownerDocument, renderRoot, constructor } = this.host;
    if (this.#styledFor === ownerDocument) return;
    this.#styledFor = ownerDocument;
    const root = renderRoot as ShadowRoot;
    const styles = (constructor as typeof ReactiveElement).elementStyles as CSSResult[];
    const view = ownerDocument.defaultView ?? window;
    if (view === window || !root.adoptedStyleSheets) return adoptStyles(root, styles);
    root.adoptedStyleSheets = styles.map(({ cssText }) => {
      const sheet = new view.CSSStyleSheet();
      sheet.replaceSync(cssText);
      return sheet;
    });
  }
}
