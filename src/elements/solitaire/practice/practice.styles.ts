import { css } from 'lit';

export const practiceStyles = css`
  .practice {
    max-width: 520px;
    margin: -8px auto 0;
  }
  .practice p {
    display: grid;
    align-items: center;
    min-height: 3.33em;
    font-weight: 600;
    text-align: center;
    text-wrap: balance;
  }
  .practice .table {
    display: flex;
    height: clamp(22ex, min(100cqh - 130px, 64cqw), 280px);
    border-radius: var(--radius);
  }
  @container felt (min-aspect-ratio: 4/3) {
    .practice .board {
      --pile: min(var(--width), (100cqh - 32px - 2 * var(--caption)) / 2.8);
    }
  }
  .practice .run {
    display: none;
  }
  .practice .button {
    position: absolute;
    top: 22%;
    left: 50%;
    translate: -50%;
    background: var(--highlight);
    color: var(--card-black);
  }
  .practice [inert] {
    opacity: 0.3;
  }
`;
