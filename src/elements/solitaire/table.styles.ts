import { css } from 'lit';

export const tableStyles = css`
  .bar .figures {
    justify-content: space-between;
    max-width: 440px;
    height: 36px;
    margin: auto;
    padding: 0 12px;
  }
  .bar .figures div {
    flex-direction: row;
    align-items: baseline;
    gap: 5px;
    padding-top: 6px;
  }
  .bar .figures dd {
    min-width: 2ch;
    font-size: 18px;
    text-align: left;
  }
  .table {
    --ring: var(--on-felt);
    container-type: size;
    position: relative;
    flex: 1;
    overflow: hidden;
    overflow: clip;
    /* Mown in stripes. */
    background: repeating-linear-gradient(115deg, #fff0 0 56px, #ffffff09 0 112px) var(--felt);
    color: var(--on-felt);
  }
  .board {
    --gap: clamp(3px, 1.3cqw, 16px);
    --width: min((100cqw - 9 * var(--gap)) / 7, 17.5cqh);
    --pile: 17.5cqh;
    --step: min(var(--width) * 0.92, (100cqh - 1.4 * (var(--width) + var(--pile)) - 64px) / 4);
    display: grid;
    grid-template-rows: calc(4 * var(--step) + 1.4 * var(--width)) auto;
    align-content: space-evenly;
    height: 100%;
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
    touch-action: manipulation;
  }
  .columns,
  .piles {
    display: flex;
    justify-content: center;
    gap: var(--gap);
  }
  .piles {
    gap: 24px;
    font-size: 12px;
    text-align: center;
  }
  .piles .place {
    --width: var(--pile);
    margin-bottom: 4px;
  }
  .place,
  .covered {
    position: relative;
    display: block;
    width: var(--width);
    height: calc(1.4 * var(--width));
    border-radius: calc(var(--width) * 0.11);
  }
  .covered {
    margin-bottom: calc(var(--step) - 1.4 * var(--width));
  }
  .place:not(.playable) {
    background: #0002;
    box-shadow: inset 0 0 0 1px #fff4;
  }
  .playable {
    cursor: grab;
    touch-action: none;
  }
  .card {
    position: absolute;
    inset: 0;
    border: 1px solid #0003;
    border-radius: inherit;
    background: var(--card);
    box-shadow: 0 -1px 3px #0003;
    color: var(--card-black);
  }
  .covered .card {
    background-image: linear-gradient(#0000, #00000018);
  }
  .red {
    color: var(--card-red);
  }
  .card b {
    position: absolute;
    top: 3%;
    left: 7%;
    font-size: min(var(--width) * 0.54, 13px + var(--width) * 0.19);
    line-height: 1;
  }
  .card .ten {
    left: 0;
    letter-spacing: -0.09em;
    transform: scaleX(0.86);
  }
  .card svg {
    position: absolute;
    fill: currentColor;
  }
  .index {
    top: 7%;
    right: 5%;
    width: min(31%, 19px);
  }
  .pip {
    bottom: 9%;
    left: 22%;
    width: 56%;
  }
  .covered .pip {
    display: none;
  }
  .waste .card:not(:last-of-type) {
    box-shadow: none;
  }
  .back {
    border: 4px solid var(--card);
    background:
      repeating-linear-gradient(45deg, #0001 0 1px, #0000 0 7px),
      repeating-linear-gradient(-45deg, #0001 0 1px, #0000 0 7px), var(--card-back);
  }
  .under {
    translate: -3px 2px;
  }
  .back .icon {
    top: 13%;
    left: 27%;
    width: 42%;
    height: auto;
    fill: var(--flag);
  }
  .count {
    position: absolute;
    inset: 50% 0 auto;
    font-size: 24px;
    font-weight: 700;
  }
  .back ~ .count {
    color: var(--card-black);
  }
  .dragged {
    z-index: 4;
    box-shadow: 0 8px 18px #0006;
    cursor: grabbing;
  }
  .hinted .card:last-of-type,
  .hinted .top,
  .target {
    outline: 4px solid var(--highlight);
  }
  /* A pointer as well as a colour. */
  .hinted::after {
    content: '';
    position: absolute;
    top: 100%;
    left: calc(50% - 8px);
    width: 16px;
    height: 12px;
    margin-top: 5px;
    background: var(--highlight);
    clip-path: polygon(50% 0, 100% 100%, 0 100%);
    forced-color-adjust: none;
  }
  .piles .hinted::after {
    top: 40%;
    left: -24px;
    rotate: 90deg;
  }
  .place:focus-visible {
    z-index: 1;
    outline-offset: 2px;
    box-shadow: 0 0 0 2px var(--card-black);
  }
  .result {
    --ring: var(--accent);
    position: absolute;
    z-index: 4;
    inset: auto max(8px, 50% - 220px) 8px;
    max-height: calc(100% - 16px);
    padding: 14px 10px 12px;
    overflow: hidden auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--background);
    box-shadow: 0 4px 24px #0005;
    color: var(--text);
    animation: rise 0.35s 0.25s ease-out backwards;
  }
  .review {
    min-height: 19px;
    font-size: 14px;
  }
  .cleared .columns {
    opacity: 0;
    transition: opacity 0.4s;
  }
  .trophy {
    position: absolute;
    top: 30%;
    left: 50%;
  }
  .trophy .icon {
    position: absolute;
    width: 96px;
    height: 96px;
    translate: -29% -70%;
    fill: var(--flag);
    stroke-width: 1;
    transform-origin: bottom;
    animation: raise 0.5s ease-out;
  }
  /* The green that the flag stands on, with its cup. */
  .cleared .trophy::before {
    content: '';
    position: absolute;
    top: -4px;
    left: -90px;
    width: 180px;
    height: 46px;
    border-radius: 50%;
    background: radial-gradient(15px 6px, var(--card-black) 95%, #0000) var(--green);
  }
  @keyframes raise {
    from {
      scale: 1 0;
    }
  }
  .rows {
    padding: 0;
  }
  .rows li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    column-gap: 12px;
    min-height: 36px;
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
  @keyframes rise {
    from {
      translate: 0 110%;
    }
  }
  @media (forced-colors: active) {
    .place {
      border: 1px solid;
    }
  }
`;
