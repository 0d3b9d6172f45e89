import { css } from 'lit';

export const calendarStyles = css`
  .archive [part='calendar'] {
    --day: clamp(2.2em, 8cqh, 2.9em);
    max-width: 30em;
    margin: auto;
  }
  .months {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    margin-top: 4px;
  }
  .months div {
    display: flex;
  }
  .months .bare {
    width: clamp(28px, 10cqw, 40px);
  }
  .months h3 {
    flex: 1;
    margin: 0;
    font-size: 1em;
    overflow-wrap: normal;
  }
  .days {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
    text-align: center;
    white-space: nowrap;
  }
  .days td {
    height: calc(var(--day, 2.3em) * 0.875 + 4px);
    padding: 0 1px;
  }
  .day {
    position: relative;
    display: grid;
    place-content: center;
    width: min(100%, max(var(--day, 2.3em), 3.2ch));
    margin: auto;
    aspect-ratio: 1;
    border-radius: 50%;
    color: inherit;
    font-size: 0.875em;
    font-weight: 600;
    text-decoration: none;
  }
  @media (hover: hover) {
    :where(a, button).day:hover:not(.daily) {
      background: var(--surface);
    }
  }
  .day.begun {
    border: 2px dotted var(--muted);
  }
  .day.finished {
    border: 2px solid var(--accent);
  }
  .day.daily {
    background: var(--accent);
    color: var(--on-accent);
  }
  .day.locked {
    color: var(--muted);
    font-weight: 400;
  }
  .day.picked {
    border: 2px solid var(--text);
    border-radius: 25%;
    background: var(--surface);
    color: inherit;
    font-weight: 700;
  }
  .day .icon {
    position: absolute;
    bottom: calc(50% + 0.7ex);
    right: 0;
    width: 11px;
    height: 11px;
  }
  .day[aria-current] {
    text-decoration: underline;
    text-underline-offset: 3px;
  }
  .legend,
  .legend span {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 4px;
  }
  .legend {
    flex-wrap: wrap;
    column-gap: 12px;
  }
  .legend .day {
    flex: none;
    width: 1.15em;
    margin: 0;
  }
  @media (forced-colors: active) {
    .day.daily {
      border: 4px double;
    }
  }
`;
