/** The little of WordPress's editor that the blocks use, and what includes/blocks.php tells them. */

export interface GolfElement {
  tag: 'golf-solitaire' | 'word-golf' | 'golf-tile' | 'golf-scorecard';
  title: string;
  isGame: boolean;
  script: string;
  attributes: string[];
}

/** A block's settings: the element's attributes by name, and its `--golf-*` properties under `css`. */
export interface Settings {
  css?: Record<string, string>;
  [attribute: string]: string | Record<string, string> | undefined;
}

export interface BlockProps {
  attributes: Settings;
  setAttributes(changes: Settings): void;
  isSelected: boolean;
}

/** A React element. */
export type View = object;

type Component = (props: never) => View;

declare global {
  const golfGamesSite: {
    language: string;
    locales: string[];
    /** The address of each pack of words, by its language. */
    words: Record<string, string>;
    css: string;
    elements: GolfElement[];
  };

  const wp: {
    apiFetch<Reply>(request: { path: string; method: string; data: object; signal: AbortSignal }): Promise<Reply>;
    blockEditor: Record<'InspectorControls' | 'PanelColorSettings', Component> & { useBlockProps(): object };
    blocks: { registerBlockType(name: string, block: object): void };
    components: Record<'Notice' | 'PanelBody' | 'SelectControl' | 'TextControl' | 'TextareaControl', Component>;
    element: {
      createElement(type: string | Component, props?: object | null, ...children: unknown[]): View;
      useEffect(effect: () => (() => void) | undefined, dependencies: unknown[]): void;
      useRef<Value>(initial: Value | null): { current: Value | null };
      useState<Value>(initial: Value): [Value, (next: Value | ((last: Value) => Value)) => void];
    };
    i18n: { __(text: string, domain: 'golf-games'): string };
  };
}
