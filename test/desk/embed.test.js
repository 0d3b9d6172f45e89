import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { test } from 'node:test';
import { usualChoices } from '../../src/desk/embed/choices.ts';
import { colourProblem } from '../../src/desk/embed/colours.ts';
import { embedOf } from '../../src/desk/embed/embed.ts';
import { leftOutOf } from '../../src/desk/embed/left-out.ts';
import { DESK_TEXTS, languagesCarried } from '../../src/desk/languages/voice.ts';
import { COURSE, DAY, codesFor } from './samples.js';

const LANGUAGES = readdirSync('src/locales').flatMap((file) => file.match(/^(?!en)(.+)\.json$/)?.[1] ?? []);
for (const lang of LANGUAGES) {
  languagesCarried().push({ lang, texts: JSON.parse(readFileSync(`src/locales/${lang}.json`, 'utf8')) });
}

const unescaped = (code) => code.replace(/&#(\d+);/g, (_, point) => String.fromCodePoint(point));

test('a frame’s title, its link and the loading line are in the embed’s language', () => {
  const { html, iframe } = codesFor({ lang: 'es' });
  assert.match(unescaped(html), /<p>Golf de palabras aún no se ha cargado\. Si no aparece, recarga la página\.<\/p>/);
  assert.match(unescaped(iframe), /title="Golf de palabras" lang="es"[^]*>Abrir Golf de palabras en su propia página</);
  for (const lang of LANGUAGES) {
    const codes = Object.values(codesFor({ lang, game: 'golf-solitaire' })).join('\n');
    assert.match(codes, /^[\n -~]+$/);
    assert.doesNotMatch(codes, /Golf Solitaire|loaded|Open/);
  }
});

test('those lines call the game by the editor’s name for it, as text', () => {
  const { html, iframe } = codesFor({ titles: { 'word-golf': 'Ann’s "A&B"' } });
  for (const code of [html, iframe]) assert.ok(code.includes('Ann&#8217;s &quot;A&amp;B&quot;'), code);
});

test('the desk has its own text for the readers of every language', () => {
  const said = (texts) =>
    Object.values(texts).flatMap((text) => {
      if (typeof text === 'object') return said(text);
      return typeof text === 'function' ? text('‹1›', '‹2›', '‹3›') : text;
    });
  const blanksOf = (text) => text.match(/‹\d›/g);
  const english = said(DESK_TEXTS.en);
  for (const lang of LANGUAGES) {
    const texts = said(DESK_TEXTS[lang]);
    assert.deepEqual(texts.map(blanksOf), english.map(blanksOf), lang);
    assert.deepEqual(
      texts.filter((text) => text.length > 10 && english.includes(text)),
      [],
    );
  }
});

test('every replaced day is either in the code or named as left out', () => {
  const entries = { [DAY]: { course: COURSE }, '2027-04-01': { seed: 'fool' } };
  const leftOut = (choices, schedules = { 'word-golf': entries }) =>
    leftOutOf({ schedules, embed: { ...usualChoices(), ...choices } }).map(
      ({ series, days, reason }) => `${series} ${days}: ${reason}`,
    );
  assert.deepEqual(leftOut({}), []);
  for (const [choices, said] of [
    [{ game: 'golf-solitaire' }, /^word-golf 2027-02-14,2027-04-01: Each game/],
    [{ words: 'es' }, /^word-golf 2027-02-14,2027-04-01: Each game, and each language/],
    [{ puzzle: 'tile' }, /^word-golf 2027-02-14,2027-04-01: Only the code of the daily/],
    [{ puzzle: 'own' }, /^word-golf 2027-02-14,2027-04-01: Only the code of the daily/],
    [{ puzzle: 'fixed', seed: '14 Feb 2027' }, /^word-golf 2027-04-01: Only the code of the daily/],
    [{ since: '2027-03-01' }, /^word-golf 2027-02-14: The archive starts later/],
  ]) {
    assert.match(leftOut(choices).join('\n'), said);
  }
  assert.match(codesFor({ puzzle: 'fixed', seed: '14 Feb 2027' }, entries).html, /course='.*HAYRIDE/);
  const misnamed = { 'word-golf': { ...entries, [DAY]: { seed: 'roses', subtitle: 'x'.repeat(81) } } };
  assert.match(leftOut({}, misnamed).join('\n'), /^word-golf 2027-02-14: .*Use at most 80\.$/);
  const huge = { 'word-golf': { ...entries, '2027-05-01': { seed: 'x'.repeat(400_000) } } };
  assert.match(
    leftOut({}, huge).join('\n'),
    /^word-golf 2027-02-14,2027-04-01,2027-05-01: .*more than a page can take/,
  );
});

test('a bad setting is named, under the name of its field', () => {
  for (const [choices, field, cause] of [
    [{ archive: 'a week' }, 'archive', /not a number of days/],
    [{ shareUrl: 'example.com' }, 'share-url', /not a web address/],
    [{ titles: { 'word-golf': '<b>Golf</b>' } }, 'titles', /no markup/],
    [{ puzzle: 'tile' }, 'pages', /page that the tile leads to/],
    [{ leadsOn: true, pages: { 'golf-solitaire': 'javascript:go()' } }, 'pages', /starts with https/],
    [{ puzzle: 'fixed', seed: 'open', contest: true, closes: 'soon' }, 'closes', /not a date/],
    [{ height: '12' }, 'height', /from 320 to 2000/],
    [{ archive: '7', lockedText: 'Subscribe', lockedLink: 'subscribe page' }, 'lockedLink', /starts with https/],
    [{ puzzle: 'fixed' }, 'seed', /Type a date/],
    [{ puzzle: 'fixed', seed: '05/03/2027' }, 'seed', /ambiguous/],
    [{ puzzle: 'own', own: { 'word-golf': '{"wind": "gale", "holes": []}' } }, 'own', /The wind is "gale"/],
  ]) {
    const { problems } = embedOf({ ...usualChoices(), ...choices }, {});
    assert.deepEqual(Object.keys(problems), [field]);
    assert.match(problems[field], cause);
  }
});

test('an accent is judged against the background that it will stand on', () => {
  const verdict = (scheme, accent) => colourProblem('word-golf', scheme, { accent });
  assert.match(verdict('light', '#7fd0a0'), /hard to read on a light game/);
  assert.match(verdict('dark', '#17623f'), /hard to read on a dark game/);
  assert.deepEqual([verdict('light', '#17623f'), verdict('dark', '#7fd0a0')], ['', '']);
  const palettes = { light: { accent: '#8a1538' }, dark: { accent: '#ffb3c6' } };
  assert.match(codesFor({ bothSchemes: true, palettes }).html, /accent: light-dark\(#8a1538,#ffb3c6\)/);
});

test('a contest on one puzzle has a last day, which for a replaced day is that day unless it is set', () => {
  const contest = { contest: true, puzzle: 'fixed', timezone: 'Europe/London' };
  const shortcode = (choices) => codesFor({ ...contest, ...choices }, { [DAY]: { seed: 'roses' } }).shortcode;
  assert.equal(
    shortcode({ seed: 'open', closes: '2027-03-07' }),
    '[word-golf assists="off" seed="open" closes="2027-03-07" timezone="Europe/London"]',
  );
  assert.match(shortcode({ seed: DAY }), /seed="roses" .*closes="2027-02-14"/);
  assert.match(shortcode({ seed: DAY, closes: '2027-03-07' }), /closes="2027-03-07"/);
  for (const choices of [{ puzzle: 'daily' }, { contest: false, seed: 'open' }]) {
    assert.doesNotMatch(shortcode({ closes: '2027-03-07', ...choices }), /closes/);
  }
});

test('a tile takes the settings that it shares with the game, and no others', () => {
  const shared = { since: '2027-01-04', timezone: 'UTC', theme: 'dark', waitsForConsent: true };
  const gameOnly = { archive: '7', contest: true, height: '700', subtitle: 'Cup' };
  const pages = { 'word-golf': '/puzzles' };
  const { html, address, shortcode } = codesFor(
    { puzzle: 'tile', pages, ...shared, ...gameOnly },
    { [DAY]: { seed: 'a' } },
  );
  const attributes = 'game="word-golf" href="/puzzles" theme="dark" storage="off" since="2027-01-04" timezone="UTC"';
  assert.equal(shortcode, `[golf-tile ${attributes}]`);
  assert.ok(html.startsWith('<script type="module" src="/golf-games/golf-scorecard.js"></script>\n<style>'));
  assert.ok(html.endsWith(`<golf-tile ${attributes}>\n  <a href="/puzzles">Word Golf</a>\n</golf-tile>`));
  assert.match(address, /\?game=word-golf&show=tile&href=%2Fpuzzles&/);
});
