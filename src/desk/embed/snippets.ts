// An embed as HTML, as an iframe and as a WordPress shortcode. All three are ASCII, so a page's charset cannot change them.
import { voiceOf } from '../languages/voice.js';
import type { Choices } from './choices.js';
import { type Embed, HEIGHTS, TILE_SIZE } from './embed.js';
import { CLASSIC_SCRIPT, FRAME, LAZY_LOADER, TILE_SCRIPT, languageScript, packScript } from './files.js';

const JSON_ATTRIBUTES = ['schedule', 'course', 'deal', 'labels'];

const NAMED: Record<string, string> = { '&': 'amp', '<': 'lt', '>': 'gt', '"': 'quot' };

function entity(sign: string): string {
  return `&${NAMED[sign] ?? `#${sign.codePointAt(0)}`};`;
}

/** One escape serves HTML and shortcodes, in which a bracket ends the tag and a backslash is dropped. */
function escaped(text: string): string {
  return text.replace(/[&<>"'[\]\\]|[^ -~]/gu, entity);
}

/** JSON keeps its own quotes, so that a person can still read it. */
function htmlAttribute([name, value]: [string, string]): string {
  if (!JSON_ATTRIBUTES.includes(name)) return `${name}="${escaped(value)}"`;
  return `${name}='${value.replace(/[&<>']|[^ -~]/gu, entity)}'`;
}

function openingTag(tag: string, attributes: Record<string, string>): string {
  return `<${[tag, ...Object.entries(attributes).map(htmlAttribute)].join(' ')}>`;
}

function addressOf(folder: string, file: string): string {
  // An editor may well paste the address of a file that they have uploaded.
  const path = folder.trim().replace(/(?:lazy\/|locales\/|words\/)?[^/]*\.(?:js|html)$/, '');
  return (path && path.replace(/\/?$/, '/')) + file;
}

export function styleOf({ look }: Embed): string {
  return look.map(([name, value]) => `--golf-${name}: ${value}`).join('; ');
}

/** The built files that the HTML names. The lazy loader fetches its own language and words, and a front page needs no game. */
export function scriptsOf({ tag, attributes }: Embed, loading: Choices['loading']): string[] {
  const language = attributes.lang ? [languageScript(attributes.lang)] : [];
  if (tag === 'golf-tile') return [TILE_SCRIPT, ...language];
  if (loading === 'lazy') return [LAZY_LOADER];
  const pack = attributes.words ? [packScript(attributes.words)] : [];
  return [loading === 'classic' ? CLASSIC_SCRIPT : `${tag}.js`, ...language, ...pack];
}

/** The styles that hold the element's room until its script has come. */
function roomOf({ tag, locked, next }: Embed): string[] {
  if (tag === 'golf-tile') return [`${tag}:not(:defined) { display: block; min-height: ${TILE_SIZE.height}px; }`];
  return [
    `${tag}:not(:defined) { display: block; min-height: var(--golf-height, ${HEIGHTS.usual}px); }`,
    `@media (max-height: 500px) and (min-width: 480px) {`,
    `  ${tag}:not(:defined) { min-height: var(--golf-height, max(100svh, 260px)); }`,
    '}',
    ...(locked || next ? [`${tag}:not(:defined) > [slot] { display: none; }`] : []),
  ];
}

function linked(text: string, link = ''): string {
  return link ? `<a href="${escaped(link)}">${escaped(text)}</a>` : escaped(text);
}

function contentOf({ game, tag, attributes, locked, next }: Embed, choices: Choices): string[] {
  const { desk, title } = voiceOf(game, choices);
  if (tag === 'golf-tile') return [linked(title, attributes.href)];
  return [
    `<p>${escaped(desk.notLoaded(title))}</p>`,
    ...(locked ? [`<p slot="locked">${linked(locked.text, locked.link)}</p>`] : []),
    ...(next ? [`${openingTag('golf-tile', next)}</golf-tile>`] : []),
  ];
}

export function htmlOf(embed: Embed, choices: Choices): string {
  const scripts = scriptsOf(embed, choices.loading);
  const kind = scripts.includes(CLASSIC_SCRIPT) ? 'defer' : 'type="module"';
  const indented = (line: string): string => `  ${line}`;
  return [
    ...scripts.map((file) => `<script ${kind} src="${escaped(addressOf(choices.folder, file))}"></script>`),
    '<style>',
    ...roomOf(embed).map(indented),
    '</style>',
    // The colours stand on the element, where no other embed on the page can take them.
    openingTag(embed.tag, { ...embed.attributes, ...(embed.look.length > 0 && { style: styleOf(embed) }) }),
    ...contentOf(embed, choices).map(indented),
    `</${embed.tag}>`,
  ].join('\n');
}

export function frameAddressOf({ game, tag, attributes, look, parent }: Embed, folder: string): string {
  const colours = Object.fromEntries(look.filter(([name]) => name !== 'height'));
  const show = tag === 'golf-tile' && { show: 'tile' };
  const query = new URLSearchParams({ game, ...show, ...attributes, ...colours, ...(parent && { parent }) });
  return `${addressOf(folder, FRAME)}?${query}`;
}

/** A browser never shows what stands inside an iframe, so the fallback is a link after it. */
export function iframeOf(embed: Embed, choices: Choices): string {
  const address = escaped(frameAddressOf(embed, choices.folder));
  const { desk, title } = voiceOf(embed.game, choices);
  const lang = choices.lang && ` lang="${choices.lang}"`;
  const frame = (width: string | number, height: number, rest: string): string =>
    `<iframe src="${address}" title="${escaped(title)}"${lang} width="${width}" height="${height}" ` +
    `style="display: block; max-width: 100%; border: 0" ${rest}></iframe>`;
  if (embed.tag === 'golf-tile') return frame(TILE_SIZE.width, TILE_SIZE.height, 'loading="lazy"');
  const height = parseInt(new Map(embed.look).get('height') ?? `${HEIGHTS.usual}`);
  return [
    frame('100%', height, 'loading="lazy" allow="clipboard-write; web-share"'),
    `<p${lang}><a href="${address}">${escaped(desk.openAlone(title))}</a></p>`,
  ].join('\n');
}

/** The plugin adds the script, the language, the fallback and the room. Percent-encoded JSON survives its editors. */
export function shortcodeOf({ tag, attributes, look, locked }: Embed): string {
  const pairs = [
    ...Object.entries(attributes),
    ...look.map(([name, value]) => [`--golf-${name}`, value]),
    ['locked', locked?.text ?? ''],
    ['locked-url', locked?.link ?? ''],
  ];
  const written = (name: string, value: string): string =>
    JSON_ATTRIBUTES.includes(name) ? encodeURIComponent(value).replaceAll("'", '%27') : escaped(value);
  const given = pairs.filter(([, value]) => value).map(([name, value]) => `${name}="${written(name, value)}"`);
  return `[${[tag, ...given].join(' ')}]`;
}
