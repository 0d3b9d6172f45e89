import { css } from 'lit';

/** The layers of scenery.ts. Shades of grass are the green, thinly over the rough, so they follow a site's colours. */
export const sceneryStyles = css`
  .hole svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: var(--green);
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .cut {
    stroke: var(--green);
    stroke-width: calc(var(--size) * 0.18px);
    opacity: 0.1;
  }
  .mown {
    stroke: var(--green);
    opacity: 0.48;
  }
  /* On the rough, which has their colour, they do not show. */
  .stripes {
    fill: var(--felt);
    opacity: 0.14;
  }
  .collar,
  .fringe {
    stroke: var(--felt);
    stroke-width: calc(var(--size) * 0.36px);
  }
  .fringe {
    stroke: var(--green);
    opacity: 0.3;
  }
  .collar {
    fill: var(--felt);
  }
  .putting {
    opacity: 0.72;
  }
  .sheen {
    fill: #ffffff14;
  }
  .tee-box {
    stroke: var(--green);
    stroke-width: calc(var(--size) * 0.3px);
  }
  .bend {
    fill: #0002;
    stroke: var(--on-felt);
    stroke-width: 1.5;
    stroke-dasharray: 4 5;
  }
  .bank {
    stroke: #0003;
    stroke-width: calc(var(--size) * 0.14px);
  }
  .pond {
    fill: var(--water);
    stroke: #fff6;
    stroke-width: 1.5;
  }
  .trap {
    fill: var(--sand);
  }
  .ripples {
    fill: none;
    stroke: #fffc;
    stroke-width: 1.3;
  }
  .shade {
    fill: var(--card-black);
    opacity: 0.45;
  }
  .trees {
    fill: var(--felt);
  }
  .leaves {
    opacity: 0.15;
  }
  .pole {
    stroke: var(--card);
    stroke-width: calc(1px + var(--size) * 0.04px);
  }
  .flag {
    fill: var(--flag);
  }
  @media print, (forced-colors: active) {
    .stripes,
    .shade,
    .trees,
    .leaves,
    .collar,
    .cut {
      display: none;
    }
    .pole,
    .bend {
      stroke: CanvasText;
    }
  }
  @media (forced-colors: active) {
    .hole g:not(.flag) {
      fill: Canvas;
      stroke: CanvasText;
      stroke-width: 1;
      opacity: 1;
    }
    .mown,
    .sheen {
      display: none;
    }
  }
`;
