import { css } from 'lit';

export const rulesStyles = css`
  .help .rule,
  .help .hazard,
  .help .credits {
    margin-top: 12px;
  }
  .rule b {
    display: block;
  }
  .hazard {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 12px;
  }
  .hazard .rule {
    flex: 1 1 8em;
    margin: 0;
  }
  .practice .heading {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    column-gap: 8px;
  }
  .practice .heading span {
    font-size: 0.867em;
  }
  .practice .course {
    min-height: clamp(84px, 26cqh, 150px);
    border-radius: var(--radius);
  }
  .practice .plot {
    min-height: max(12ch, 36ch - 100cqw);
  }
  .practice .entry {
    padding: 0;
  }
  .practice .keyboard {
    width: auto;
    max-width: none;
    margin-inline: -10px;
  }
  .practice > * + .buttons {
    margin-top: 8px;
  }
  .step {
    display: grid;
    place-content: center;
    min-height: calc(4 * 1.25em + 8px);
    padding: 4px 0;
    font-size: 0.933em;
    line-height: 1.25;
    text-align: center;
    text-wrap: balance;
    overflow-wrap: anywhere;
  }
  @container frame (min-width: 480px) {
    .step {
      min-height: calc(3 * 1.25em + 8px);
    }
  }
  /* In a low, wide box the hole stands beside the typing, as it does in the game. */
  @container frame (max-height: 440px) and (min-width: 480px) {
    .help .practice {
      --key-height: clamp(30px, 33cqh - 62px, 46px);
      display: grid;
      grid-template-columns: 1fr max(270px, 48%);
      column-gap: 16px;
      max-width: none;
    }
    .practice > * {
      grid-column: 2;
    }
    .practice .heading {
      grid-area: 1 / 1;
    }
    .practice .course {
      grid-area: 2 / 1 / span 3;
    }
    .step {
      grid-row: 1 / span 2;
    }
  }
`;
