import { css } from 'lit';

/** Room for text is measured in ex, which follows the least size that a browser gives text, as em does not. */
export const tableStyles = css`
  .table {
    --ring: var(--on-felt);
    container: table / size;
    position: relative;
    /* With large text the page scrolls, and the cards keep their size. */
    flex: 1 0 26ex;
    overflow: hidden;
    overflow: clip;
    /* Mown in stripes. */
    background: repeating-linear-gradient(115deg, #fff0 0 56px, #ffffff09 0 112px) var(--felt);
    color: var(--on-felt);
  }
  .spread {
    display: flex;
    flex-direction: column;
    height: 100%;
  }
  .felt {
    container: felt / size;
    flex: 1;
  }
  /* --across is the number of columns, and --covered the most cards that lie under a column's top. */
  .board {
    /* A line of small text. At the usual size it is the same in every font. */
    --caption: max(18px, 2ex);
    --numbers: var(--caption);
    /* All of the height that is not cards. */
    --around: calc(38px + var(--caption) + var(--numbers));
    --gap: clamp(3px, 1.2cqw, 14px);
    --width: min(
      (100cqw - (var(--across) + 2) * var(--gap)) / var(--across),
      (100cqh - var(--around)) / (3 + 0.5 * var(--covered))
    );
    --pile: min((100cqh - var(--around)) * 0.22, 25cqw);
    --step: min(var(--width) * 1.05, (100cqh - 1.4 * (var(--width) + var(--pile)) - var(--around)) / var(--covered));
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: space-evenly;
    height: 100%;
    -webkit-user-select: none;
    user-select: none;
    touch-action: manipulation;
  }
  .columns {
    display: flex;
    gap: var(--gap);
    height: calc(var(--covered) * var(--step) + 1.4 * var(--width) + var(--numbers));
    counter-reset: column;
  }
  [aria-busy='false'] .columns {
    animation: appear 0.4s ease-out;
  }
  @keyframes appear {
    from {
      opacity: 0;
      scale: 0.94;
    }
  }
  /* These sizes are long sums, which a browser works out anew for each element that names them. So no card does. */
  .column,
  .piles .place {
    width: var(--width);
  }
  .column {
    display: grid;
    grid: var(--numbers) / 100%;
    grid-auto-rows: var(--step);
    align-items: start;
  }
  /* The number that its key and a hint call it by. */
  .column::before {
    counter-increment: column;
    content: counter(column);
    content: counter(column) / '';
    align-self: center;
    font-size: 0.733em;
    line-height: 0;
    text-align: center;
  }
  @media (pointer: coarse) {
    .board {
      --numbers: 0px;
    }
    .column::before {
      visibility: hidden;
    }
  }
  .piles {
    --width: var(--pile);
    position: relative;
    display: flex;
    gap: 4px 20px;
    text-align: center;
  }
  .piles > div > span {
    display: block;
    font-size: 0.8em;
    line-height: 1.2;
  }
  .piles .place {
    margin: 0 auto 3px;
  }
  .place,
  .covered {
    position: relative;
    display: block;
    width: 100%;
    aspect-ratio: 5/7;
    border-radius: 10% / 7%;
  }
  .place:not(.playable) {
    background: #0002;
    box-shadow: inset 0 0 0 1px #fff3;
  }
  .playable {
    cursor: grab;
    touch-action: none;
  }
  .stock {
    touch-action: pan-y;
  }
  .count {
    position: absolute;
    top: 70%;
    left: 50%;
    translate: -50% -50%;
    min-width: 56%;
    border-radius: 1em;
    font-size: calc(var(--width) * 0.34);
    font-weight: 700;
  }
  /* On a ground of its own, which a browser that darkens the page changes together with the figure. */
  .back ~ .count {
    background: var(--card);
    color: var(--card-black);
  }
  .hinted .card,
  .target {
    outline: 4px solid var(--highlight);
  }
  .place:focus-visible {
    z-index: 1;
    outline-offset: 2px;
    box-shadow: 0 0 0 2px var(--card-black);
  }
  .run {
    position: absolute;
    top: calc(0.7 * var(--pile) - 24px);
    left: calc(100% + min(3cqw - 4px, 24px));
    min-width: 48px;
  }
  /* A ring that fills as the run grows, and is full at twelve. */
  .run b {
    display: grid;
    place-content: center;
    width: 44px;
    aspect-ratio: 1;
    margin: 0 auto 2px;
    border: 4px solid #0000;
    border-radius: 50%;
    background:
      linear-gradient(var(--face, var(--felt)) 0 0) padding-box,
      conic-gradient(var(--highlight) calc(var(--run) * 30deg), #0004 0) border-box;
    font-size: min(1.333em, 24px);
    line-height: 1;
    animation: leap 0.35s ease-out;
  }
  .good b {
    --face: var(--card);
    box-shadow: 0 0 calc(var(--run) * 2px) var(--highlight);
    color: var(--card-black);
  }
  @keyframes leap {
    30% {
      scale: min(1.1 + var(--run) * 0.04, 1.6);
    }
  }
  @container felt (max-width: 29ex) and (max-aspect-ratio: 4/3) {
    .run span {
      position: absolute;
      clip-path: inset(50%);
    }
  }
  /* A wide table has the piles beside the columns, and the stock lowest, where no result's button comes up. */
  @container felt (min-aspect-ratio: 4/3) {
    .board {
      --around: calc(24px + var(--numbers));
      /* Large captions are wider than their piles. */
      --beside: calc(4 * var(--caption) - 48px);
      --width: min(
        (100cqw - var(--beside) - (var(--across) + 3) * var(--gap)) / (var(--across) + 1.2),
        (100cqh - var(--around) - 13px * var(--covered)) / (1.4 + 0.21 * var(--covered))
      );
      --pile: min(var(--width) * 1.2, (100cqh - 76px - 3 * var(--caption)) / 2.8);
      --step: min(var(--width) * 0.95, (100cqh - var(--around) - 1.4 * var(--width)) / var(--covered));
      flex-direction: row-reverse;
      padding: 0 0 6px 6px;
    }
    .piles {
      flex-direction: column-reverse;
      align-self: end;
      align-items: center;
    }
    .stock {
      touch-action: none;
    }
    .run {
      inset: auto auto calc(100% + 4px);
    }
  }
  @media (forced-colors: active) {
    .place {
      border: 1px solid;
    }
  }
`;
