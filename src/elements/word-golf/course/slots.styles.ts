import { css } from 'lit';

/** Cells, band and signs. */
export const slotStyles = css`
  /*
   * Browsers and extensions that darken a page lighten the letters, and leave some of their grounds light. So what paints
   * opts out, and inherits its colours from a parent that paints nothing, where light-dark() still follows the page.
   * If it is darkened all the same, light-dark() turns here too, and the letters go white on a veil.
   */
  .spot > *,
  .hole path {
    --veil: light-dark(#0000, #000b);
    --ink: light-dark(currentColor, #fff);
    color-scheme: only light;
  }
  .spot > :not(small)::before {
    content: '';
    position: absolute;
    z-index: -1;
    inset: 0;
    border-radius: inherit;
    background: var(--veil);
  }
  .spot {
    background-color: var(--fairway);
    color: var(--card-black);
  }
  .spot > * {
    position: absolute;
    display: grid;
    isolation: isolate;
    background-color: inherit;
    color: var(--ink);
  }
  .cell {
    inset: calc(var(--gap) - var(--cell) / 2);
    border-radius: 16%;
    box-shadow:
      0 0 0 1px #0000002e,
      0 var(--gap) 0 1px #00000024;
    font-size: calc(4.5 * var(--px) + var(--cell) * 0.48);
  }
  .cell b {
    display: grid;
    place-content: center;
    min-height: 0;
    border-radius: 50%;
    font-weight: inherit;
  }
  .spot:is(.green, .tee, .break) {
    background-color: var(--green);
  }
  .spot.bunker {
    background-color: var(--sand);
  }
  .spot.water {
    background-color: var(--water);
  }
  .bunker .cell {
    background-image: radial-gradient(#7a5a1455 0.7px, #0000 1.1px);
    background-size: 5px 5px;
  }
  .water .cell {
    background-image: radial-gradient(circle at 50% 0, #0000 4px, #fff7 4.5px 5.5px, #0000 6px);
    background-size: 10px 8px;
  }
  .dogleg .cell {
    background-image: repeating-linear-gradient(-45deg, #b5541c30 0 3px, #0000 0 7px);
  }
  .played {
    font-weight: 600;
  }
  .joint b {
    margin: 6%;
    border: 1px solid #0006;
    font-weight: 700;
  }
  .typed b {
    --typed: light-dark(#0d4a9b, #cfe3ff);
    color: var(--typed);
  }
  @supports not (color: light-dark(red, red)) {
    .typed b {
      --typed: #0d4a9b;
    }
  }
  .break:not(.played, .ball) b {
    margin: 7%;
    border: 1.5px dashed;
    border-radius: 12%;
  }
  .ball .cell,
  .cup .cell {
    border-radius: 50%;
  }
  .cup b {
    margin: 4%;
    background: var(--card-black);
    color: var(--card);
  }
  .ball .cell {
    --rim: light-dark(#0000, #bbb);
    box-shadow: 0 0 0 3px var(--rim);
  }
  .cup.ball .cell {
    background-color: var(--card-black);
  }
  .cup.ball b {
    margin: 7%;
  }
  .ball {
    z-index: 1;
  }
  .ball b {
    margin: -1px;
    border: 1.5px solid;
    background: var(--card);
    box-shadow:
      inset -0.1em -0.12em 0.2em #0003,
      0.1em 0.2em 0.2em #0006;
    color: var(--card-black);
  }
  .end,
  .end .cell,
  .refused .cell {
    outline-style: dotted;
    box-shadow: none;
  }
  .spot small {
    top: calc(-3px - var(--cell) / 2);
    left: calc(-2px - var(--cell) / 2);
    padding: 0.05em 0.2em;
    border: 1px solid;
    border-radius: 0.3em;
    background: var(--card-black);
    color: var(--card);
    font-size: max(10px, var(--cell) * 0.26);
    font-weight: 700;
  }
  .sign {
    bottom: 0;
    place-content: center;
    height: calc((var(--strip) - 1) * var(--px));
    padding: 0 0.35em;
    border-radius: 0.45em;
    font-size: calc(var(--type) * var(--px));
    font-weight: 600;
    white-space: nowrap;
    translate: -50%;
    --ring: var(--highlight);
  }
  /* A tap on the cells counts as one on their sign. */
  button.sign::after,
  .band::after {
    content: '';
    position: absolute;
    inset: 0 0 calc(-1 * var(--cell));
  }
  .band {
    width: calc(var(--span) * var(--px));
    height: calc(var(--strip) * var(--px));
    padding: 0;
    border-radius: 0 0 0.45em 0.45em;
    font-weight: 700;
  }
  .sign.band::after {
    inset: calc(-1px - var(--cell)) -1px -1px;
    border: 2px solid var(--card-black);
    border-radius: 0.6em;
  }
  @media (forced-colors: active) {
    /* The browser's own way would put a square plate behind each letter, over the ball's rim. */
    .hole {
      --fairway: Canvas;
      --green: Canvas;
      --sand: Canvas;
      --water: Canvas;
      --card: Canvas;
      --card-black: CanvasText;
      --highlight: Highlight;
      forced-color-adjust: none;
    }
    .hole .spot :is(span, b, button) {
      --veil: none;
      --ink: CanvasText;
      --typed: CanvasText;
      background-image: none;
      box-shadow: none;
      border-color: currentColor;
      color-scheme: inherit;
    }
    .cell {
      border: 1px solid;
    }
    .ball b {
      border: 3px solid;
    }
    .bunker .cell {
      border: 2px dotted;
    }
    .water .cell {
      border: 4px double;
    }
    .dogleg .cell {
      border: 2px dashed;
    }
    .typed b {
      text-decoration: underline;
    }
  }
`;
