import { css, unsafeCSS } from 'lit';
import { boxStyles } from '../ui/box.styles.js';
import { controlStyles } from '../ui/controls.styles.js';
import { sharedResultStyles } from './result/result.styles.js';
import { DEFAULT_HEIGHT, SHORT_HEIGHT, SHORT_WINDOW } from './room.js';

const room = unsafeCSS(
  `.frame{height:var(--golf-height,${DEFAULT_HEIGHT})}@media ${SHORT_WINDOW}{.topmost{height:var(--golf-height,${SHORT_HEIGHT})}}`,
);

const frame = css`
  .frame {
    container: frame / size;
    contain-intrinsic-inline-size: 278px;
    isolation: isolate;
    position: relative;
    overflow: hidden;
    overflow: clip;
  }
  .page,
  .panel {
    --side: max(10px, 3cqw, 50cqw - 380px);
    --sidebar: 0px;
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    /* Large text may need more room than the box has. */
    overflow: hidden auto;
    font-size: 0.9375em;
  }
  /* These only hold the focus until the next key, and are no controls. */
  [tabindex='-1'] {
    outline: 0;
  }
  .page[inert] {
    visibility: hidden;
  }
  .masthead {
    flex: none;
    display: flex;
    /* Large text sends the buttons to a line of their own. */
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    min-height: 54px;
    padding: 2px calc(var(--side) - 6px) 2px var(--side);
    border-bottom: 1px solid var(--line);
  }
  .masthead > :first-child {
    flex: 1;
    max-width: 100%;
    overflow-wrap: break-word;
  }
  .masthead .bare {
    width: clamp(32px, 11cqw, 38px);
  }
  .doors,
  .named {
    display: flex;
  }
  .title {
    font: 700 clamp(1em, 5.7cqw, 1.4em) / 1.15 var(--heading-font);
  }
  .dateline {
    min-height: 1.167em;
    color: var(--muted);
    font-size: 0.8em;
    line-height: 1.167;
    overflow-wrap: anywhere;
  }
  .strips {
    flex: none;
    max-height: 40%;
    overflow: hidden auto;
  }
  .strip > div {
    padding: 4px 0;
  }
  .strip ::slotted(*) {
    margin: 0;
  }
  .strip {
    display: flex;
    gap: 8px;
    align-items: center;
    justify-content: space-between;
    padding: 0 var(--side);
    background: var(--surface);
    font-size: 0.867em;
  }
  .strip .link {
    flex: none;
    font-size: inherit;
  }
  .line {
    flex: none;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0 10px;
    min-height: 40px;
    padding: 0 var(--side);
  }
  .line .link {
    flex: none;
    max-width: 34%;
    font-size: 0.867em;
    line-height: 1.23;
    overflow-wrap: anywhere;
  }
  .message {
    font-size: 0.933em;
    line-height: 1.21;
    text-align: center;
    text-wrap: balance;
    overflow-wrap: anywhere;
  }
  .refusal {
    color: var(--alert);
    font-weight: 600;
  }
  .fault {
    margin: auto var(--side);
    padding: 16px;
    overflow: auto;
    background: var(--surface);
    overflow-wrap: anywhere;
  }
  .tools {
    flex: none;
    flex-wrap: nowrap;
    gap: 6px;
    padding: 0 var(--side) 10px;
  }
  .tools .button {
    flex: 1 1 auto;
    /* A long label goes under its icon. */
    flex-wrap: wrap;
    align-content: center;
    max-width: 170px;
    padding: 0 4px;
    gap: 0 4px;
  }
  .scroll {
    position: relative;
    flex: 1;
    min-height: 0;
    overflow: hidden auto;
    outline-width: 2px;
    outline-offset: -2px;
    scrollbar-width: thin;
    /* A shadow at the foot says that there is more. The cover scrolls with the content, and hides it at the end. */
    background:
      linear-gradient(#0000, var(--background) 60%) bottom / 100% 40px no-repeat local,
      linear-gradient(#0000, #8889) bottom / 100% 14px no-repeat;
  }
  .panel .scroll {
    padding: 14px calc(var(--side) + 4px) 18px;
  }
  /* The panel is the scorecard's box and heading. */
  golf-scorecard::part(frame) {
    all: unset;
    display: block;
  }
  golf-scorecard::part(masthead) {
    display: none;
  }
  golf-scorecard::part(scorecard) {
    margin-top: -14px;
    padding: 0;
  }
  /* Where there is room, the archive's button says its name. */
  @container frame (min-width: 29em) and (min-height: 441px) {
    .named .bare {
      width: auto;
      padding: 0 6px;
      gap: 4px;
    }
    .named .bare::after {
      content: attr(title);
    }
  }
  @container frame (min-width: 560px) {
    .message {
      font-size: 1em;
    }
  }
  /* A low, wide box: the board takes the left, and all else stands in a column beside it. */
  @container frame (max-height: 440px) and (min-width: 480px) {
    .page {
      --side: 10px;
      --sidebar: clamp(200px, 32cqw, 300px);
      padding-left: calc(100% - var(--sidebar));
    }
    .ground {
      position: absolute !important;
      inset: 0 var(--sidebar) 0 0;
    }
    .masthead {
      min-height: 46px;
    }
    .page .masthead .bare {
      width: 30px;
    }
    .page .title {
      font-size: 1.067em;
    }
    .line {
      flex: 1;
      flex-direction: column;
    }
    .line .link {
      max-width: none;
    }
    .message {
      font-size: 0.933em;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    * {
      animation: none !important;
      transition: none !important;
    }
  }
`;

export const frameStyles = [controlStyles, boxStyles, frame, room, sharedResultStyles];
