import { css } from 'lit';
import { boxStyles } from '../ui/box.styles.js';

const scores = css`
  .frame {
    container-type: inline-size;
  }
  .fault {
    padding: 1em;
    overflow-wrap: anywhere;
  }
`;

/** What the scorecard and the tile share. */
export const scoresStyles = [boxStyles, scores];
