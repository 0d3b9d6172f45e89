// Which language a game speaks, a site's own texts, and the snippets of docs/languages.md.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { runInThisContext } from 'node:vm';
import { ENGLISH } from '../../src/locales/english.ts';
import { adding } from '../support/made-up-language.js';
import { snippetsIn } from '../support/manual.js';
import { LADDER, PLAIN, PLAIN_ROUTE, courseOf } from '../support/samples.js';
import {
  SCRIPT,
  events,
  part,
  playMoves,
  playWords,
  press,
  textOf,
  useStage,
  waitForEvents,
  waitForText,
  waitToSee,
} from '../support/stage.js';

const stage = useStage();
const GAME = 'golf-solitaire';
const DOCS = 'docs/languages.md';
const cards = (attributes = '') => `<golf-solitaire deal="${LADDER}" ${attributes}></golf-solitaire>`;
const loading = (lang, type = '') => `<script type="${type}" src="/dist/locales/${lang}.js"></script>`;
const setLang = (page, selector, lang) => page.$eval(selector, (element, lang) => (element.lang = lang), lang);
const markOf = (page, game = GAME) => page.$eval(part(game, 'frame'), (frame) => frame.lang);
const shows = (page, tools) => waitForText(page, GAME, 'tools', new RegExp(`^${tools}$`));
const messages = async (page) => (await events(page, 'game-error')).map(({ message }) => message);
const readerIn = (language) => (page) =>
  page.evaluateOnNewDocument((value) => Object.defineProperty(navigator, 'language', { value }), language);

const IN_ENGLISH = 'Hint Undo Play again';
const IN_SPANISH = 'Pista Deshacer Repetir';
const IN_FRENCH = 'Indice Annuler Rejouer';

test('the nearest `lang` is followed, and the game is marked with the language that it really uses', async () => {
  const head = SCRIPT + loading('es') + loading('fr');
  const page = await stage.visit(`<main>${cards()}</main>`, { head, prepare: readerIn('en-AU') });
  await playMoves(page, [0]);
  for (const [selector, lang, tools, mark] of [
    ['html', 'es', IN_SPANISH, 'es'],
    ['main', 'fr-CA', IN_FRENCH, 'fr-CA'],
    [GAME, 'ES_mx', IN_SPANISH, 'es-MX'],
    [GAME, 'de', IN_ENGLISH, 'en-AU'],
    [GAME, 'est', IN_ENGLISH, 'en-AU'],
    [GAME, 'fr', IN_FRENCH, 'fr'],
    [GAME, 'no such tag', IN_ENGLISH, 'en-AU'],
  ]) {
    await setLang(page, selector, lang);
    await shows(page, tools);
    assert.equal(await markOf(page), mark);
  }
  await page.$eval(GAME, (game) => game.removeAttribute('lang'));
  await shows(page, IN_FRENCH);
  assert.match(await textOf(page, GAME, 'message'), /Carte jouée : 6 de trèfle/);
  assert.deepEqual([await textOf(page, GAME, 'moves'), await messages(page)], ['1', []]);
});

test('`lang` is found through shadow roots, and anew when the game is moved', async () => {
  const body = `<main lang="es"><template shadowrootmode="open"><p>${cards()}</p></template></main><aside lang="fr"></aside>`;
  const page = await stage.visit(body, { head: SCRIPT + loading('es') + loading('fr') });
  const game = await page.$(`main >>> ${GAME}`);
  const says = (text) =>
    page.waitForFunction((game, text) => game.shadowRoot.textContent.includes(text), {}, game, text);
  await says('Deshacer');
  await setLang(page, 'main', 'en');
  await says('Undo');
  await setLang(page, 'main >>> p', 'es');
  await says('Deshacer');
  await game.evaluate((game) => document.querySelector('aside').append(game));
  await shows(page, IN_FRENCH);
});

for (const type of ['module', 'text/javascript']) {
  test(`a language loads before or after the games, as ${type}`, async () => {
    const page = await stage.visit(cards('lang="es"'), { head: loading('es', type) + SCRIPT });
    await shows(page, IN_SPANISH);
    await setLang(page, GAME, 'fr');
    await shows(page, IN_ENGLISH);
    await page.addScriptTag({ url: '/dist/locales/fr.js', type });
    await shows(page, IN_FRENCH);
  });
}

test("a region's table lies over its language's, a later one over an earlier, and labels over all", async () => {
  const head = [
    adding({ lang: 'es-MX', texts: { hint: 'Ayuda' } }),
    loading('es'),
    adding({ lang: 'es', texts: { hint: 'Idea', playAgain: 'De nuevo', [GAME]: { undo: 'Atrás' } } }),
  ].join('');
  const page = await stage.visit(cards(`lang="es-MX" labels='{"undo": "Uy"}'`), { head: head + SCRIPT });
  await shows(page, 'Ayuda Uy De nuevo');
  await page.$eval(GAME, (game) => game.removeAttribute('labels'));
  await setLang(page, GAME, 'es-AR');
  await shows(page, 'Idea Atrás De nuevo');
});

test("the court cards have the language's letters and names", async () => {
  const page = await stage.visit(cards('lang="de"'), { head: SCRIPT + loading('de') });
  await playMoves(page, ['stock']);
  const ranks = await page.$$eval(`${part(GAME, 'column')} .rank`, (all) => all.map((rank) => rank.textContent.trim()));
  assert.deepEqual(ranks.slice(10, 13), ['D', 'B', '10']);
  assert.match(await textOf(page, GAME, 'message'), /Kreuz-König/);
});

for (const [lang, reader, date, firstDay, level] of [
  ['en-US', 'en-GB', 'Thursday, December 25, 2025', 'Sunday', /Even par/],
  ['en-GB', 'en-US', 'Thursday,? 25 December 2025', 'Monday', /Level par/],
  ['en', 'en-US', 'Thursday, December 25, 2025', 'Sunday', /Even par/],
  ['en', 'de-DE', 'Thursday,? 25 December 2025', 'Monday', /Level par/],
  ['es-MX', 'en-GB', 'Jueves, 25 de diciembre de 2025', 'domingo', /Al par/],
  ['es', 'es-DO', 'Jueves, 25 de diciembre de 2025', 'domingo', /Al par/],
  ['pt-PT-ao90', 'en-GB', 'Quinta-feira, 25 de dezembro de 2025', 'domingo', /No par/],
]) {
  test(`a page in ${lang}, for a reader in ${reader}, has its dates, its week and its word for par`, async () => {
    const body = `<main lang="${lang}"><golf-solitaire seed="2025-12-25"></golf-solitaire>
      <word-golf course='${courseOf([PLAIN])}'></word-golf></main>`;
    const page = await stage.visit(body, {
      head: SCRIPT + loading('es') + loading('pt'),
      games: 2,
      prepare: readerIn(reader),
    });
    await waitForText(page, GAME, 'dateline', new RegExp(`^${date}$`));
    await playWords(page, PLAIN_ROUTE);
    await waitForText(page, 'word-golf', 'frame', level);
    await press(page, GAME, { en: 'Scorecard', es: 'Tarjeta', pt: 'Cartão de resultados' }[lang.slice(0, 2)]);
    const heading = await waitToSee(page, `${part(GAME, 'calendar')} th`);
    assert.match(await heading.evaluate((day) => day.textContent), new RegExp(firstDay, 'i'));
  });
}

test('each faulty text is reported once with its key, and English stands in for it alone', async () => {
  const texts = {
    hint: 'Aiuto',
    undo: 7,
    playAgain: '<img src="/markup">',
    title: 'x'.repeat(5000),
    column: 'Colonna',
    shuffle: 'Mescola',
  };
  for (const [source, body, head] of [
    ['labels', cards(`labels='${JSON.stringify(texts)}'`), SCRIPT],
    ['lang', cards('lang="it"'), adding({ lang: 'it', texts }) + SCRIPT],
  ]) {
    const page = await stage.visit(body, { head });
    await shows(page, 'Aiuto Undo Play again');
    await playMoves(page, [0]);
    assert.deepEqual(
      (await events(page, 'game-error')).map((error) => [error.source, ...error.message.split(': ', 2)]),
      ['undo', 'playAgain', 'title', 'column', 'shuffle'].map((key) => [source, source, key]),
    );
    assert.equal(await textOf(page, GAME, 'title'), 'Golf Solitaire');
    assert.equal(await page.$eval(part(GAME, 'column'), (column) => column.ariaLabel), 'Column 1');
  }
  assert.ok(!stage.site.requests.includes('/markup'));
});

test('labels that are no table are reported, and the game plays on', async () => {
  const page = await stage.visit(cards());
  for (const [i, labels] of ['{"hint": ', '["Clue"]', { hint: 'x'.repeat(200_000) }].entries()) {
    await page.$eval(GAME, (game, labels) => (game.labels = labels), labels);
    assert.equal((await waitForEvents(page, 'game-error', i + 1))[i].source, 'labels');
    await playMoves(page, [0]);
    await shows(page, IN_ENGLISH);
  }
  assert.equal(await textOf(page, GAME, 'moves'), '3');
});

test("the docs' snippets load a language, reword one game and add a language", async () => {
  const [spanish, attribute, property, italian, ...others] = snippetsIn(DOCS).map(({ code }) => code);
  assert.deepEqual(others, []);
  stage.site.publish('/dist/spanish.html', spanish);
  await shows(await stage.open(`${stage.site.origin}/dist/spanish.html`), 'Pista Deshacer Otra mano');

  const page = await stage.visit(`${attribute}<golf-solitaire id="other"></golf-solitaire>`, { games: 2 });
  await shows(page, 'Hint Undo Deal again');
  assert.deepEqual(
    [await textOf(page, GAME, 'title'), await textOf(page, '#other', 'title')],
    ['Patience', 'Golf Solitaire'],
  );
  await page.evaluate(property);
  await shows(page, 'Nudge Undo New game');
  assert.equal(await page.$eval(part(GAME, 'stock'), (stock) => stock.ariaLabel), 'Deck, 16 cards');
  await setLang(page, 'html', 'it');
  await page.evaluate(italian);
  await shows(page, 'Nudge Annulla Nuova partita');
  assert.deepEqual(await messages(page), []);

  const early = await stage.visit('<word-golf lang="it"></word-golf>', {
    head: `<script>${italian}</script>${SCRIPT}`,
  });
  assert.deepEqual([await textOf(early, 'word-golf', 'title'), await messages(early)], ['Golf di parole', []]);
});

test('each slip in the docs gives the message beside it', async () => {
  const slips = [...readFileSync(DOCS, 'utf8').matchAll(/^\| `(\{.+\})` +\| (labels: .*?) +\|\r?$/gm)];
  assert.equal(slips.length, 4);
  const page = await stage.visit(cards());
  for (const [i, [, labels, message]] of slips.entries()) {
    await page.$eval(GAME, (game, labels) => game.setAttribute('labels', labels), labels);
    assert.equal((await waitForEvents(page, 'game-error', i + 1))[i].message, message);
  }
});

test('the languages run side by side as classic scripts, twice over and in any encoding', () => {
  const twice = ['es', 'fr', 'de', 'pt', 'es'];
  for (const lang of twice) runInThisContext(readFileSync(`dist/locales/${lang}.js`, 'latin1'));
  assert.deepEqual(
    globalThis[Symbol.for('golf-games:languages')],
    twice.map((lang) => ({ lang, texts: JSON.parse(readFileSync(`src/locales/${lang}.json`, 'utf8')) })),
  );
});

test('the build writes the English for a translator', () => {
  assert.deepEqual(JSON.parse(readFileSync('dist/locales/en.json', 'utf8')), ENGLISH);
});
