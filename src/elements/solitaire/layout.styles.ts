import { css } from 'lit';

/** What stands around the table: the bar, the message line and the tools. */
export const layoutStyles = css`
  .bar {
    flex: none;
    display: flex;
    align-items: center;
    padding: 0 calc(var(--side) - 6px);
  }
  /* It balances the button at the other end, where there is room. */
  .bar::before {
    content: '';
    flex: 0 1 38px;
  }
  .bar .figures {
    flex: 1 0 auto;
    flex-wrap: wrap;
    gap: 0 0.8ex;
    max-width: min(32em, 100% - 38px);
    margin: auto;
    padding: 2px 0;
  }
  .bar .figures dd {
    font-size: 1.133em;
  }
  .bar .bare {
    color: var(--muted);
  }
  .foot {
    flex: none;
    display: grid;
  }
  .page .tools {
    flex-wrap: wrap;
  }
  .page .tools .button {
    flex-basis: min-content;
    max-width: 22ex;
  }
  @container frame (max-height: 440px) and (min-width: 480px) {
    .foot {
      flex: 1 0 auto;
    }
    .bar::before {
      display: none;
    }
    .bar .figures {
      max-width: calc(100% - 30px);
    }
    .bar .figures > div {
      flex: 1 1 min-content;
    }
    .bar .figures:has([part='to-beat']) > :has([part='moves']) {
      display: none;
    }
    .bar .bare {
      width: 30px;
    }
  }
  @container frame (max-height: 340px) and (min-width: 480px) {
    .tools {
      gap: 4px;
      padding-bottom: 6px;
    }
    .tools .button {
      white-space: normal;
      line-height: 1.1;
    }
    .tools :not(.bare) > .icon {
      display: none;
    }
  }
  /* Room for three lines, so that a long message does not move the cards. */
  @container frame (max-width: 370px) {
    .line {
      min-height: 3.6em;
    }
    .line .link {
      min-width: min-content;
      max-width: 25%;
      overflow-wrap: normal;
    }
    .message {
      font-size: 0.867em;
    }
  }
`;
