// The embed's settings, in the order in which an editor meets them.
import { type TemplateResult, html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { type Weekday, WEEKDAYS } from '../../engine/calendar.js';
import { SUBTITLE_LIMIT } from '../../play/settings.js';
import { button, problemLine } from '../controls.js';
import { GAMES, GAME_NAMES, languageName, otherGame } from '../games.js';
import { languagesCarried } from '../languages/voice.js';
import { capitalised, counted } from '../wording.js';
import { wordsField } from '../words/choosing.js';
import { schemesOf } from './choices.js';
import { type ColourName, type Scheme, COLOURS, colourProblem, coloursOf } from './colours.js';
import { HEIGHTS } from './embed.js';
import type { Fields } from './fields.js';

const LEVEL_NOTES: Partial<Record<Weekday, string>> = { monday: ', the easiest', sunday: ', the hardest' };
const LEVELS = WEEKDAYS.map((day): [Weekday, string] => [day, capitalised(day) + (LEVEL_NOTES[day] ?? '')]);
const ZONES = ['UTC', ...Intl.supportedValuesOf('timeZone').filter((zone) => zone.includes('/'))];

function group(title: string, content: unknown[]): TemplateResult {
  return html`<details class="panel">
    <summary>${title}</summary>
    <div class="stack">${content}</div>
  </details>`;
}

function puzzleFields(fields: Fields, replacedDays: number): unknown[] {
  const { game, puzzle } = fields.choices;
  const shuffle =
    game === 'golf-solitaire'
      ? fields.select('shuffle', 'Deals', [
          ['winnable', 'Always winnable'],
          ['random', 'Shuffled at random'],
        ])
      : nothing;
  if (puzzle === 'tile') {
    return [
      fields.gameText('pages', 'The page that has the daily', {
        placeholder: '/puzzles',
        hint: 'A tile is a small link for a front page. It shows whether the reader has played today, and their streak.',
      }),
    ];
  }
  if (puzzle === 'daily') {
    const included = `Includes your schedule of ${counted(replacedDays, 'replaced day')}.`;
    return [
      replacedDays ? html`<p class="hint">${included}</p>` : nothing,
      fields.select('weekday', 'Level', [['', 'Harder as the week goes on'], ...LEVELS]),
      shuffle,
    ];
  }
  if (puzzle === 'fixed') {
    return [
      fields.text('seed', 'Date or words', {
        hint: 'A date, such as 2027-02-14, gives that day’s puzzle, or the one you put in its place. Any other words give a puzzle of their own.',
      }),
      fields.select('fixedWeekday', 'Level', [['', 'The date’s own, or Wednesday'], ...LEVELS]),
      shuffle,
    ];
  }
  return [
    game === 'word-golf'
      ? fields.gameText('own', 'Course', {
          rows: 4,
          hint: 'A course written as JSON. For a themed round, put it in the schedule and choose “One puzzle” with its date.',
        })
      : fields.gameText('own', 'Deal', {
          rows: 4,
          hint: '52 cards, such as 3C 10H KD: the seven columns in turn, the starting card, then the stock.',
        }),
  ];
}

function zoneField(fields: Fields): TemplateResult {
  return fields.select('timezone', 'A new day starts at midnight', [
    ['', 'Wherever the reader is'],
    ...ZONES.map((zone): [string, string] => [zone, zone.replaceAll('_', ' ')]),
  ]);
}

function sinceField(fields: Fields): TemplateResult {
  return fields.text('since', 'Your first day', {
    type: 'date',
    hint: 'That day is No. 1, and the archive starts there.',
  });
}

function archiveFields(fields: Fields): unknown[] {
  const { archive, lockedText, form } = fields.choices;
  const offers = archive.trim() && form !== 'iframe';
  return [
    sinceField(fields),
    fields.text('archive', 'Past days that are open to all', {
      placeholder: 'All of them',
      hint: 'Older days are locked. The lock is a polite one: a determined reader can get past it.',
    }),
    offers
      ? fields.text('lockedText', 'What a locked day says', { placeholder: 'For example: Subscribe to play every day' })
      : nothing,
    offers && lockedText.trim()
      ? fields.text('lockedLink', 'Where that leads', { placeholder: '/subscribe' })
      : nothing,
    zoneField(fields),
  ];
}

function wordingFields(fields: Fields): unknown[] {
  const languages = languagesCarried().map(({ lang }): [string, string] => [lang, languageName(lang)]);
  return [
    fields.select(
      'lang',
      'Language',
      [['', 'English'], ...languages],
      'Of its buttons and messages, and of the print-out.',
    ),
    fields.gameText('titles', 'Name of the game', { placeholder: GAME_NAMES[fields.choices.game], maxLength: 40 }),
  ];
}

function subtitleField(fields: Fields): TemplateResult {
  return fields.text('subtitle', 'Name of the puzzle', {
    maxLength: SUBTITLE_LIMIT,
    hint: 'It stands under the game’s name, and in shared scores.',
  });
}

function renderPalette(fields: Fields, scheme: Scheme, isOnly: boolean): TemplateResult {
  const { game, palettes } = fields.choices;
  const swatch = (name: ColourName): TemplateResult => {
    const set = ({ target }: Event): void =>
      fields.change((choices) => (choices.palettes[scheme][name] = (target as HTMLInputElement).value));
    return html`<label>
      <input
        type="color"
        id="${scheme}-${name}"
        aria-describedby="${scheme}-problem"
        .value=${live(palettes[scheme][name] ?? COLOURS[name][scheme])}
        @input=${set}
      />${COLOURS[name].label}
    </label>`;
  };
  return html`<fieldset class="field">
    <legend>${isOnly ? 'Colours' : `Colours in ${scheme} mode`}</legend>
    <div class="choices">${coloursOf(game).map(swatch)}</div>
    ${problemLine(scheme, colourProblem(game, scheme, palettes[scheme]))}
  </fieldset>`;
}

function lookFields(fields: Fields): unknown[] {
  const schemes = schemesOf(fields.choices);
  const reset = (): void =>
    fields.change((choices) => (choices.palettes = { light: {}, dark: {} }), 'The colours are the usual ones.');
  return [
    fields.choice('theme', 'Theme', [
      ['', 'As the page'],
      ['light', 'Light'],
      ['dark', 'Dark'],
    ]),
    fields.choices.theme ? nothing : fields.tick('bothSchemes', 'My page has a dark mode too'),
    schemes.map((scheme) => renderPalette(fields, scheme, schemes.length === 1)),
    html`<div>${button('Use the usual colours', reset)}</div>`,
  ];
}

function consentField(fields: Fields): TemplateResult {
  return fields.tick('waitsForConsent', 'Store no scores (your developer can turn them on once a reader consents)');
}

function contestFields(fields: Fields): unknown[] {
  const { contest, puzzle } = fields.choices;
  const tick = fields.tick('contest', 'A contest: no hints, undos or second tries');
  if (!contest) return [tick];
  if (puzzle === 'daily') return [tick, html`<p class="hint">Each day’s answers show from the day after.</p>`];
  const hint =
    'The answers show from the day after. If this is empty, a dated puzzle closes on its day, and any other never does.';
  return [tick, fields.text('closes', 'The contest’s last day', { type: 'date', hint }), zoneField(fields)];
}

function afterFields(fields: Fields): unknown[] {
  const { game, form, leadsOn } = fields.choices;
  const other = otherGame(game);
  const offer = [
    fields.tick('leadsOn', `After a game, offer ${GAME_NAMES[other]}`),
    leadsOn ? fields.gameText('pages', 'The page that has it', { placeholder: '/puzzles' }, other) : nothing,
  ];
  return [
    fields.text('shareUrl', 'Where shared scores link to', {
      placeholder: 'The page that holds the game',
      hint: 'Give it for an iframe, which cannot tell what page it is on.',
    }),
    form === 'html' ? offer : nothing,
  ];
}

function tileGroups(fields: Fields): unknown[] {
  return [
    group('As the game has them', [sinceField(fields), zoneField(fields), consentField(fields)]),
    group('Language and name', wordingFields(fields)),
    group('Colours', lookFields(fields)),
  ];
}

function gameGroups(fields: Fields): unknown[] {
  const height = fields.text('height', 'Height in pixels', { type: 'number', placeholder: `${HEIGHTS.usual}` });
  return [
    fields.choices.puzzle === 'daily' ? group('Numbers and the archive', archiveFields(fields)) : nothing,
    group('Language and names', [...wordingFields(fields), subtitleField(fields)]),
    group('Colours and size', [...lookFields(fields), height]),
    group('Contests and consent', [consentField(fields), ...contestFields(fields)]),
    group('After the game', afterFields(fields)),
  ];
}

export function renderSettingsForm(fields: Fields, replacedDays: number): TemplateResult {
  return html`<div class="stack">
    <section class="panel" aria-labelledby="choose">
      <h2 id="choose">The puzzle</h2>
      ${fields.choice(
        'game',
        'Game',
        GAMES.map((game) => [game, GAME_NAMES[game]]),
      )}
      ${fields.choices.game === 'word-golf' ? wordsField(fields.desk) : nothing}
      ${fields.choice('puzzle', 'Readers get', [
        ['daily', 'The daily'],
        ['fixed', 'One puzzle'],
        ['own', 'My own'],
        ['tile', 'A tile'],
      ])}
      ${puzzleFields(fields, replacedDays)}
    </section>
    ${fields.choices.puzzle === 'tile' ? tileGroups(fields) : gameGroups(fields)}
  </div>`;
}
