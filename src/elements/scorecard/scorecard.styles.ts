import { css } from 'lit';
import { controlStyles } from '../ui/controls.styles.js';
import { sharingStyles } from '../ui/sharing.js';
import { calendarStyles } from './calendar.styles.js';
import { scoresStyles } from './scores.styles.js';
import { golfCardStyles } from './golf-card.styles.js';

const scorecard = css`
  .frame {
    contain-intrinsic-inline-size: 278px;
  }
  .masthead {
    padding: 10px 14px 8px;
    border-bottom: 1px solid var(--line);
  }
  h2 {
    font: 700 1.3125em/1.15 var(--heading-font);
  }
  .scorecard,
  .archive {
    position: relative;
    max-width: 50em;
    margin: auto;
    padding: 0 14px 14px;
    outline: 0;
    overflow-wrap: anywhere;
  }
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 18em), 1fr));
    column-gap: 40px;
  }
  .totals {
    min-height: 4.25em;
    padding-top: 16px;
  }
  .totals .figures {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(45%, 8.5ch), 1fr));
  }
  .totals .figures dd {
    font-size: 1.75em;
  }
  .week {
    width: 100%;
    margin-bottom: 6px;
    border-collapse: collapse;
    text-align: center;
    white-space: nowrap;
  }
  .week :is(th, td) {
    width: 11.5%;
    border: 1px solid var(--line);
  }
  .week th {
    padding: 4px 2px;
    background: var(--felt);
    color: var(--on-felt);
    font-size: 0.875em;
  }
  .week td {
    height: 2.5em;
    padding: 0 2px;
    font-weight: 700;
  }
  .week tr > :last-child {
    width: auto;
  }
  .rows {
    padding: 0;
  }
  .rows li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    column-gap: 12px;
    min-height: 36px;
    padding: 3px 0 5px;
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
  .rows .link {
    text-align: left;
  }
  .chart {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 6px 10px;
    font-size: 0.9375em;
  }
  .chart dt {
    text-align: right;
  }
  .chart dd {
    display: flex;
    gap: 6px;
    font-weight: 600;
    white-space: nowrap;
  }
  .chart i {
    width: calc(2px + var(--share) * (100% - 3.2em));
    background: var(--accent);
    forced-color-adjust: none;
  }
  .week .today {
    text-decoration: underline;
    text-underline-offset: 3px;
  }
  .buttons {
    align-items: center;
    justify-content: start;
    margin: 10px 0;
  }
  .buttons .button {
    white-space: normal;
  }
  .outcome {
    margin: 10px 0;
    font-weight: 600;
  }
`;

export const scorecardStyles = [controlStyles, scoresStyles, scorecard, calendarStyles, golfCardStyles, sharingStyles];
