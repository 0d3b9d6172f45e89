import { css } from 'lit';

export const golfCardStyles = css`
  /* With large text, a card may be wider than its box. */
  .sideways {
    position: relative;
    flex: 1 1 100%;
    overflow-x: auto;
  }
  .golf-card {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.875em;
    white-space: nowrap;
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
    width: 5.4em;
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
    min-width: calc(1.5em + 2px);
    line-height: 1.5;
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
  @media (forced-colors: active) {
    .mark:not(.under, .above) {
      border: 0;
    }
  }
`;
