import { css } from 'lit';

/** The space between keys is their own clear border, so that no tap falls between two. */
export const keyStyles = css`
  .keyboard {
    flex: none;
    width: 100%;
    max-width: 38em;
    margin: 0 auto;
    padding: 3px 2px 4px;
    touch-action: none;
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
  }
  .keyboard > div {
    display: flex;
    justify-content: center;
  }
  .key {
    position: relative;
    display: grid;
    flex: 0 1 calc(100% / var(--across));
    place-content: center;
    min-width: 0;
    min-height: var(--key-height, clamp(40px, 8cqh, 54px));
    border: solid #0000;
    border-width: 3px 2px;
    border-radius: min(8px, var(--radius) + 2px);
    background: padding-box;
    background-color: var(--line);
    font-size: min(1.2em, 28px);
    font-weight: 600;
    line-height: 1;
    outline-offset: -3px;
    touch-action: none;
  }
  .key > * {
    pointer-events: none;
  }
  .key.wide {
    flex: 1 1 15%;
  }
  .key.primary {
    min-width: min-content;
    padding: 0 2px;
    background-color: var(--accent);
    font-size: min(0.867em, 18px);
  }
  .key.wide .icon {
    width: 22px;
    height: 22px;
  }
  .key:active {
    background-color: var(--muted);
    color: var(--background);
  }
  .key[part~='needed-key'] {
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  .key[part~='needed-key'] .icon {
    position: absolute;
    top: -5px;
    right: -4px;
    width: 15px;
    height: 15px;
    padding: 2px;
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
    fill: currentColor;
    stroke-width: 3;
  }
  .key.due {
    background-color: var(--accent);
    color: var(--on-accent);
  }
  .key[part~='barred-key'] {
    background-color: #0000;
    box-shadow: inset 0 0 0 1px var(--line);
    color: var(--muted);
    font-weight: 400;
  }
  .key[part~='barred-key']::after {
    content: '';
    position: absolute;
    inset: 50% calc(50% - 0.7em) auto;
    border-top: 1.5px solid var(--alert);
    rotate: -50deg;
  }
  @media (forced-colors: active) {
    .key {
      border-width: 1px;
    }
    .key[part~='needed-key'] {
      border-width: 3px;
    }
  }
  @media print {
    .keyboard {
      display: none;
    }
  }
`;
