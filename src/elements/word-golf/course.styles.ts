import { css } from 'lit';

export const courseStyles = css`
  .course,
  .picture {
    background: repeating-linear-gradient(115deg, #fff0 0 56px, #ffffff09 0 112px) var(--felt);
    color: var(--on-felt);
    -webkit-user-select: none;
    user-select: none;
  }
  .course {
    height: 186px;
    padding: 10px max(6px, var(--side) - 4px) 0;
    overflow: hidden;
    overflow: clip;
  }
  .room {
    display: grid;
    place-content: center;
    height: 100%;
    contain: size;
  }
  .hole {
    --cell: calc(var(--size) * 1px);
    --round: calc(var(--cell) * 0.3);
    position: relative;
    display: grid;
    grid-template-columns: repeat(var(--across), var(--cell));
    grid-auto-rows: calc(var(--cell) + var(--band) * 1px);
  }
  .slot {
    position: relative;
  }
  .cell {
    position: relative;
    display: grid;
    height: var(--cell);
    border: solid #0003;
    border-width: 0 1px 0 0;
    background: var(--fairway);
    color: var(--card-black);
    font-size: calc(3px + var(--cell) * 0.5);
    line-height: 1;
  }
  .cell b {
    display: grid;
    place-content: center;
    border-radius: 50%;
  }
  /* The fairway runs on from row to row, so only its two ends are round. */
  .tee .cell {
    border-radius: var(--round) 0 0 var(--round);
  }
  .cup .cell {
    border-radius: 0 50% 50% 0;
  }
  .last .cell {
    border-right-width: 0;
  }
  .green .cell,
  .key.green,
  .key.break {
    background: var(--green);
  }
  .bunker .cell,
  .key.bunker {
    background: radial-gradient(#7a5a1466 0.8px, #0000 1.2px) 0 0 / 5px 5px var(--sand);
  }
  .water .cell,
  .key.water {
    background: radial-gradient(circle at 50% 0, #0000 4px, #fffa 4.5px 5.5px, #0000 6px) 0 1px / 10px 8px var(--water);
  }
  .dogleg .cell,
  .key.dogleg {
    background: repeating-linear-gradient(-45deg, #b5541c40 0 3px, #0000 0 7px) var(--fairway);
  }
  .played b {
    font-weight: 500;
  }
  .joint b {
    margin: 9%;
    box-shadow: inset 0 0 0 1px #0006;
    font-weight: 700;
  }
  .typed b {
    color: #0d4a9b;
  }
  .break:not(.played, .ball) b {
    margin: 9%;
    border: 1.5px dashed;
    border-radius: 4px;
  }
  .cup b {
    margin: 8%;
    background: var(--card-black);
    color: var(--card);
  }
  .ball b {
    margin: 4%;
    background: radial-gradient(circle at 35% 30%, #fff 45%, #d5d9d2);
    box-shadow:
      0 0 0 1.5px var(--card-black),
      1px 3px 3px #0005;
    color: var(--card-black);
  }
  .end .cell {
    z-index: 1;
    outline: 3px solid var(--highlight);
    box-shadow: inset 0 0 0 1.5px var(--card-black);
  }
  .refused .cell {
    outline-style: dotted;
    box-shadow: none;
  }
  .cell small {
    position: absolute;
    top: -5px;
    left: -2px;
    padding: 1px 2px;
    border-radius: 3px;
    background: var(--card-black);
    color: var(--card);
    font-size: 10px;
    font-weight: 700;
  }
  .band,
  .sign {
    position: absolute;
    top: calc(var(--cell) + 1px);
    display: flex;
    justify-content: center;
    width: 100%;
    font-size: 11px;
    font-weight: 600;
    line-height: 14px;
    white-space: nowrap;
  }
  .sign {
    width: calc(var(--width) * 100%);
  }
  .first .sign {
    justify-content: safe center;
  }
  .last .sign {
    justify-content: flex-end;
  }
  .band {
    background: var(--green);
    color: var(--card-black);
    font-size: 12px;
    font-weight: 800;
  }
  .opens .band {
    border-bottom-left-radius: 8px;
  }
  .closes .band {
    border-bottom-right-radius: 8px;
  }
  .flag {
    position: absolute;
    z-index: 2;
    top: calc(var(--cell) * -0.42);
    left: 62%;
    width: 50%;
    overflow: visible;
    fill: var(--flag);
  }
  .pole {
    stroke: var(--on-felt);
    stroke-width: 2.5;
    stroke-linecap: round;
  }
  .flight,
  .splash {
    position: absolute;
    z-index: 3;
    width: 14px;
    height: 14px;
    margin: -7px;
    border-radius: 50%;
    background: #fff;
    box-shadow:
      0 0 0 1px #0008,
      2px 5px 4px #0005;
    opacity: 0;
  }
  .splash {
    width: 26px;
    height: 26px;
    margin: -13px;
    border: 5px double #fff;
    background: none;
    box-shadow: none;
  }
  .key {
    flex: none;
    width: 12px;
    height: 12px;
    border: 1px solid #0006;
    border-radius: 3px;
  }
  .key.break {
    border: 1.5px dashed var(--card-black);
  }
  .key.cup,
  .key.tap-in {
    border: 2px solid var(--green);
    border-radius: 50%;
    background: var(--card-black);
  }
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
    padding: 13px 7px 0;
    border-radius: var(--radius);
  }
  @container frame (min-width: 560px) {
    .course {
      height: 236px;
      padding-top: 18px;
    }
    .course .sign {
      font-size: 12px;
    }
  }
  @media (forced-colors: active) {
    .cell,
    .band,
    .ball b,
    .cup b {
      border: 1px solid;
    }
    .ball b {
      border-width: 3px;
    }
    .bunker .cell {
      border: 2px dotted;
    }
    .water .cell {
      border: 4px double;
    }
    .dogleg .cell {
      border: 2px dashed;
    }
    .typed b {
      text-decoration: underline;
    }
  }
`;
