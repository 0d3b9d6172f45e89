import { css } from 'lit';

/** What the games and the scorecard both use. Text is sized in em, since `rem` is the page's to redefine. */
export const controlStyles = css`
  * {
    box-sizing: border-box;
    margin: 0;
  }
  [hidden] {
    display: none !important;
  }
  :focus-visible {
    outline: 3px solid var(--ring, var(--accent));
    outline-offset: 1px;
  }
  button {
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
    touch-action: manipulation;
  }
  h3 {
    margin: 18px 0 8px;
    font: 700 1.133em/1.2 var(--heading-font);
  }
  .small {
    color: var(--muted);
    font-size: 0.867em;
    font-weight: 400;
  }
  .spoken {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  .icon {
    flex: none;
    width: 18px;
    height: 18px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 8px;
  }
  .button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    min-height: 42px;
    padding: 0 14px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    font-size: 0.933em;
    font-weight: 600;
    white-space: nowrap;
  }
  .primary {
    position: relative;
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }
  /*
   * A browser that darkens the page would lighten the label and leave its ground light, so the label opts out. If it is
   * darkened all the same, light-dark() turns too, and lays a veil under it.
   */
  .primary > *,
  .primary::before {
    position: relative;
    color-scheme: only light;
  }
  .primary::before {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: inherit;
    background: light-dark(#0000, #000b);
  }
  .bare,
  .link {
    padding: 0;
    border: 0;
  }
  .bare {
    flex: none;
    width: 38px;
  }
  .bare .icon {
    width: 22px;
    height: 22px;
  }
  .link {
    min-height: 28px;
    color: var(--accent);
    text-decoration: underline;
    text-underline-offset: 3px;
    white-space: normal;
  }
  .button[aria-disabled] {
    opacity: 0.45;
    cursor: default;
  }
  @media (hover: hover) {
    .button:hover:not(.primary, .link, [aria-disabled]) {
      background: var(--surface);
    }
  }
  .figures {
    display: flex;
    justify-content: space-evenly;
    gap: 10px 4px;
    text-align: center;
  }
  .figures div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: flex-end;
  }
  .figures dt {
    color: var(--muted);
    font-size: 0.8em;
  }
  .figures dd {
    font-size: 1.333em;
    font-weight: 700;
    font-variant-numeric: tabular-nums;
    line-height: 1.2;
  }
`;
