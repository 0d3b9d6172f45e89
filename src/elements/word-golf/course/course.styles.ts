import { css } from 'lit';
import { sceneryStyles } from './scenery.styles.js';
import { slotStyles } from './slots.styles.js';

export const courseStyles = css`
  ${sceneryStyles}
  ${slotStyles}
  .course,
  .picture {
    position: relative;
    overflow: hidden;
    overflow: clip;
    background: var(--felt);
    -webkit-user-select: none;
    user-select: none;
  }
  .course {
    display: flex;
    flex-direction: column;
  }
  .picture {
    flex: none;
    width: max(7.5em, 12ch);
    max-width: 100%;
    aspect-ratio: 120 / 76;
    border-radius: var(--radius);
  }
  /* Large text in a narrow box makes many rows. Unlike an em, a ch grows with the browser's minimum font size too. */
  .plot {
    position: relative;
    flex: 1;
    min-height: max(16ch, 54ch - 100cqw + var(--sidebar));
    font-size: 0.7333em;
  }
  .room {
    position: absolute;
    inset: 0;
    container-type: size;
  }
  @media screen {
    .unmeasured {
      opacity: 0;
    }
    /* A flex box tries its contents at two sizes. If the room followed, each key would have every cell styled twice more. */
    .plot:not(.unmeasured) .room {
      width: calc(var(--plot-width) * 1px);
      height: calc(var(--plot-height) * 1px);
    }
  }
  .cells {
    position: absolute;
    inset: 0;
  }
  .hole {
    /* One pixel of the layout. */
    --px: min(100cqw / var(--width), 100cqh / var(--height));
    --cell: calc(var(--size) * var(--px));
    --gap: max(1px, var(--cell) * 0.03);
    position: absolute;
    inset: 0;
    width: calc(var(--width) * var(--px));
    height: calc(var(--height) * var(--px));
    margin: auto;
    font-weight: 700;
    line-height: 1;
  }
  .hole {
    -webkit-print-color-adjust: exact;
    print-color-adjust: exact;
  }
  .spot,
  .effects {
    position: absolute;
    top: calc(var(--y) * var(--px));
    left: calc(var(--x) * var(--px));
  }
  .flight,
  .splash {
    position: absolute;
    z-index: 3;
    width: calc(var(--cell) * 0.44);
    height: calc(var(--cell) * 0.44);
    margin: calc(var(--cell) * -0.22);
    border-radius: 50%;
    background: #fff;
    box-shadow:
      0 0 0 1px #0008,
      2px 5px 4px #0005;
    opacity: 0;
    pointer-events: none;
  }
  .splash {
    border: 3px double #0d4a9b;
    background: none;
    box-shadow: none;
  }
  @media print {
    .course,
    .picture {
      background: none;
    }
  }
`;
