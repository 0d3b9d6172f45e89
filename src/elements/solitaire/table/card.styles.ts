import { css } from 'lit';

/** A card fills its place, and all on it is drawn to that size. */
export const cardStyles = css`
  .card {
    position: absolute;
    inset: 0;
    border: 1px solid #0003;
    border-radius: inherit;
    background: var(--card);
    box-shadow: 0 -1px 3px #0003;
    color: var(--card-black);
  }
  .red {
    color: var(--card-red);
  }
  .card svg {
    position: absolute;
    fill: currentColor;
  }
  .rank {
    top: 3%;
    left: 4%;
    width: min(56%, 13px + 20%);
    overflow: visible;
    font-size: 24px;
    font-weight: 700;
  }
  .index {
    top: 7%;
    right: 6%;
    width: min(31%, 7px + 15%);
  }
  .pip {
    bottom: 12%;
    left: 23%;
    width: 54%;
  }
  .figure {
    bottom: 0;
    left: 6%;
    width: 88%;
    stroke: currentColor;
    stroke-width: 0.7;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .pale {
    fill: var(--card);
  }
  .gold {
    fill: var(--highlight);
  }
  .covered .pip,
  .covered .figure {
    display: none;
  }
  .back {
    border: 4px solid var(--card);
    background:
      repeating-linear-gradient(45deg, #0001 0 1px, #0000 0 7px),
      repeating-linear-gradient(-45deg, #0001 0 1px, #0000 0 7px), var(--card-back);
  }
  .back .icon {
    top: 13%;
    left: 27%;
    width: 42%;
    height: auto;
    fill: var(--flag);
  }
  .dragged {
    z-index: 4;
    box-shadow: 0 8px 18px #0006;
    cursor: grabbing;
  }
`;
