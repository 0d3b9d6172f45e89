// Prints the routes that a year of dailies would show, to be read for anything unfit or obscure.
//   npm run routes -- 2027 [LANGUAGE]   where a language is a code, or the path of a pack's .mjs file
import { addDays, weekdayOf } from '../src/engine/calendar.js';
import { runToEnd } from '../src/engine/search.js';
import { routesFor } from '../src/engine/word-golf/advice.js';
import { designCourse } from '../src/engine/word-golf/designer.js';
import { lexiconNamed } from './words/packing/lexicon-named.js';

const [year = `${new Date().getFullYear()}`, language = 'en'] = process.argv.slice(2);
if (!/^\d{4}$/.test(year)) throw new Error(`"${year}" is not a year. Give one of four digits.`);
const lexicon = await lexiconNamed(language);

for (let day = `${year}-01-01`; day.startsWith(year); day = addDays(day, 1)) {
  const { wind, holes } = runToEnd(designCourse(day, weekdayOf(day), lexicon));
  for (const hole of holes) {
    const { par, shortest } = runToEnd(routesFor(hole, wind, lexicon));
    console.log(`${day} ${wind.padEnd(9)} ${par?.join(' ').padEnd(42)} ${shortest?.join(' ') ?? ''}`);
  }
}
