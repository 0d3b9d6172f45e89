import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { explainFault } from '../../src/engine/faults.ts';
import { readSettings as read } from '../../src/play/settings.ts';

const NAMES = 'seed weekday shuffle timezone theme share-url subtitle since archive assists closes'.split(' ');
const every = (value) => Object.fromEntries(NAMES.map((name) => [name, value]));

test('an empty attribute is an absent one, except storage', () => {
  for (const empty of ['', ' ', '“”', null]) assert.deepEqual(read(every(empty)), read({}));
  assert.deepEqual(
    [undefined, null, 'on', ' “ON” ', '', 'off', ' ', '“”'].map((storage) => read({ storage }).storage),
    [true, true, true, true, false, false, false, false],
  );
});

test('the usual words for yes and no are on and off, and any doubt leaves storage off', () => {
  const switches = (word) => {
    const { storage, assists, problems } = read({ storage: word, assists: word });
    return [storage, assists, problems.length];
  };
  for (const word of [true, 1, 'True', 'YES', 'enabled', 'granted', 'Sí', 'si\u0301', 'oui', 'ja', 'sim'])
    assert.deepEqual(switches(word), [true, true, 0], word);
  for (const word of [false, 0, 'False', 'No', 'disabled', 'denied', 'non', 'nein', 'NÃO'])
    assert.deepEqual(switches(word), [false, false, 0], word);
  for (const word of ['undefined', 'null', '2', 'maybe', 'not true', '{{consent}}'])
    assert.deepEqual(switches(word), [false, true, 2], word);
});

test('a bad value gives the default, and a message with the value and what would be right', () => {
  const bad = {
    weekday: 'Monday',
    timezone: 'Area/City',
    theme: 'auto',
    shuffle: 'random',
    'share-url': 'https://',
    assists: 'on or off',
  };
  for (const [source, right] of Object.entries(bad)) {
    const { problems, ...settings } = read({ [source]: 'BST' });
    assert.deepEqual({ ...settings, problems: [] }, read({}));
    assert.deepEqual(
      problems.map((problem) => problem.source),
      [source],
    );
    assert.match(explainFault(problems[0].fault), new RegExp(`^"BST".*${right}`));
  }
});

test('an address keeps its case, and is http or https', () => {
  assert.equal(read({ 'share-url': ' “https://example.com/Golf” ' }).shareUrl, 'https://example.com/Golf');
  for (const address of ['javascript:alert(1)', '/puzzles', 'https://']) {
    assert.equal(read({ 'share-url': address }).shareUrl, null);
  }
});

test("a publisher's controls are read as people type them", () => {
  const { since, archive, assists, problems } = read({ since: '4 Jan 2027', archive: ' “7” ', assists: 'OFF' });
  assert.deepEqual([since, archive, assists, problems], ['2027-01-04', 7, false, []]);
  assert.deepEqual(
    [0, '0', undefined].map((days) => read({ archive: days }).archive),
    [0, 0, null],
  );
});

test('a bad since or archive closes the archive', () => {
  for (const [bad, why] of [
    [{ since: '04/01/2027' }, /ambiguous: day or month may come first\. Write/],
    [{ since: 'launch', archive: '30' }, /not a date/],
    [{ since: {} }, /Use text/],
    ...['-1', '1.5', 'a week', '7 days', NaN, true].map((archive) => [{ archive }, /not a number of days/]),
  ]) {
    const { archive, since, problems } = read(bad);
    assert.deepEqual([archive, since, problems.length], [0, null, 1]);
    assert.match(explainFault(problems[0].fault), why);
  }
});

test('a last day with no contest is reported', () => {
  const faultsOf = (assists) => read({ closes: '2027-04-09', assists }).problems.map(({ fault }) => fault.code);
  assert.deepEqual([undefined, 'on', 'off'].map(faultsOf), [['no-contest'], ['no-contest'], []]);
});

test('a contest closes on a date, and with a bad one never', () => {
  assert.equal(read({ closes: '9 avril 2027' }).closes, '2027-04-09');
  const { closes, archive, problems } = read({ closes: '09/04/2027', assists: 'off' });
  assert.deepEqual([closes, archive, problems.map(({ source }) => source)], ['never', null, ['closes']]);
});

test('a subtitle keeps its case and its own quotes, on one line of up to 80 characters', () => {
  const subtitles = {
    ' “Christmas Classic” ': 'Christmas Classic',
    '‘The Editor’s Cup’': 'The Editor’s Cup',
    'The “Open”': 'The “Open”',
    '“Ace” and “Eagle”': '“Ace” and “Eagle”',
    'The Readers’': 'The Readers’',
    'Two\r\n  lines': 'Two lines',
    ['🏌'.repeat(80)]: '🏌'.repeat(80),
  };
  for (const [subtitle, shown] of Object.entries(subtitles)) assert.equal(read({ subtitle }).subtitle, shown);
  const { subtitle, problems } = read({ subtitle: 'x'.repeat(81) });
  assert.equal(subtitle, null);
  assert.match(explainFault(problems[0].fault), /81 characters\. Use at most 80/);
});

test('an oversized value is refused by its size', () => {
  const { problems } = read(every(`a${'\u0301'.repeat(100_000)}`));
  assert.deepEqual(
    problems.map(({ fault }) => fault.code),
    NAMES.map(() => 'too-long'),
  );
});

test('whatever a property is set to, there are settings, and each problem is plain data with a short message', () => {
  const anything = fc.anything({ withBigInt: true, withNullPrototype: true, withDate: true, withTypedArray: true });
  const property = fc.property(anything, (value) => {
    for (const { fault } of read(every(value)).problems) {
      assert.deepEqual(JSON.parse(JSON.stringify(fault)), fault);
      assert.match(explainFault(fault), /^(?!This cannot be used).{20,220}$/);
    }
  });
  fc.assert(property, { seed: 2, numRuns: 300 });
});
