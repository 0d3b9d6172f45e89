// How a round is laid out in each shape of box.
import { css } from 'lit';

/**
 * The dock stands at the foot, so the keys stay put. It has room for the caddie's usual lines, so the cells do too.
 * More lines take their room from the course, and then the page scrolls.
 */
export const layoutStyles = css`
  .play,
  .ground {
    display: flex;
    flex-direction: column;
  }
  .play.open,
  .ground,
  .ground .course {
    flex: 1 0 auto;
  }
  /* The field comes first for Tab, and the course for the eye. */
  .ground {
    order: -1;
  }
  .dock {
    display: grid;
    grid-template: minmax(0, 1fr) / 100%;
  }
  .open .dock {
    min-height: 0;
    max-height: 100cqh;
  }
  .typing {
    display: flex;
    flex-direction: column;
  }
  .dock > * {
    grid-area: 1 / 1;
  }
  .typing[inert] {
    visibility: hidden;
  }
  .play.closed {
    flex: 0 0 44%;
  }
  .play.reviewing {
    flex: 0 1 max(52%, 100% - 290px);
  }
  .play.over {
    flex: 0 0 max(24%, 100% - 440px);
  }
  .play:not(.open) .plot {
    margin-block: 4px;
  }
  .page > .scroll {
    min-height: 6em;
  }
  .page > .review {
    flex: 1 0 auto;
  }
  /* The way on stays in view while the page scrolls. */
  .page > .tools {
    position: sticky;
    z-index: 4;
    bottom: 0;
    padding-top: 4px;
    background: var(--background);
  }
  .page:has(> .tools) {
    scroll-padding-bottom: 4em;
  }
  .closed .line {
    min-height: 8px;
  }
  .over .line {
    min-height: calc(1.2em + 8px);
  }
  .reviewing .line {
    min-height: calc(3.4em + 8px);
  }
  /* With the device's keyboard up, the hole, the caddie and the field fit what is left in sight. */
  .play.cramped {
    max-height: calc(var(--sight) * 1px);
  }
  .cramped .plot {
    min-height: 0;
  }
  .cramped .entry {
    padding-bottom: 4px;
  }
  /* With large text the page scrolls, and a result needs most of the box more than it needs the course. */
  @container frame (max-height: 48ch) and (min-height: 441px) {
    .page > .result {
      min-height: 60cqh;
    }
    .over .ground {
      display: none;
    }
    .play.over {
      flex: none;
    }
  }
  @container frame (max-height: 440px) and (min-width: 480px) {
    .page {
      --sidebar: clamp(270px, 48cqw, 400px);
      --key-height: clamp(30px, 33cqh - 59px, 52px);
      /* The ground is then placed in the frame, and stays there while the column beside it scrolls. */
      position: static;
      height: 100%;
    }
    .page .masthead,
    .page .masthead .bare {
      min-height: 32px;
    }
    .page > .review {
      flex: 1;
    }
    .page:has(.over) {
      --sidebar: clamp(280px, 54cqw, 480px);
    }
    .bar:has(+ .over) {
      display: none;
    }
    .ground {
      overflow: hidden auto;
    }
    .open .dock {
      flex-grow: 1;
    }
    .open .caddie {
      font-size: 0.867em;
    }
    .bar {
      font-size: 0.75em;
    }
    .verge {
      --edge: 6px;
      font-size: 0.733em;
    }
    .play:is(.closed, .over, .reviewing) {
      flex: none;
    }
    .play.cramped {
      position: absolute;
      z-index: 1;
      inset: 0;
      padding-left: calc(100% - var(--sidebar));
      background: var(--background);
    }
  }
`;
