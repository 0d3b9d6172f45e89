import assert from 'node:assert/strict';
import { test } from 'node:test';
import { choosePuzzle } from '../../src/play/choose.ts';
import { addressOf, select } from '../../src/play/programme.ts';
import { readSchedule } from '../../src/play/schedule.ts';
import { readSettings } from '../../src/play/settings.ts';
import { keyOf } from '../../src/scorecard/puzzle-name.ts';
import { finishedRecord, recordOf } from '../support/records.js';

const [YESTERDAY, TODAY, TOMORROW, PAST] = ['2026-12-24', '2026-12-25', '2026-12-26', '2026-12-01'];
const NOW = Date.parse(`${TODAY}T00:30Z`);
const ago = (minutes) => ({ begun: NOW - minutes * 60_000, played: NOW - minutes * 60_000, followsDays: true });
const inPlay = (minutes, fields) => recordOf({ ...ago(minutes), ...fields });
const finished = (minutes) => finishedRecord(ago(minutes));
const ROSES = { [TODAY]: { seed: 'roses' }, [PAST]: { seed: 'holly' } };

// Each row: the rule; the attributes; the situation, with puzzles by seed; the seed shown; and why a request is refused.
// prettier-ignore
const CASES = [
  ['with nothing set, today', {}, {}, TODAY],
  ['today is by the timezone', { timezone: 'America/New_York' }, {}, YESTERDAY],
  ['a seed gives its puzzle', { seed: 'open' }, {}, 'open'],
  ['an own puzzle takes no link', { own: true }, { asked: PAST }, null, 'foreign'],

  ['a new visit resumes the deal played last', {}, { stored: { [TODAY]: inPlay(9), [`${TODAY}#3`]: inPlay(5) } }, `${TODAY}#3`],
  ['which may be the daily', {}, { stored: { [TODAY]: inPlay(9, { played: NOW }), [`${TODAY}#3`]: inPlay(5) } }, TODAY],
  ["and so for a seed's deals", { seed: 'open' }, { stored: { 'open#2': finished(9000), 'other#3': inPlay(5) } }, 'open#2'],
  ['but not in a contest', { seed: 'open', assists: 'off' }, { stored: { 'open#2': inPlay(5) } }, 'open'],
  ['an older deal that was resumed outlasts a reload', {}, { stored: { [`${TODAY}#2`]: inPlay(5) }, last: [TODAY, TODAY] }, TODAY],

  ['at midnight the game on screen stays', {}, { shown: YESTERDAY }, YESTERDAY],
  ['a game in play stays when the reader comes back', {}, { shown: YESTERDAY, returning: true, stored: { [YESTERDAY]: inPlay(600) } }, YESTERDAY],
  ['a finished one gives way', {}, { shown: YESTERDAY, returning: true, stored: { [YESTERDAY]: finished(40) }, last: [YESTERDAY, YESTERDAY] }, TODAY],
  ['an untouched one gives way', {}, { shown: YESTERDAY, returning: true }, TODAY],
  ['a seed never gives way', { seed: PAST }, { shown: PAST, returning: true }, PAST],
  ['a game in play outlasts a reload within the hour', {}, { stored: { [YESTERDAY]: inPlay(59) } }, YESTERDAY],
  ["tomorrow's too", {}, { stored: { [TOMORROW]: inPlay(40) } }, TOMORROW],
  ['a New game deal too', {}, { stored: { [`${YESTERDAY}#2`]: inPlay(40) } }, `${YESTERDAY}#2`],
  ['and a past day in this tab', {}, { stored: { [PAST]: inPlay(40) }, last: [PAST, YESTERDAY] }, PAST],
  ['but not after the hour', {}, { stored: { [YESTERDAY]: inPlay(61) }, last: [YESTERDAY, null] }, TODAY],
  ["nor once today's has been played", {}, { stored: { [YESTERDAY]: inPlay(40), [TODAY]: inPlay(5) } }, TODAY],
  ['nor one from an element with a seed', {}, { stored: { [YESTERDAY]: inPlay(40, { followsDays: false }) } }, TODAY],
  ['a move with the clock a month ahead is forgotten', {}, { stored: { '2027-01-25': inPlay(-44_640) }, last: ['2027-01-25', '2027-01-25'] }, TODAY],
  ['also in the tab that still shows it', {}, { shown: '2027-01-25', returning: true, stored: { '2027-01-25': inPlay(-44_640) } }, TODAY],

  ['a day chosen today stays, result and all', {}, { shown: PAST, returning: true, stored: { [PAST]: finished(5) }, last: [PAST, TODAY] }, PAST],
  ['also over a reload', {}, { stored: { [PAST]: finished(5) }, last: [PAST, TODAY] }, PAST],
  ["yesterday's choice has lapsed", {}, { last: [PAST, YESTERDAY] }, TODAY],
  ['consent does not move the reader', {}, { shown: TODAY, stored: { [`${TODAY}#2`]: inPlay(5) } }, TODAY],

  ['a link opens any puzzle', {}, { asked: 'open' }, 'open'],
  ['next week too', {}, { asked: '2027-01-02' }, '2027-01-02'],
  ['an element with a seed follows a link to its own deals', { seed: 'open' }, { asked: 'open#2' }, 'open#2'],
  ['and to no other', { seed: 'open' }, { asked: PAST }, 'open', 'foreign'],
  ['a seed that names a day gives that day', { seed: '1 décembre 2026' }, { stored: { '1 décembre 2026': inPlay(5) } }, PAST],
  ['and opens a game that is stored under its text', { seed: '20261201' }, { asked: '20261201#2', stored: { '20261201#2': inPlay(5) } }, '20261201#2'],
  ['but begins no such game', { seed: '20261201' }, { asked: '20261201' }, PAST, 'foreign'],
  ['a contest follows none to a later deal', { seed: 'open', assists: 'off' }, { asked: 'open#2' }, 'open', 'foreign'],

  ['the archive opens its last day', { archive: '24' }, { asked: PAST }, PAST],
  ['and locks the one before, leaving the game on screen', { archive: '23' }, { asked: PAST, shown: YESTERDAY }, YESTERDAY, 'locked'],
  ['a New game deal goes by its day', { archive: '7' }, { asked: `${PAST}#2` }, TODAY, 'locked'],
  ['a begun game is never locked', { archive: '0' }, { asked: PAST, stored: { [PAST]: inPlay(9000) } }, PAST],
  ['an untouched day gives way when it is locked', { archive: '0' }, { shown: PAST, last: [PAST, TODAY] }, TODAY],
  ['a bad archive is closed', { archive: 'a week' }, { asked: PAST }, TODAY, 'locked'],
  ['a bad since closes it too', { since: '1/2/26' }, { asked: PAST }, TODAY, 'locked'],
  ['nothing comes before the first day', { since: '2026-12-02' }, { asked: PAST }, TODAY, 'not-offered'],
  ['a gated site opens no text seed', { since: PAST }, { asked: 'open' }, TODAY, 'not-offered'],
  ['nor a day that is not out', { since: PAST }, { asked: TOMORROW }, TODAY, 'not-out'],
  ['a date that is still today somewhere is not locked', { archive: '0', timezone: '' }, { asked: YESTERDAY }, YESTERDAY],
  ['one that is already today somewhere is out', { archive: '0', timezone: '' }, { asked: TOMORROW, now: Date.parse(`${TODAY}T10:00Z`) }, TOMORROW],
  ['with a timezone, only its own today is', { archive: '0' }, { asked: YESTERDAY }, TODAY, 'locked'],

  ["the schedule replaces today's puzzle", { schedule: ROSES }, {}, 'roses'],
  ['and that of a day asked for', { schedule: ROSES, since: PAST }, { asked: PAST }, 'holly'],
  ['and that of a dated seed', { schedule: ROSES, seed: PAST }, {}, 'holly'],
  ['and one on screen, when it changes', { schedule: ROSES }, { shown: TODAY, stored: { [TODAY]: inPlay(5) } }, 'roses'],
  ['a scheduled game that was begun is never locked', { schedule: ROSES, archive: '0' }, { asked: PAST, stored: { holly: inPlay(9000) } }, 'holly'],
  ['a scheduled game in play outlasts midnight', { schedule: { [YESTERDAY]: { seed: 'ivy' } } }, { stored: { ivy: inPlay(40) } }, 'ivy'],
];

for (const [
  rule,
  attributes,
  { stored = {}, asked, shown, last, returning = false, now = NOW },
  seed,
  bar = null,
] of CASES) {
  test(rule, () => {
    const programme = {
      game: 'golf-solitaire',
      settings: readSettings({ timezone: 'UTC', weekday: 'monday', ...attributes }),
      own: attributes.own ? { digest: 'own' } : null,
      schedule: readSchedule(attributes.schedule, 'deal', assert.fail).days,
    };
    const at = (each) => (each ? addressOf(programme, each) : null);
    const names = Object.keys(stored).map(at);
    const choice = choosePuzzle({
      programme,
      now,
      returning,
      asked: at(asked),
      shown: at(shown),
      last: last ? { address: at(last[0]), chosenOn: last[1] } : null,
      records: {
        names: (part) => names.filter((name) => keyOf(name).includes(part)),
        read: (name) => stored[name.seed] ?? null,
      },
    });
    assert.deepEqual([select(programme, choice.address).name.seed, choice.bar], [seed, bar]);
  });
}
