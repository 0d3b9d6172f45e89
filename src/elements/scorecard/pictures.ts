// Each game's picture for its tile. Whatever shape the box has, the middle square shows. Letters are strokes, so that
// they need no font and are no text.
import { type SVGTemplateResult, type TemplateResult, html, svg } from 'lit';
import type { GameName } from '../../scorecard/games.js';

/** On a grid of 10 by 14. */
const GLYPHS: Record<string, string> = {
  A: 'M0 14 5 0l5 14M2 9.5h6',
  2: 'M1 3c1-4 8-4 8 1 0 3-4 5-8 10h8.5',
  3: 'M1 0h8L4.5 5.5C11 5 11 14 4.5 14 3 14 1.5 13 .5 12',
  G: 'M9.5 2C6-2-.5 0-.5 7S7 16 10 12V7.5H6',
  O: 'M5 0C-2.5 0-2.5 14 5 14S12.5 0 5 0',
  L: 'M1.5 0v14h8',
  F: 'M2 14V0h7.5M2 7h6',
};

const SPADE = 'M0-11C-3-7-10-3-10 2c0 5 6 6 9 2.5Q-1.5 9-4 11h8Q1.5 9 1 4.5C4 8 10 7 10 2 10-3 3-7 0-11';
const HEART = 'M0 11C-3 6-11 2-11-4c0-7 9-8 11-1 2-7 11-6 11 1C11 2 3 6 0 11';
const DIAMOND = 'M0-12Q4-5 9 0 4 5 0 12-4 5-9 0-4-5 0-12';

function card(rank: string, suit: string, angle: number): SVGTemplateResult {
  return svg`<g class=${suit === SPADE ? 'black' : 'red'} transform="rotate(${angle} 120 150)">
    <rect class="card" x="94" y="24" width="52" height="74" rx="6" />
    <path class="glyph" d=${GLYPHS[rank]} transform="translate(101 32)" />
    <path class="suit" d=${suit} transform="translate(106 56) scale(.5)" />
    <path class="suit" d=${suit} transform="translate(127 78) scale(1.15)" />
  </g>`;
}

function cell(letter: string, x: number, y: number): SVGTemplateResult {
  return svg`<g class="black" transform="translate(${x} ${y})">
    <rect class="card" width="22" height="24" rx="5" />
    <path class="glyph" d=${GLYPHS[letter]} transform="translate(6.5 5.7) scale(.9)" />
  </g>`;
}

function picture(scene: SVGTemplateResult): TemplateResult {
  return html`<svg viewBox="0 0 240 120" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
    <path class="mown" d="M30 0h30L20 120h-30zm60 0h30L80 120H50zm60 0h30l-40 120h-30zm60 0h30l-40 120h-30z" />
    ${scene}
  </svg>`;
}

export const PICTURES: Record<GameName, TemplateResult> = {
  'golf-solitaire': picture(svg`<g transform="translate(21.6 13) scale(.82)">
    ${card('A', DIAMOND, -16)}${card('2', SPADE, 0)}${card('3', HEART, 16)}
  </g>`),
  'word-golf': picture(svg`
    <path class="grass" d="M-20 108C30 112 60 92 110 84s40-22 52-34" />
    <path class="water" d="M22 44c2-16 24-22 40-17s30 2 30 14-16 15-30 19-42 0-40-16" />
    <path class="sand" d="M172 96c0-10 12-9 20-14s24-3 24 8-12 11-20 14-24 2-24-8" />
    <ellipse class="green" cx="156" cy="50" rx="40" ry="24" />
    <ellipse class="cup" cx="146" cy="46" rx="6" ry="3" />
    <path class="flag" d="m146 17 20 6.5-20 7z" />
    <path class="pole" d="M146 46V17" />
    ${cell('G', 73, 78)}${cell('O', 97, 74)}${cell('L', 121, 68)}${cell('F', 145, 60)}
  `),
};
