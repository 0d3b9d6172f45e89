// The editor's colours as --golf-* properties, and whether readers can read what stands on them.
import type { Game } from '../games.js';

export type Scheme = 'light' | 'dark';

interface Colour {
  label: string;
  /** The game that shows it, if only one does. */
  game?: Game;
  light: string;
  dark: string;
}

export const COLOURS = {
  accent: { label: 'Buttons and links', light: '#17623f', dark: '#7fd0a0' },
  felt: { label: 'Table and ground', light: '#216a48', dark: '#17432f' },
  'card-back': { label: 'Card backs', game: 'golf-solitaire', light: '#e9d39b', dark: '#cdb67c' },
  green: { label: 'The green', game: 'word-golf', light: '#ade58c', dark: '#9fd681' },
} satisfies Record<string, Colour>;

export type ColourName = keyof typeof COLOURS;
/** Only those that the editor has set, as #rrggbb. */
export type Palette = Partial<Record<ColourName, string>>;

const BACKGROUNDS: Record<Scheme, string> = { light: '#fffdf8', dark: '#171c19' };
const LETTERS = '#1c231f';
const LEAST_CONTRAST = 4.5;

function luminance(colour: string): number {
  const [red, green, blue] = [1, 3, 5]
    .map((at) => parseInt(colour.slice(at, at + 2), 16) / 255)
    .map((level) => (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** By WCAG's contrast ratio. */
function isReadable(text: string, ground: string): boolean {
  const levels = [text, ground].map((colour) => luminance(colour) + 0.05);
  return Math.max(...levels) / Math.min(...levels) >= LEAST_CONTRAST;
}

function textOn(ground: string): string {
  return isReadable('#ffffff', ground) ? '#ffffff' : '#000000';
}

export function coloursOf(game: Game): ColourName[] {
  const all = Object.entries(COLOURS) as [ColourName, Colour][];
  return all.filter(([, colour]) => (colour.game ?? game) === game).map(([name]) => name);
}

/** Each colour that is set, by its property's name without the prefix. A page with both schemes gets pairs. */
export function properties(game: Game, schemes: Scheme[], palettes: Record<Scheme, Palette>): [string, string][] {
  const written = (values: string[]): string =>
    new Set(values).size > 1 ? `light-dark(${values.join(',')})` : values[0];
  const found: [string, string][] = [];
  for (const name of coloursOf(game)) {
    if (schemes.every((scheme) => !palettes[scheme][name])) continue;
    const values = schemes.map((scheme) => palettes[scheme][name] ?? COLOURS[name][scheme]);
    found.push([name, written(values)]);
    if (name === 'accent' || name === 'felt') found.push([`on-${name}`, written(values.map(textOn))]);
  }
  return found;
}

/** No colour is readable on both backgrounds, so each is judged against the one that it will stand on. */
export function colourProblem(game: Game, scheme: Scheme, { accent, green }: Palette): string {
  if (accent && !isReadable(accent, BACKGROUNDS[scheme])) {
    const remedy = scheme === 'light' ? 'darker' : 'lighter';
    return `Links in this colour are hard to read on a ${scheme} game. Choose a ${remedy} one.`;
  }
  const faint = game === 'word-golf' && green && !isReadable(LETTERS, green);
  return faint ? 'Letters are hard to read on this green. Choose a lighter one.' : '';
}
