import { css } from 'lit';
import { scoresStyles } from './scores.styles.js';

const picture = css`
  .picture {
    position: relative;
    background: var(--felt);
    forced-color-adjust: none;
  }
  .picture svg {
    position: absolute;
    width: 100%;
    height: 100%;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .mown {
    fill: #ffffff0d;
  }
  .black {
    color: var(--card-black);
  }
  .red {
    color: var(--card-red);
  }
  .card {
    fill: var(--card);
    stroke: #0004;
    stroke-width: 0.8;
  }
  .glyph {
    fill: none;
    stroke: currentColor;
    stroke-width: 2.6;
  }
  .suit {
    fill: currentColor;
  }
  .grass {
    fill: none;
    stroke: var(--green);
    stroke-width: 44;
    opacity: 0.45;
  }
  .water {
    fill: var(--water);
  }
  .sand {
    fill: var(--sand);
  }
  .green {
    fill: var(--green);
  }
  .cup {
    fill: var(--card-black);
  }
  .flag {
    fill: var(--flag);
  }
  .pole {
    stroke: var(--card);
    stroke-width: 2;
  }
`;

const tile = css`
  /* In a flex or grid parent too, it keeps its own height, and fills the width, unless it is given a size. */
  :host {
    flex: 0 1 auto;
    place-self: auto;
    width: 100%;
    /* Less its margins. The minifier would drop a prefixed value that stood beside the standard one. */
    max-width: -webkit-fill-available;
    height: fit-content;
  }
  @supports (max-width: -moz-available) {
    :host {
      max-width: -moz-available;
    }
  }
  .frame {
    contain-intrinsic-inline-size: 138px;
    display: grid;
    height: 100%;
  }
  .tile {
    position: relative;
    display: grid;
    min-width: 0;
    overflow: hidden;
    border-radius: max(0px, var(--radius) - 1px);
    color: inherit;
    text-decoration: none;
  }
  .tile:focus-visible {
    outline: 3px solid var(--accent);
    outline-offset: 2px;
  }
  .text {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    justify-items: start;
    min-width: 0;
    padding: 10px 12px;
    overflow-wrap: anywhere;
  }
  .title {
    font: 700 clamp(0.9375em, 11cqw, 1.25em) / 1.25 var(--heading-font);
  }
  .dateline {
    color: var(--muted);
    font-size: 0.8125em;
  }
  .dateline span {
    display: inline-block;
  }
  .state {
    margin-top: 6px;
    padding: 0.35em min(1.2em, 8cqw);
    border: 1px solid #0000;
    border-radius: var(--radius);
    background: var(--accent);
    color: var(--on-accent);
    font-size: 0.875em;
    font-weight: 600;
  }
  .score {
    display: flex;
    align-items: center;
    gap: 0.3em;
    padding-inline: 0;
    border-inline: 0;
    border-radius: 0;
    background: none;
    color: var(--accent);
    font-weight: 700;
  }
  .icon {
    flex: none;
    width: 1.1em;
    height: 1.1em;
  }
  .score .icon {
    fill: none;
    stroke: currentColor;
    stroke-width: 3;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .streak {
    position: absolute;
    top: 6px;
    left: 6px;
    display: flex;
    align-items: center;
    gap: 0.2em;
    padding: 0.1em 0.55em 0.1em 0.35em;
    border-radius: 1em;
    background: var(--background);
    font-size: 0.75em;
    font-weight: 700;
  }
  .streak .icon {
    fill: var(--flag);
  }
  @media (hover: hover) {
    [href]:hover .title {
      text-decoration: underline;
      text-underline-offset: 3px;
    }
  }
`;

/** Each shape is high enough for any state in any language, so that nothing on the page moves when those change. */
const shapes = css`
  .tile {
    grid-template-columns: clamp(92px, 28cqw, 12em) minmax(0, 1fr);
    min-height: 6.5em;
  }
  /* Too narrow for a strip: a card, with the picture on top. */
  @container (width < 20em) {
    .tile:not(.strip) {
      grid-template: minmax(72px, 1fr) auto / minmax(0, 1fr);
      min-height: 14em;
    }
    .tile:not(.strip) .state:not(.score) {
      justify-self: stretch;
      text-align: center;
    }
  }
  /* A wide strip has the state at its far end. */
  @container (width >= 38em) {
    .text {
      grid-template-columns: minmax(0, 1fr) auto;
      column-gap: 16px;
      padding-inline: 20px;
    }
    .title {
      font-size: 1.5em;
    }
    .dateline {
      grid-row: 2;
      font-size: 0.875em;
    }
    .state {
      grid-area: 1 / 2 / 3;
      align-self: center;
      margin: 0;
      padding-block: 0.55em;
      font-size: 1em;
    }
    .state:not(.score) {
      padding-inline: 1.8em;
    }
  }
`;

export const tileStyles = [scoresStyles, picture, tile, shapes];
