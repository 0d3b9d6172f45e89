import { css } from 'lit';

/** What stands on and around the course: the bar, the wind, the tools, the words and the caddie's lines. */
export const roundStyles = css`
  .bar,
  .running {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    align-content: center;
    justify-content: space-between;
    column-gap: 6px;
  }
  .bar {
    flex: none;
    /* A long score takes a second line within this height. */
    min-height: max(26px, 2.2em);
    padding: 0 var(--side);
    font-size: clamp(0.75em, 3.5cqw, 1em);
    line-height: 1.1;
  }
  .running {
    flex: 1;
  }
  .bar .bare {
    min-height: 26px;
    margin: 0 -6px;
    color: var(--muted);
  }
  .bar .bare .icon {
    width: 18px;
    height: 18px;
  }
  /* Were the whole course the container, each key would have every cell styled again. */
  .rim {
    position: relative;
    z-index: 2;
    container: course / inline-size;
  }
  .verge {
    --edge: clamp(6px, 1.4cqw, 14px);
    --ring: var(--highlight);
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 6px;
    padding: var(--edge) var(--edge) 4px;
    font-size: clamp(0.733em, 3cqw, 0.933em);
    line-height: 1.15;
  }
  .plot + .rim .verge {
    min-height: calc(24px + var(--edge));
    padding: 0 var(--edge) var(--edge);
  }
  .chip,
  .bag .button,
  .verge .link {
    display: flex;
    align-items: center;
    gap: 0.4em;
    min-height: 24px;
    padding: 0 0.7em;
    border: 1px solid #0000;
    border-radius: calc(var(--radius) * 1.2);
    background-color: var(--background);
    box-shadow: 0 1px 3px #0005;
    font-size: 1em;
  }
  .verge .icon {
    width: 1.3em;
    height: 1.3em;
  }
  .breeze {
    flex: 1 1 16ch;
    display: flex;
  }
  .wind,
  .bag .button {
    min-height: 34px;
  }
  .wind {
    padding-block: 2px;
    line-height: 1.1;
  }
  .open .wind b {
    display: block;
  }
  .reviewing .wind {
    min-height: 24px;
  }
  .bag {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    margin-left: auto;
  }
  .bag .primary {
    background-color: var(--accent);
  }
  .bag .button[aria-disabled] {
    opacity: 1;
  }
  .bag .button[aria-disabled] > * {
    opacity: 0.4;
  }
  @container course (max-width: 37em) {
    /* The wind's three lines have their room before it is known, so that the course is laid out once. */
    .open .breeze {
      align-items: center;
      min-height: calc(3 * 1.1em + 6px);
    }
    .bag .button {
      flex-direction: column;
      gap: 0;
      min-width: 40px;
      padding: 0 4px;
    }
    .bag span {
      font-size: 0.88em;
    }
  }
  @container course (max-width: 23.5em) {
    .bag .button {
      min-width: 3.2em;
      min-height: 3.1em;
    }
    .bag .icon {
      width: 1.6em;
      height: 1.6em;
    }
    .bag span {
      position: absolute;
      width: 1px;
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }
  /* The words keep to one line, which the reversed box holds scrolled to the last of them. */
  .chain {
    flex: 1 1 11em;
    display: flex;
    flex-direction: row-reverse;
    min-width: 0;
    margin: -4px;
    overflow: auto hidden;
    scrollbar-width: thin;
  }
  .words {
    flex: none;
    display: flex;
    gap: 4px;
    margin-right: auto;
    padding: 4px;
    list-style: none;
  }
  .word {
    font-weight: 700;
    letter-spacing: 0.03em;
    white-space: nowrap;
  }
  .word small {
    color: var(--alert);
    font-size: 1em;
  }
  .word .icon {
    width: 1.1em;
    color: var(--muted);
  }
  .tally {
    padding: 0.15em 0.5em;
    border-radius: var(--radius);
    background: var(--felt);
    color: var(--on-felt);
  }
  .tally.rivalled {
    flex-basis: 100%;
    order: -1;
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    column-gap: 8px;
  }
  .verge .link {
    text-decoration: none;
  }
  .open .caddie {
    position: relative;
    flex: 1 1 auto;
    display: flex;
    flex-direction: column;
    min-height: calc(var(--lines, 3) * 1.2em + 4px);
    overflow: hidden auto;
    scrollbar-width: thin;
    padding: 2px max(6px, var(--side) - 6px);
    font-size: clamp(0.867em, 3.6cqw, 1em);
    line-height: 1.2;
    text-align: center;
  }
  /* These centre the lines, and give way when there are too many, so that the first can be scrolled to. */
  .open .caddie::before,
  .open .caddie::after {
    content: '';
    flex: 1;
  }
  .open .caddie > * {
    flex: none;
  }
  /* Narrow lines are more lines. */
  @container frame (max-width: 559px) and (min-height: 441px) {
    .play:not(.cramped) {
      --lines: 4;
    }
  }
  .open .line {
    min-height: 0;
    padding: 0;
  }
  .open .message {
    font-size: 1em;
    line-height: inherit;
  }
  .targets {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    column-gap: 1em;
    padding: 0;
    color: var(--accent);
    font-weight: 600;
    list-style: none;
  }
  /* A refusal or a sign's explanation may need all the lines. The next key brings the targets back. */
  @container frame (max-width: 24em) or (max-height: 440px) {
    .caddie.passing .targets {
      display: none;
    }
  }
  .question {
    display: grid;
    grid-template-columns: 100%;
    align-content: center;
    font-weight: 600;
    text-align: center;
  }
  .question .button {
    white-space: normal;
    overflow-wrap: anywhere;
  }
  .question p {
    padding: 8px;
  }
`;
