import { type TemplateResult, html } from 'lit';

/** Strokes on a square of 24. */
export const ICONS = {
  archive: 'M4 6h16v14H4zm0 5h16M8 3v5m8-5v5',
  scorecard: 'M5 20v-8m7 8V4m7 16V9',
  help: 'M12 2a10 10 0 1 0 .01 0M9 9.5a3 3 0 1 1 4.2 2.7c-.8.4-1.2 1-1.2 1.8m0 3v.2',
  close: 'm6 6 12 12M18 6 6 18',
  undo: 'M9 5 4 10l5 5m-5-5h11a5 5 0 0 1 0 10h-3',
  again: 'M20 12a8 8 0 1 1-3-6.2L20 8m0-5v5h-5',
  hint: 'M10 21h4m-5-4c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z',
  flag: 'M7 21V3l12 5-12 5',
  share: 'M12 15V3M8 7l4-4 4 4M5 13v7h14v-7',
  back: 'm15 6-6 6 6 6',
  forward: 'm9 6 6 6-6 6',
};

/** A path on a square of 24. `kind` is the class that styles it. */
export function icon(path: string, kind = 'icon'): TemplateResult {
  return html`<svg class=${kind} viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}
