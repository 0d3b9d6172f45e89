// Turns the editor's choices into a live game and the code that embeds it.

/**
 * @typedef {object} Embed
 * @property {string} game The tag name, which is also the shortcode's.
 * @property {[name: string, value: string][]} attributes
 * @property {[property: string, colour: string][]} colours
 */

const ATTRIBUTES = ['seed', 'weekday', 'theme'];
const LEAST_CONTRAST = 4.5;

const darkPage = matchMedia('(prefers-color-scheme: dark)');
const colourFields = [...document.querySelectorAll('input')].filter(({ type }) => type === 'color');
/** A colour field always has a value, so those that the editor has set are noted here. */
const coloursSet = new Set();

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} name */
function chosen(name) {
  const field = document.querySelector(`[name="${name}"]:is(:checked, :not([type="radio"]))`);
  return /** @type {HTMLInputElement} */ (field).value.trim();
}

/** WCAG's contrast ratio. @param {string[]} pair Two colours as #rrggbb. */
function contrast(...pair) {
  const luminances = pair.map((colour) => {
    const [red, green, blue] = [1, 3, 5]
      .map((at) => parseInt(colour.slice(at, at + 2), 16) / 255)
      .map((level) => (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  });
  return Math.max(...luminances) / Math.min(...luminances);
}

/** @param {string} ground */
function textColourOn(ground) {
  return contrast(ground, '#ffffff') >= LEAST_CONTRAST ? '#ffffff' : '#000000';
}

/** @returns {Embed} */
function readEmbed() {
  /** @type {Embed} */
  const embed = { game: chosen('game'), attributes: [], colours: [] };
  for (const name of ATTRIBUTES) if (chosen(name)) embed.attributes.push([name, chosen(name)]);
  for (const field of colourFields) {
    if (!coloursSet.has(field) || field.closest('[hidden]')) continue;
    embed.colours.push([`--golf-${field.name}`, field.value]);
    if (field.dataset.text) embed.colours.push([`--golf-${field.dataset.text}`, textColourOn(field.value)]);
  }
  return embed;
}

/** One escape serves HTML and shortcodes, in which a bracket ends the tag and a backslash is dropped. @param {string} value */
function quoted(value) {
  /** @type {Record<string, string>} */
  const named = { '&': 'amp', '<': 'lt', '>': 'gt', '"': 'quot' };
  return `"${value.replace(/[&<>"[\]\\]|[^\S ]|\u200b/g, (sign) => `&${named[sign] ?? `#${sign.charCodeAt(0)}`};`)}"`;
}

/** @param {Embed} embed */
function tagOf({ game, attributes }) {
  return [game, ...attributes.map(([name, value]) => `${name}=${quoted(value)}`)].join(' ');
}

/** @param {Embed} embed */
function cssLines({ game, colours }) {
  return colours.length ? [`${game} {`, ...colours.map(([property, colour]) => `  ${property}: ${colour};`), '}'] : [];
}

/** @param {Embed} embed @param {string} script */
function htmlOf(embed, script) {
  const room = `${embed.game}:not(:defined) { display: block; min-height: 600px; }`;
  return [
    `<script ${script.includes('.classic.') ? 'defer' : 'type="module"'} src=${quoted(script)}></script>`,
    '<style>',
    ...[room, ...cssLines(embed)].map((line) => `  ${line}`),
    '</style>',
    `<${tagOf(embed)}></${embed.game}>`,
  ].join('\n');
}

/** Changes the game on screen where it can, so that a new colour does not end a game in play. @param {Embed} embed */
function showPreview({ game, attributes, colours }) {
  const element = /** @type {HTMLElement} */ (document.querySelector(game) ?? document.createElement(game));
  const values = new Map(attributes);
  if (element.getAttribute('seed') !== (values.get('seed') ?? null)) byId('seed-problem').textContent = '';
  element.setAttribute('storage', 'off');
  for (const name of ATTRIBUTES) {
    const value = values.get(name);
    if (value) element.setAttribute(name, value);
    else element.removeAttribute(name);
  }
  element.style.cssText = colours.map((declaration) => declaration.join(':')).join(';');
  if (!element.isConnected) byId('preview').replaceChildren(element);
}

/** The accent is also the colour of links, and the green carries dark letters. @param {Embed} embed */
function colourProblems({ colours }) {
  const values = new Map(colours);
  const faint = (/** @type {string} */ property, /** @type {string} */ against) =>
    contrast(values.get(property) ?? textColourOn(against), against) < LEAST_CONTRAST;
  const theme = chosen('theme');
  return [
    theme !== 'dark' && faint('--golf-accent', '#fffdf8') && 'This accent is hard to read in the light theme.',
    theme !== 'light' && faint('--golf-accent', '#171c19') && 'This accent is hard to read in the dark theme.',
    faint('--golf-green', '#1c231f') && 'Letters are hard to read on this green.',
  ].filter(Boolean);
}

function build() {
  const game = chosen('game');
  const theme = chosen('theme') || (darkPage.matches ? 'dark' : 'light');
  for (const label of document.querySelectorAll('[data-game]')) {
    label.toggleAttribute('hidden', label.getAttribute('data-game') !== game);
  }
  for (const field of colourFields) if (!coloursSet.has(field)) field.value = field.dataset[theme] ?? '';
  const usualScript = `/scripts/${game}.js`;
  byId('script').setAttribute('placeholder', usualScript);
  byId('download').setAttribute('href', `../dist/${game}.js`);

  const embed = readEmbed();
  showPreview(embed);
  const problems = colourProblems(embed).join(' ');
  // A live region speaks at every write, even of the same words.
  if (byId('colour-problem').textContent !== problems) byId('colour-problem').textContent = problems;
  byId('html').textContent = htmlOf(embed, chosen('script') || usualScript);
  byId('shortcode').textContent = `[${tagOf(embed)}]`;
  byId('css').textContent = cssLines(embed).join('\n');
  byId('wordpress-colours').hidden = embed.colours.length === 0;
}

for (const field of colourFields) field.addEventListener('input', () => coloursSet.add(field));
byId('reset-colours').addEventListener('click', () => {
  coloursSet.clear();
  build();
});
document.querySelector('[aria-labelledby="choose"]')?.addEventListener('input', build);
document.addEventListener('game-error', ({ detail }) => {
  if (detail.source === 'seed') byId('seed-problem').textContent = detail.message.replace(/^seed: /, '');
});
darkPage.addEventListener('change', build);
// Going back to the page restores its fields after the scripts have run.
addEventListener('pageshow', build);
build();
