// Prints the routes that a year of dailies would show, to be read for anything unfit or obscure.
import { addDays, weekdayOf } from '../src/engine/calendar.js';
import { runToEnd } from '../src/engine/search.js';
import { routesFor } from '../src/engine/word-golf/advice.js';
import { designCourse } from '../src/engine/word-golf/designer.js';

const [year = `${new Date().getFullYear()}`] = process.argv.slice(2);
if (!/^\d{4}$/.test(year)) throw new Error(`"${year}" is not a year. Give one of four digits.`);

for (let day = `${year}-01-01`; day.startsWith(year); day = addDays(day, 1)) {
  const { wind, holes } = runToEnd(designCourse(day, weekdayOf(day)));
  for (const hole of holes) {
    const { par, shortest } = runToEnd(routesFor(hole, wind));
    console.log(`${day} ${wind.padEnd(9)} ${par?.join(' ').padEnd(42)} ${shortest?.join(' ') ?? ''}`);
  }
}
