import { css } from 'lit';

export const helpStyles = css`
  .topic {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 8px 16px;
  }
  .topic p {
    flex: 1 1 240px;
  }
  .picture {
    padding: 12px 16px 0 9px;
    border-radius: var(--radius);
  }
`;
