import { type TemplateResult, html, nothing } from 'lit';
import { button, lead } from '../controls.js';
import { copyBox, saveScript } from '../copying.js';
import type { Desk } from '../desk.js';
import { partsOf, seriesName } from '../games.js';
import { counted, inFull, listed } from '../wording.js';
import { type Embed, embedOf } from './embed.js';
import { Fields } from './fields.js';
import { CLASSIC_SCRIPT, FRAME, LAZY_LOADER, packScript } from './files.js';
import { type LeftOut, leftOutOf } from './left-out.js';
import { renderPreview } from './preview.js';
import { renderSettingsForm } from './settings-form.js';
import { frameAddressOf, htmlOf, iframeOf, scriptsOf, shortcodeOf } from './snippets.js';

/** Common web servers refuse a request line of more than 8 kB. */
const LONGEST_ADDRESS = 8000;

function folderField(fields: Fields): TemplateResult {
  return fields.text('folder', 'The folder on your site that holds the files', {
    hint: 'A path, or a whole address that starts with https://. Leave it empty if the files are beside the page.',
  });
}

function packStep({ tag, attributes }: Embed): TemplateResult | typeof nothing {
  if (tag !== 'word-golf' || !attributes.words) return nothing;
  return html`<p>Upload <b>${packScript(attributes.words)}</b> too, in its folder. It came with this desk.</p>`;
}

function uploadStep(desk: Desk, embed: Embed): TemplateResult {
  const { loading } = desk.work.embed;
  const files = scriptsOf(embed, loading).filter((file) => file !== packScript(desk.work.embed.words));
  if (files.includes(LAZY_LOADER)) return html`<p>Upload the whole <b>lazy</b> folder, which came with this desk.</p>`;
  if (!files.includes(CLASSIC_SCRIPT)) return html`<p>Upload <b>${listed(files)}</b>, which came with this desk.</p>`;
  const language = files.length > 1 ? ' The language’s file goes in a folder named locales, inside that one.' : '';
  return html`<p>Save the script, and have it uploaded to that folder. This is needed only once.${language}</p>
    <div class="row">${files.map((file) => button(`Save ${file.replace(/.*\//, '')}`, () => saveScript(file)))}</div>`;
}

function renderHtml(desk: Desk, fields: Fields, embed: Embed): TemplateResult {
  const text = htmlOf(embed, fields.choices);
  const script = fields.select('loading', 'Script', [
    ['classic', 'Both games in one file: works anywhere'],
    ['single', 'This game alone: smaller, from your own domain'],
    ['lazy', 'Load when the reader scrolls near: lightest, from your own domain'],
  ]);
  return html`${embed.tag === 'golf-tile' ? nothing : script} ${folderField(fields)} ${uploadStep(desk, embed)}
  ${fields.choices.loading === 'lazy' ? nothing : packStep(embed)}
  ${copyBox(desk, { id: 'code', label: 'Paste this into your page', name: 'snippet', text, rows: 9 })}`;
}

function renderIframe(desk: Desk, fields: Fields, embed: Embed): TemplateResult {
  const address = frameAddressOf(embed, fields.choices.folder);
  const tooLong = html`<p class="problem">
    This address is longer than many servers take. Remove old days from the schedule, or use the snippet.
  </p>`;
  const parent = fields.text('parent', 'Your site’s address, if its analytics should hear of play', {
    placeholder: 'https://example.com',
  });
  return html`${folderField(fields)}
    <p>
      Upload <b>${FRAME}</b>, which came with this desk. Keep it on your own domain, or browsers may forget readers’
      scores.
    </p>
    ${packStep(embed)} ${embed.tag === 'golf-tile' ? nothing : parent}
    ${address.length > LONGEST_ADDRESS ? tooLong : nothing}
    ${copyBox(desk, {
      id: 'code',
      label: 'Paste this into your page',
      name: 'iframe',
      text: iframeOf(embed, fields.choices),
      rows: 6,
    })}
    ${copyBox(desk, {
      id: 'address',
      label: 'For a platform that takes only an address (give the folder’s whole address above)',
      name: 'address',
      text: address,
      rows: 2,
    })}`;
}

function renderShortcode(desk: Desk, _: Fields, embed: Embed): TemplateResult {
  return html`<p>Install the plugin, <b>golf-games-wordpress.zip</b>, which came with this desk.</p>
    ${copyBox(desk, {
      id: 'code',
      label: 'Paste this on a line of its own, or in a Shortcode block',
      name: 'shortcode',
      text: shortcodeOf(embed),
      rows: 5,
    })}`;
}

const FORMS = { html: renderHtml, iframe: renderIframe, shortcode: renderShortcode };

function renderLeftOut(fields: Fields, { series, days, reason, inDaily }: LeftOut): TemplateResult {
  const name = seriesName(series);
  const which =
    days.length > 2
      ? `${counted(days.length, 'day')}, up to ${inFull(days[days.length - 1])}`
      : listed(days.map(inFull));
  const { game, words } = partsOf(series);
  const show = (): void =>
    fields.change((choices) => Object.assign(choices, { game, puzzle: 'daily' }, game === 'word-golf' && { words }));
  return html`<div class="row spread left-out">
    <p class="grow"><b>This code leaves out your ${name} for ${which}.</b> ${reason}</p>
    ${inDaily ? button('Show the code that has it', show, { about: name }) : nothing}
  </div>`;
}

export function renderEmbed(desk: Desk): TemplateResult {
  const choices = desk.work.embed;
  const entries = desk.work.schedules[desk.series(choices.game)] ?? {};
  const embed = embedOf(choices, entries);
  const fields = new Fields(desk, embed.problems);
  const problems = Object.values(embed.problems).join('\n');
  return html`${lead('Embed', 'Choose a game, dress it in your colours, try it, and take the code for your site.')}
    <div class="bench">${renderSettingsForm(fields, Object.keys(entries).length)} ${renderPreview(embed, choices)}</div>
    <section class="panel" aria-labelledby="take">
      <h2 id="take">The code</h2>
      ${fields.choice('form', 'My site takes', [
        ['html', 'An HTML snippet'],
        ['iframe', 'An iframe'],
        ['shortcode', 'A WordPress shortcode'],
      ])}
      <p
        class="problem"
        id="code-problem"
        ?hidden=${!problems}
        .textContent=${problems && `Mend this before you copy:\n${problems}`}
      ></p>
      ${leftOutOf(desk.work).map((leftOut) => renderLeftOut(fields, leftOut))}
      ${FORMS[choices.form](desk, fields, embed)}
    </section>`;
}
