import { css } from 'lit';

export const entryStyles = css`
  .entry {
    flex: none;
    display: flex;
    gap: 6px;
    padding: 0 max(var(--side), 50% - 18em) 12px;
  }
  @container frame (max-height: 440px) {
    .entry {
      padding-bottom: 4px;
    }
  }
  .entry.keyed {
    padding: 0 max(4px, 50% - 18.75em);
  }
  .field {
    flex: 1;
    display: grid;
    min-width: 0;
    position: relative;
    container: field / inline-size;
  }
  .field input {
    grid-area: 1 / 1;
    width: 100%;
    min-height: 44px;
    padding: 2px calc(var(--switch, 0px) + 7ch) 2px 10px;
    border: 1.5px solid var(--muted);
    border-radius: var(--radius);
    background: var(--background);
    color: inherit;
    font: inherit;
    /* Under 16 px, iOS zooms the page. */
    font-size: max(16px, 1.133em);
    font-weight: 700;
    letter-spacing: 0.04em;
    text-transform: uppercase;
  }
  .touch .field {
    --switch: 34px;
  }
  .keyed input {
    min-height: 38px;
  }
  .field input:focus-visible {
    outline-width: 2px;
    outline-offset: -2px;
  }
  .field input:placeholder-shown {
    padding-right: calc(var(--switch, 0px) + 4px);
  }
  .field input::placeholder {
    color: var(--muted);
    font-size: 0.875em;
    font-weight: 400;
    letter-spacing: 0;
    text-transform: none;
    opacity: 1;
  }
  .field .bare {
    position: absolute;
    inset: 0 0 0 auto;
    min-height: 0;
    color: var(--muted);
  }
  .preview {
    grid-area: 1 / 1;
    justify-self: end;
    padding: 2px calc(var(--switch, 0px) + 8px) 2px 0;
    display: grid;
    align-content: center;
    font-size: 0.733em;
    line-height: 1.2;
    text-align: right;
    pointer-events: none;
  }
  /* Both lines have their height while they are empty, so the field keeps its own. */
  .preview > ::before {
    content: '\\200b';
  }
  .preview b {
    color: var(--text);
  }
  /* A narrow field needs all its width for the word, and the course shows where that ends. */
  @container field (max-width: 22ch) {
    .field input {
      padding-right: calc(var(--switch, 0px) + 4px);
      letter-spacing: 0;
    }
    .preview {
      display: none;
    }
  }
  .entry > .button {
    padding: 0 1.1em;
    font-size: 1em;
  }
`;
