import { css } from 'lit';

export const reviewStyles = css`
  /* Room for the coach's longest words, so that the cards stay put from step to step. */
  .coach .line {
    min-height: clamp(3.6em, 9em - 16cqw, 5.6em);
    padding-block: 4px;
  }
  .tools.steps {
    gap: 4px;
  }
  .tools.steps .button {
    white-space: normal;
    line-height: 1.1;
  }
  .tools.steps .bare {
    flex: 0 0 38px;
    border: 1px solid var(--line);
  }
  /* Beside the table, the coach needs all the room that there is. */
  @container frame (max-height: 440px) and (min-width: 480px) {
    .masthead:has(~ .coach) {
      display: none;
    }
    .coach .message {
      font-size: 0.867em;
    }
    .tools.steps .button {
      max-width: none;
      min-height: 36px;
    }
  }
  .order,
  .yours {
    position: absolute;
    z-index: 2;
    font-weight: 700;
    text-anchor: middle;
  }
  .order {
    top: 3%;
    right: 2%;
    width: min(44%, 10px + 20%);
    border-radius: 50%;
    background: var(--highlight);
    box-shadow: 0 0 0 1px var(--card-black);
    fill: var(--card-black);
    font-size: 17px;
  }
  .yours {
    bottom: -1px;
    left: 50%;
    translate: -50%;
    width: min(100%, 24px + 30%);
    border-radius: 20px;
    background: var(--card-black);
    box-shadow: 0 0 0 1px var(--card);
    fill: var(--card);
    font-size: 12px;
  }
`;
