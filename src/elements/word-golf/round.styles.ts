import { css } from 'lit';

/** What stands around the course: the bar, the caddie's lines, the field, the words, and the results. */
export const roundStyles = css`
  .bar {
    flex: none;
    display: flex;
    align-items: center;
    justify-content: space-between;
    height: 34px;
    padding: 0 var(--side);
    font-size: clamp(12px, 4.2cqw, 15px);
    white-space: nowrap;
  }
  .caddie {
    display: grid;
    align-content: center;
    min-height: 73px;
    padding: 5px var(--side) 4px;
    background: var(--surface);
    font-size: 13px;
    line-height: 16px;
  }
  .play .message {
    min-height: 38px;
  }
  .wind,
  .targets,
  .targets li {
    display: flex;
    align-items: center;
    gap: 0 5px;
  }
  .wind .icon {
    width: 14px;
    height: 14px;
    margin: 0 -1px;
  }
  .targets {
    flex-wrap: wrap;
    column-gap: 12px;
    padding: 0;
    list-style: none;
  }
  .closed .caddie {
    min-height: 0;
  }
  .play.closed:not(.over) .message {
    min-height: 10px;
  }
  .play.over .message {
    min-height: 28px;
  }
  .entry {
    display: flex;
    gap: 6px;
    padding: 0 max(var(--side), 50% - 240px);
  }
  .field {
    position: relative;
    flex: 1;
  }
  input {
    width: 100%;
    height: 44px;
    padding: 0 66px 0 10px;
    border: 1.5px solid var(--muted);
    border-radius: var(--radius);
    background: var(--background);
    color: inherit;
    /* Under 16 px, iOS zooms the page. */
    font: 600 clamp(16px, 4cqw, 19px) var(--font);
    text-transform: uppercase;
  }
  input:focus-visible {
    outline-offset: -2px;
  }
  input:placeholder-shown {
    padding-right: 4px;
  }
  input::placeholder {
    color: var(--muted);
    font-size: 15px;
    font-weight: 400;
    text-transform: none;
    opacity: 1;
  }
  .preview {
    position: absolute;
    inset: 0 8px 0 auto;
    display: grid;
    align-content: center;
    font-size: 11px;
    line-height: 14px;
    text-align: right;
    pointer-events: none;
  }
  .preview b {
    color: var(--text);
  }
  .entry .button {
    height: 44px;
    font-size: 16px;
  }
  .words {
    flex: 1;
    display: flex;
    flex-wrap: wrap;
    align-content: start;
    justify-content: center;
    gap: 6px;
    margin: 6px 0;
    padding: 4px var(--side);
    list-style: none;
  }
  .word {
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: 32px;
    padding: 0 8px 0 11px;
    border: 1px solid var(--line);
    border-radius: 16px;
    font-size: 13px;
    font-weight: 700;
    letter-spacing: 0.03em;
    overflow-wrap: anywhere;
  }
  .word:hover {
    background: var(--surface);
  }
  .word small {
    color: var(--alert);
  }
  .word .icon {
    width: 14px;
    height: 14px;
    color: var(--muted);
  }
  .question {
    margin-top: auto;
    font-weight: 600;
    text-align: center;
  }
  .question p {
    padding: 8px;
  }
  .result.scroll {
    padding: 2px var(--side) 10px;
    margin-bottom: 4px;
  }
  .result h2 + p {
    margin-top: 0;
  }
  .routes dt {
    margin-top: 6px;
  }
  .routes dd {
    font-size: 14px;
    font-weight: 700;
    letter-spacing: 0.03em;
    overflow-wrap: anywhere;
  }
  .routes span {
    display: inline-block;
  }
  .routes span + span::before {
    content: '› ';
    color: var(--muted);
  }
  .study h3 {
    margin-bottom: 0;
  }
  .halves {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 300px), 1fr));
    column-gap: 32px;
  }
  .golf-card {
    width: 100%;
    border-collapse: collapse;
    font-size: 13px;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
  .golf-card :is(th, td) {
    padding: 1px;
    border: 1px solid var(--line);
  }
  .golf-card tr:first-child {
    background: var(--felt);
    color: var(--on-felt);
  }
  .golf-card [scope='row'] {
    width: 70px;
    padding-left: 5px;
    font-weight: 400;
    text-align: left;
  }
  .strokes td,
  .total {
    font-weight: 700;
  }
  .mark {
    display: inline-block;
    min-width: 22px;
    line-height: 20px;
    margin: 2px 0;
    border: 1px solid #0000;
  }
  .under,
  .above {
    border-color: currentColor;
  }
  .under {
    border-radius: 50%;
    color: var(--accent);
  }
  .twice {
    outline: 1px solid;
    outline-offset: 1px;
  }
  .rounds {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 290px), 1fr));
    gap: 14px 40px;
    padding: 0;
    list-style: none;
  }
  .rounds p {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    column-gap: 8px;
    margin-bottom: 3px;
    overflow-wrap: anywhere;
  }
  @container frame (min-width: 560px) {
    .caddie {
      justify-items: center;
      min-height: 56px;
      font-size: 14px;
      line-height: 21px;
    }
    .play .message {
      min-height: 44px;
    }
    .targets {
      justify-content: center;
      column-gap: 18px;
    }
  }
  @container frame (min-width: 690px) {
    .study h3:first-child {
      margin-top: 4px;
    }
  }
  @media (forced-colors: active) {
    .mark:not(.under, .above) {
      border: 0;
    }
  }
`;
