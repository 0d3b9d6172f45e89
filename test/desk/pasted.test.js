import assert from 'node:assert/strict';
import { test } from 'node:test';
import { JSDOM } from 'jsdom';
import { readPasted, schedulesIn } from '../../src/desk/schedule/pasted.ts';
import { COURSE, DAY, RELEASED, codesFor } from './samples.js';

globalThis.document = new JSDOM().window.document;

const LATER = '2027-04-01';
const ROSES = { [DAY]: { seed: 'roses', subtitle: 'Valentine Cup' } };
const FOOL = { [LATER]: { seed: 'fool' } };
const BOTH = { ...ROSES, ...FOOL };
const JSON_OF_BOTH = JSON.stringify(BOTH);

/** What the Word Golf box makes of a text: the days by series, and the faults. */
function paste(text) {
  const { days, faults } = readPasted(schedulesIn(text, 'word-golf'), 'word-golf');
  const schedules = {};
  for (const { series, day, entry } of days) (schedules[series] ??= {})[day] = entry;
  return { schedules, faults };
}

function assertReads(text, schedules = { 'word-golf': BOTH }) {
  assert.deepEqual(paste(text), { schedules, faults: [] }, text);
}

const curled = (text) =>
  text
    .replace(/(^|[\s={[:,])"/g, '$1“')
    .replaceAll('"', '”')
    .replace(/(^|[\s=])'/g, '$1‘')
    .replaceAll("'", '’');

test('a schedule comes back from every code that the desk writes, for its own game', () => {
  const subtitle = `Noël's "Cup" } <b>&amp; [100%] + \\ 🎄`;
  for (const [game, entry] of Object.entries({ 'word-golf': { course: COURSE }, 'golf-solitaire': { seed: 'a b' } })) {
    const schedule = { [DAY]: { ...entry, subtitle } };
    const choices = { game, titles: { [game]: 'Top 10' }, shareUrl: 'https://example.com/?game=1', archive: '7' };
    for (const code of Object.values(codesFor(choices, schedule))) assertReads(code, { [game]: schedule });
    assertReads(JSON.stringify(schedule), { 'word-golf': schedule });
  }
});

test('code is read after a word processor has curled its quotes, or a page has escaped it once more', () => {
  const schedule = { ...BOTH, '2027-12-25': { course: COURSE } };
  for (const code of [...Object.values(codesFor({}, schedule)), JSON.stringify(schedule, null, 2)]) {
    const escaped = code.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
    const quoted = `"${code.replaceAll('"', '""')}"`;
    for (const text of [curled(code), escaped, quoted, `Here it is:\r\n\`\`\`\r\n${code}\r\n\`\`\`\r\nThanks!`]) {
      assertReads(text, { 'word-golf': schedule });
    }
  }
});

test('a schedule is read in every way that a site can hold it', () => {
  const query = `schedule=${encodeURIComponent(JSON_OF_BOTH)}`;
  const withEntities = JSON_OF_BOTH.replaceAll('"', '&quot;');
  for (const text of [
    `[word-golf]${JSON_OF_BOTH}[/word-golf]`,
    `[word-golf since="2027-01-04" labels='{"on10": "No"}']\n${JSON.stringify(BOTH, null, 2)}\n[/word-golf]`,
    `<p>[word-golf]<br />${JSON_OF_BOTH.replace(/"(.*?)"/g, '&#8220;$1&#8221;').replace(',', ',<br />')}</p><p>[/word-golf]</p>`,
    curled(`[word-golf]${JSON_OF_BOTH}[/word-golf]`),
    `[word-golf]${encodeURIComponent(JSON_OF_BOTH)}[/word-golf]`,
    `[word-golf schedule=${JSON_OF_BOTH}]`,
    `[word-golf schedule='${JSON_OF_BOTH}']`,
    `<WORD-GOLF SCHEDULE = "${withEntities}"></WORD-GOLF>`,
    `<!-- wp:golf-games/word-golf ${JSON.stringify({ schedule: JSON_OF_BOTH })} /-->`,
    `https://example.com/embed.html?game=word-golf&amp;${query}`,
    `/embed.html?lang=es&amp;amp;${query}&#038;game=word-golf`,
    `<https://example.com/embed.html?game=word-golf&${query}>.`,
    `schedule='${JSON_OF_BOTH}'`,
    `game.schedule = ${JSON_OF_BOTH};`,
    withEntities,
    `${JSON_OF_BOTH.slice(1, -1)},`,
  ]) {
    assertReads(text);
  }
});

test('of several snippets, all are read, each for its own game', () => {
  const [roses, fool] = [ROSES, FOOL].map((schedule) => Object.values(codesFor({}, schedule)));
  for (const first of [...roses, JSON.stringify(ROSES)]) {
    for (const second of fool) assertReads(`${first}\n${second}`);
  }
  assertReads(`${JSON.stringify(ROSES)}\n${JSON.stringify(FOOL)}`);
  const solitaire = codesFor({ game: 'golf-solitaire' }, FOOL).shortcode;
  assertReads(roses[0] + solitaire, { 'word-golf': ROSES, 'golf-solitaire': FOOL });
});

test('a day that two snippets give differently is named and left out', () => {
  const { schedules, faults } = paste(codesFor({}, BOTH).html + codesFor({}, { [DAY]: { seed: 'lilies' } }).html);
  assert.deepEqual(schedules, { 'word-golf': FOOL });
  assert.deepEqual(faults, [`${DAY} is there twice, with a difference. Give it once.`]);
});

test('rows of date, seed and name are read from a spreadsheet, a CSV file or a table', () => {
  for (const text of [
    `${DAY}\troses\tValentine Cup\r\n${LATER}\tfool\t\r\n`,
    `\ufeff${DAY},roses,Valentine Cup\n\n,,\n${LATER},fool`,
    `sep=;\nFecha;Semilla;Nombre\n14 February 2027;Roses;Valentine Cup\n1 April 2027;fool;`,
    `"February 14, 2027", "roses", "Valentine Cup"\n"April 1, 2027",fool,`,
    `Puzzles for 2027\n\n\tName\tDate\tSeed\n\tValentine Cup\tSunday, 14 February 2027\troses\n\t\t${LATER} 00:00:00\tfool\n\t\t2027-04-02\t`,
    `Day,Date,Seed,Title\nSunday,${DAY},roses,Valentine Cup\nThursday,${LATER},fool,`,
    `| Date | Seed | Name |\n| --- | :-- | --- |\n| ${DAY} | roses | Valentine Cup |\n| ${LATER} | fool | |`,
    `${DAY}   roses   Valentine Cup\n${LATER}   fool`,
  ]) {
    assertReads(text);
  }
  assertReads(`${DAY},,"Love, ""actually""; again"`, {
    'word-golf': { [DAY]: { subtitle: 'Love, "actually"; again' } },
  });
  assertReads(`Date\tGame\tLevel\n${DAY}\tSolitaire\tMon\n${DAY}\tWord Golf\tFri`, {
    'golf-solitaire': { [DAY]: { weekday: 'monday' } },
    'word-golf': { [DAY]: { weekday: 'friday' } },
  });
});

test('headings are followed whatever the column of dates is called', () => {
  const rows = `\n${DAY}\tValentine Cup\troses\n${LATER}\t\tfool`;
  for (const date of ['Puzzle date', 'Date (YYYY-MM-DD)', 'Date [UTC]', 'Fecha de publicación', 'When', 'Day', '']) {
    assertReads(`${date}\tName\tSeed${rows}`);
  }
  assertReads(`Day\tGoes out\tPuzzle name\tSeed (any word)${rows.replaceAll('\n', '\nSunday\t')}`);
  const { schedules, faults } = paste(`When\tTheme\tKey${rows}`);
  assert.deepEqual(schedules, {});
  assert.match(faults.join(), /"Theme" is not one.*"Key" is not one/);
});

test('rows are read before, between and after schedules of every form', () => {
  const row = `${DAY}\troses\tValentine Cup`;
  const json = JSON.stringify(FOOL);
  const codes = Object.values(codesFor({ since: '2027-01-04', archive: '7' }, FOOL));
  const address = `https://example.com/embed.html?game=word-golf&schedule=${encodeURIComponent(json)}`;
  for (const code of [json, JSON.stringify(FOOL, null, 2), address, `[word-golf schedule=${json}]`, ...codes]) {
    for (const parting of ['\t', ',', ';', ' | ']) {
      const parted = row.replaceAll('\t', parting);
      assertReads(`${code}\n${parted}`);
      assertReads(`${parted}\r\n${code}`);
    }
    assertReads(`Date\tName\tSeed\n${code}\n${DAY}\tValentine Cup\troses`);
  }
});

test('schedules are read in a list, and in a spreadsheet’s cells', () => {
  const [roses, fool] = [ROSES, FOOL].map((schedule) => JSON.stringify(schedule));
  const cell = (text) => `"${text.replaceAll('"', '""')}"`;
  for (const text of [
    `${roses},${fool}`,
    `${roses},\n${fool},\n`,
    `[${roses}, ${fool}]`,
    curled(JSON.stringify([ROSES, FOOL], null, 2)),
    `${cell(roses)}\r\n${cell(fool)}\r\n`,
    `${cell(roses)},${cell(fool)}`,
    `Word Golf\t${cell(JSON_OF_BOTH)}`,
    `Spring,${cell(JSON.stringify(BOTH, null, 2))}`,
  ]) {
    assertReads(text);
  }
  const course = { [DAY]: { course: COURSE } };
  assertReads(`[${JSON.stringify(course)},${fool}]`, { 'word-golf': { ...course, ...FOOL } });
  assertReads(`Date,Course\n${DAY},${cell(JSON.stringify(COURSE, null, 2))}`, { 'word-golf': course });
});

test('a game’s name on a line, or in the cell before a schedule, says whose the days are', () => {
  for (const text of [
    `Golf Solitaire\n${LATER}\tfool\nWord Golf\n${DAY}\troses\tValentine Cup`,
    `Date,Name,Seed\nWord Golf,,\n${DAY},Valentine Cup,roses\nSolitaire,,\n${LATER},,fool`,
    `Golf Solitaire\t${JSON.stringify(FOOL)}\nWord Golf: ${JSON.stringify(ROSES)}`,
  ]) {
    assertReads(text, { 'word-golf': ROSES, 'golf-solitaire': FOOL });
  }
});

test('an address that was never escaped is read past its spaces', () => {
  for (const query of [
    `game=word-golf&schedule=${JSON_OF_BOTH}`,
    `game=word-golf&subtitle=Our own Cup&schedule=${JSON_OF_BOTH}`,
    `schedule=${JSON_OF_BOTH}&subtitle=Our own Cup&game=word-golf`,
    `schedule=${JSON_OF_BOTH.replaceAll('"', '%22')}&game=word-golf`,
    `schedule=${JSON_OF_BOTH.replaceAll('"', '&quot;')}&amp;game=word-golf`,
  ]) {
    assertReads(`https://example.com/embed.html?${query}`);
    assertReads(`<iframe src='embed.html?${query}' title='Word Golf'></iframe>`);
  }
});

test('quotes that do not enclose a cell are part of its text, as are the signs of code', () => {
  for (const subtitle of ['"Open" day', 'The "Open"', '12" putts', '<b>Cup</b>', 'The {big} day', 'Who?game=on']) {
    for (const parting of ['\t', ',']) {
      const text = `${DAY}\troses\t${subtitle}\n${LATER}\tfool`.replaceAll('\t', parting);
      assertReads(text, { 'word-golf': { [DAY]: { seed: 'roses', subtitle }, ...FOOL } });
    }
  }
  assertReads(`${DAY}\troses\t"Valentine\nCup"\n${LATER}\tfool`);
});

test('a fault is named by its day or row, and costs no good day', () => {
  for (const [text, cause] of [
    [JSON.stringify({ [DAY]: { weekday: 'someday' }, ...FOOL }), /^2027-02-14: weekday: "someday" is not a weekday/],
    [`05/03/2027\troses\n${LATER}\tfool`, /^"05\/03\/2027" is ambiguous/],
    [`2027-02-30\troses\n${LATER}\tfool`, /^"2027-02-30" is an impossible date/],
    [`${LATER}\tfool\n\troses`, /^The row "roses" has no date/],
    [`${DAY},roses,Love, actually\n${LATER},fool`, /^The row "2027-02-14, roses, Love, actually" has too many columns/],
    [`${DAY}\troses\t"Open day\n${LATER}\tfool`, /has a quote that is never closed/],
    [`${DAY},roses,"Open day\n${LATER},"fool"`, /has a quote that is never closed/],
    [`${LATER}\tfool\n14 February 2027 roses`, /^The row "14 February 2027 roses" is all in one column/],
    [`${JSON.stringify(FOOL)}\n${DAY} roses`, /is all in one column/],
    [`${JSON.stringify(FOOL)}\n14 Feb\troses`, /"14 Feb" is not a date/],
    [`Date,,Seed\n${DAY},Cup,roses\n${LATER},,fool`, /has too many columns/],
    [`Date,Seed,Semilla\n${LATER},fool,tonto`, /^The column "Semilla" means the same as one before it/],
    [`14 Feb\troses\n${LATER}\tfool`, /^"14 Feb" is not a date/],
    [`Date,Seed,Setter\n${LATER},fool,Ann`, /^The column "Setter" is not one/],
    [`Date,Seed,Game\n${LATER},fool,\n${DAY},roses,chess`, /names a game or words that are not known/],
  ]) {
    const { schedules, faults } = paste(text);
    assert.deepEqual([schedules, faults.length], [{ 'word-golf': FOOL }, 1], text);
    assert.match(faults[0], cause);
  }
});

test('a text with no day in it is told what it is', () => {
  for (const [text, cause] of [
    [`{"${DAY}": {"seed": "cut sh`, /not valid JSON/],
    [codesFor({}, BOTH).shortcode.slice(0, -20), /not valid JSON/],
    [codesFor({}).html, /code has no schedule/],
    [codesFor({}).iframe, /code has no schedule/],
    [`[word-golf]${JSON.stringify(COURSE)}[/word-golf]`, /code has no schedule/],
    [RELEASED, /Open it under Your work/],
    ['{}', /no replaced day/],
    ['', /Paste a schedule/],
    ['Dear all, the puzzles are attached.', /not a schedule/],
    ['x'.repeat(3_000_000), /far more than a page can take/],
  ]) {
    const { schedules, faults } = paste(text);
    assert.deepEqual(schedules, {});
    assert.match(faults.join(), cause);
  }
});
