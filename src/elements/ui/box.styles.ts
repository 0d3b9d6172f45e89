import { css } from 'lit';
import { themeStyles } from './theme.styles.js';

const box = css`
  :host {
    display: block;
    /* In a flex or grid parent it takes the room that a block would. */
    flex: 1 1 auto;
    place-self: stretch;
  }
  :host([hidden]) {
    display: none;
  }
  .frame {
    /* Nothing is inherited from the page but its colour scheme, and whether it shows and takes input. */
    all: initial;
    color-scheme: inherit;
    visibility: inherit;
    pointer-events: inherit;
    direction: ltr;
    display: block;
    box-sizing: border-box;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--background);
    color: var(--text);
    /* The browser's own size, which no page redefines. All text is sized from it in em. */
    font: medium/1.35 var(--font);
    -webkit-text-size-adjust: 100%;
    -webkit-tap-highlight-color: transparent;
  }
`;

/** The box that each of our elements stands in, and its colours. */
export const boxStyles = [box, themeStyles];
