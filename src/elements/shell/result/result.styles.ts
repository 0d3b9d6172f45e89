import { css } from 'lit';
import { sharingStyles } from '../../ui/sharing.js';

const result = css`
  .result {
    text-align: center;
  }
  .result > * + *,
  .result ::slotted(*) {
    margin-top: 8px;
  }
  .result slot {
    display: block;
    margin: 0;
  }
  .result h2 {
    font: 700 1.6em/1.15 var(--heading-font);
  }
  .streak {
    color: var(--text);
  }
  .match > * {
    display: block;
  }
  .main-action .button {
    flex: 0 1 14em;
    font-size: 1.067em;
  }
  .tomorrow {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    column-gap: 1em;
    text-wrap: balance;
  }
  /* The links are set as text, so that two rows share them evenly. */
  .result .extras {
    margin-top: 2px;
    text-wrap: balance;
  }
  .extras .link {
    min-height: 36px;
    margin: 0 7px;
    vertical-align: top;
  }
  .readers figcaption {
    margin-top: 4px;
    font-size: 0.933em;
    font-weight: 600;
  }
  .spread-of-scores {
    display: flex;
    align-items: end;
    justify-content: center;
    gap: 8px;
    color: var(--muted);
    font-size: 0.8em;
    line-height: 1;
    white-space: nowrap;
  }
  .spread-of-scores > div {
    flex: 0 1 auto;
    display: flex;
    align-items: end;
    gap: 2px;
    min-width: 0;
    max-width: 280px;
    height: calc(36px + 1.4em);
    border-bottom: 1px solid var(--muted);
  }
  .spread-of-scores i {
    position: relative;
    width: 22px;
    height: calc(var(--share) * 36px);
    border-radius: 2px 2px 0 0;
    background: var(--muted);
    opacity: 0.4;
    forced-color-adjust: none;
  }
  .spread-of-scores .own {
    z-index: 1;
    min-height: 3px;
    background: var(--accent);
    opacity: 1;
  }
  .spread-of-scores b {
    position: absolute;
    bottom: calc(100% + 2px);
    left: 50%;
    translate: -50%;
    color: var(--text);
    font-style: normal;
  }
`;

export const sharedResultStyles = [result, sharingStyles];
