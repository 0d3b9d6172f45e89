import { css } from 'lit';

/** A result stands above or beside the last cards, away from where the stock was tapped. It is never cut: the table scrolls. */
export const resultStyles = css`
  .spread.over {
    overflow: hidden auto;
    scrollbar-width: thin;
  }
  .over .result {
    --ring: var(--accent);
    flex: none;
    align-self: center;
    width: min(100% - 12px, 30em);
    margin: 6px 0;
    padding: clamp(8px, 3cqh, 20px) 10px clamp(4px, 1.5cqh, 12px);
    border-radius: var(--radius);
    background: var(--background);
    box-shadow: 0 2px 10px #0003;
    color: var(--text);
    font-size: 0.933em;
    overflow-wrap: anywhere;
    animation: appear 0.4s ease-out;
  }
  .over .result > * + :not(.extras, slot) {
    margin-top: clamp(3px, 1.6cqh, 10px);
  }
  .result p {
    text-wrap: balance;
  }
  .why,
  .against > * {
    display: block;
  }
  .best span {
    display: inline-block;
  }
  .best,
  .best .link {
    min-height: 24px;
    font-size: inherit;
  }
  /* A finished game has little to say, and its result needs the room. */
  .hushed .line {
    min-height: 10px;
  }
  /* Always wide enough to have the waste beside the columns. */
  .over .felt {
    flex: 1 0 72px;
    max-height: 70cqw;
    margin: auto 0;
  }
  .over .board {
    --numbers: 0px;
    --around: 10px;
    --pile: var(--width);
    padding: 0;
  }
  .over .column::before {
    visibility: hidden;
  }
  .over .piles {
    align-self: center;
  }
  .over .piles > :first-child,
  .over .piles > div > span,
  .trophy ~ .felt {
    display: none;
  }
  /* The flag on its green, with the cup, where the result leaves room for it. */
  .trophy {
    container: trophy / size;
    flex: 1;
    align-self: stretch;
    display: grid;
    place-items: center;
  }
  .trophy > *,
  .trophy::before {
    --size: min(80cqh, 40cqw, 140px);
    grid-area: 1 / 1;
  }
  .trophy::before {
    content: '';
    width: calc(2.1 * var(--size));
    height: calc(0.5 * var(--size));
    translate: 0 62%;
    border-radius: 50%;
    background: radial-gradient(closest-side, var(--card-black) 15%, var(--green) 16%);
  }
  .trophy .icon {
    position: relative;
    width: var(--size);
    height: var(--size);
    translate: 21% -7%;
    fill: var(--flag);
    stroke-width: 1;
    animation: appear 0.5s ease-out;
  }
  .over .confetti {
    top: 45%;
    left: 50%;
  }
  @container trophy (max-height: 56px) {
    .trophy > *,
    .trophy::before {
      display: none;
    }
  }
  /* In a low box the score and the way on come first. */
  @container table (max-height: 330px) {
    .over .result {
      width: min(100% - 12px, 36em);
    }
    .result h2 {
      font-size: 1.4em;
    }
    .why {
      display: none;
    }
  }
  @container table (min-width: 84ex) and (min-aspect-ratio: 4/3) {
    .spread.over {
      flex-direction: row-reverse;
      align-items: start;
      padding: 6px 0;
    }
    .over .result {
      align-self: auto;
      width: 24em;
      margin: auto 2cqw auto 0;
      font-size: 1em;
    }
    .over .felt {
      height: min(100%, 70cqw - 270px);
    }
  }
`;
