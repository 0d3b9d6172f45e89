import { css } from 'lit';

/** A hole's result, the round's, and the review. */
export const resultStyles = css`
  .result.scroll,
  .review {
    padding: 2px var(--side) 10px;
  }
  .result h2 + p {
    margin-top: 0;
  }
  .headline {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: center;
    column-gap: 10px;
  }
  .result .verdict {
    min-height: 1.35em;
    margin-top: 2px;
    font-weight: 600;
    text-wrap: balance;
  }
  .cheer,
  .note {
    color: var(--accent);
  }
  .result .note {
    margin-top: 2px;
    font-size: 0.867em;
    font-weight: 600;
    letter-spacing: 0;
  }
  .routes {
    text-align: center;
  }
  .routes dt {
    margin-top: 6px;
  }
  .routes dd {
    font-size: 0.933em;
    font-weight: 700;
    letter-spacing: 0.02em;
    overflow-wrap: anywhere;
  }
  .routes span {
    display: inline-block;
  }
  .routes .icon {
    width: 13px;
    height: 13px;
    margin: 0 0 -2px 3px;
    color: var(--muted);
  }
  .study h3 {
    margin-bottom: 0;
    font-size: 1em;
  }
  .halves {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 20em), 1fr));
    gap: 10px 32px;
  }
  .halves h2 {
    font-size: 2em;
  }
  .review + .tools .bare {
    flex: none;
    width: 44px;
    border: 1px solid var(--line);
  }
  .review + .tools .button {
    white-space: normal;
  }
  .review .golf-card {
    max-width: 420px;
    margin: 0 auto 6px;
  }
  .trail {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 6px;
    padding: 4px 0 10px;
  }
  .trail i {
    width: 9px;
    height: 9px;
    border: 1px solid #0000;
    border-radius: 50%;
    background: var(--accent);
  }
  .trail .costly {
    border-radius: 1px;
    background: var(--alert);
  }
  .trail .first:not(:first-child) {
    margin-left: 12px;
  }
  .trail .here {
    outline: 2px solid var(--text);
    outline-offset: 2px;
  }
  .choices {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 6px;
  }
  .choice {
    display: grid;
    min-width: 110px;
    padding: 3px 10px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    font-size: 0.933em;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
  .choice[aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--surface);
    box-shadow: inset 0 0 0 1px var(--accent);
  }
  @container frame (max-height: 440px) {
    .halves h2 {
      font-size: 1.6em;
    }
  }
`;
