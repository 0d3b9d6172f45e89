// An editor has whatever they gave their site or keep in a spreadsheet, which is seldom the bare schedule.
import { readJson } from '../../engine/read-json.js';
import { isObject } from '../../engine/values.js';
import { SCHEDULE_LIMIT } from '../../play/schedule.js';
import { type Series, partsOf, seriesName } from '../games.js';
import { hasWords, missingPack } from '../words/packs.js';
import { readWork } from '../work/stored-form.js';
import { type Piece, isSame, placeOf } from '../work/work.js';
import { inOrder, readEntries } from './entries.js';
import { type Found, isMarkup, partedAtSchedules } from './markup.js';
import { schedulesAmong } from './rows.js';

/** Room for the largest schedule twice, with every sign escaped, as an iframe and its link have it. */
const PASTE_LIMIT = 6 * SCHEDULE_LIMIT;
const MOST_FAULTS = 50;

export type DayPiece = Extract<Piece, { kind: 'day' }>;

export interface Pasted {
  found: Found[];
  faults: string[];
}

function refused(fault: string): Pasted {
  return { found: [], faults: [fault] };
}

/** The schedules in a pasted text. One that names no game is the `usual` series'. */
export function schedulesIn(pasted: string, usual: Series): Pasted {
  if (!pasted.trim()) return refused('Paste a schedule into the box first.');
  if (pasted.length > PASTE_LIMIT) return refused('This is far more than a page can take. Paste less at a time.');
  const text = pasted.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
  if (readWork(text, 0)) return refused('This is a file of all the work. Open it under Your work.');

  // Some days may have been copied out of a schedule, without its outer braces.
  const whole = [text, `{${text}}`].find((each) => isObject(readJson(each, Infinity).value));
  const read = schedulesAmong(whole ? [{ series: null, schedule: whole }] : partedAtSchedules(text), usual);
  if (read.found.length > 0) return read;
  if (isMarkup(text)) return refused('This code has no schedule in it.');
  if (/^\W*\{/.test(text)) return { found: [{ series: null, schedule: text }], faults: [] };
  if (read.faults.length > 0) return read;
  return refused(
    'This is not a schedule. Rows need a date as YYYY-MM-DD, a seed and a name, parted by tabs or commas.',
  );
}

/** The days that the game would take. A day that is given in two ways is left out, as it is by the game. */
export function readPasted({ found, faults: before }: Pasted, usual: Series): { days: DayPiece[]; faults: string[] } {
  const days = new Map<string, DayPiece>();
  const disputed = new Set<string>();
  const faults = new Set(before);
  for (const { series: named, schedule } of found) {
    const series = named ?? usual;
    const whose = series === usual ? '' : `${seriesName(series)}: `;
    const { words } = partsOf(series);
    const read = hasWords(words) ? readEntries(series, schedule) : { entries: {}, faults: [missingPack(words)] };
    for (const fault of read.faults) faults.add(whose + fault);
    for (const [day, entry] of inOrder(read.entries)) {
      const piece: DayPiece = { kind: 'day', series, day, entry };
      const place = placeOf(piece);
      if (days.has(place) && !isSame(days.get(place), piece)) {
        disputed.add(place);
        faults.add(`${whose}${day} is there twice, with a difference. Give it once.`);
      }
      days.set(place, piece);
    }
  }
  if (days.size + faults.size === 0) faults.add('There is no replaced day in this.');
  const more = faults.size > MOST_FAULTS ? [`There are ${faults.size - MOST_FAULTS} more faults.`] : [];
  return {
    days: [...days.values()].filter((piece) => !disputed.has(placeOf(piece))),
    faults: [...[...faults].slice(0, MOST_FAULTS), ...more],
  };
}
