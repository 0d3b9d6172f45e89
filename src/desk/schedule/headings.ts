// What each column of a pasted table holds, by its heading.
import { quote } from '../../engine/reading.js';
import { type Row, looksLikeDate } from './cells.js';

/** What a heading may call each field, in the games' languages, without capitals or accents. */
const HEADINGS = {
  date: /^(?:date|fecha|datum|data)$/,
  day: /^(?:day|dia|jour|tag)$/,
  seed: /^(?:seed|semilla|graine|startwert|semente)$/,
  subtitle: /^(?:name|(?:sub)?title|nombre|nome?|titulo|tite?re|titel)$/,
  weekday: /^(?:weekday|level|nivel|niveau|stufe)$/,
  game: /^(?:game|juego|jeu|spiel|jogo)$/,
  words: /^words$/,
  course: /^course$/,
  deal: /^deal$/,
};
export type Field = keyof typeof HEADINGS;

/** A column has a field, or is known to be left out, or has no heading. */
export type Column = Field | 'left-out' | undefined;

export function fieldOf(heading: string): Field | undefined {
  const plain = heading
    .normalize('NFKD')
    .replace(/^puzzle |\([^()]*\)|[^a-z ]/gi, '')
    .trim()
    .toLowerCase();
  return (Object.keys(HEADINGS) as Field[]).find((field) => HEADINGS[field].test(plain));
}

/** The column that is headed Date. Or else, whatever it is called, the only one that can hold the dates. */
function dateColumn(fields: (Field | undefined)[], below: Row): number {
  if (fields.includes('date')) return fields.indexOf('date');
  const dated = [...fields.keys()].filter((i) => (fields[i] ?? 'day') === 'day' && looksLikeDate(below[i] ?? ''));
  return dated.length === 1 ? dated[0] : fields.indexOf('day');
}

/** `below` is the first row with a date that stands under the headings. */
export function readHeadings(headings: Row, below: Row): { columns: Column[]; faults: string[] } {
  const fields = headings.map(fieldOf);
  const date = dateColumn(fields, below);
  const faults: string[] = [];
  const columns = fields.map((field, index): Column => {
    if (index === date) return 'date';
    if (!headings[index]) return undefined;
    if (field && fields.indexOf(field) === index) return field === 'day' ? 'left-out' : field;
    const cause = field ? 'means the same as one before it' : 'is not one that a schedule has';
    faults.push(`The column ${quote(headings[index])} ${cause}, and is left out.`);
    return 'left-out';
  });
  return { columns, faults };
}
