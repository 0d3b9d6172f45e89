/** What the sidebar offers. An element gets the fields for the attributes that it takes. */

const { __ } = wp.i18n;

export interface Field {
  /** An attribute, or a `--golf-*` property. */
  name: string;
  label: string;
  help?: string;
  /** Labels by value. The default comes first, as the empty value if it can be left out. */
  choices?: Record<string, string>;
  multiline?: boolean;
}

export interface Panel {
  title: string;
  fields: Field[];
}

/** Such as `es` and Español. */
function withOwnName(code: string): [string, string] {
  const name = new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code;
  return [code, name.charAt(0).toUpperCase() + name.slice(1)];
}

export const PANELS: Panel[] = [
  {
    title: __('Puzzle', 'golf-games'),
    fields: [
      {
        name: 'game',
        label: __('Game', 'golf-games'),
        choices: { 'golf-solitaire': 'Golf Solitaire', 'word-golf': 'Word Golf' },
      },
      {
        name: 'words',
        label: __('Word Golf’s words', 'golf-games'),
        help: __('Each language has its own daily round.', 'golf-games'),
        choices: { '': 'English', ...Object.fromEntries(Object.keys(golfGamesSite.words).map(withOwnName)) },
      },
      {
        name: 'href',
        label: __('Page of the game', 'golf-games'),
        help: __('Where the links lead, such as /puzzles/.', 'golf-games'),
      },
      {
        name: 'view',
        label: __('Shows', 'golf-games'),
        choices: { '': __('The whole scorecard', 'golf-games'), archive: __('The calendar alone', 'golf-games') },
      },
      {
        name: 'seed',
        label: __('Seed', 'golf-games'),
        help: __('Empty for each day’s puzzle. A date gives that day’s, and other text its own.', 'golf-games'),
      },
      {
        name: 'weekday',
        label: __('Difficulty', 'golf-games'),
        choices: {
          '': __('As the day', 'golf-games'),
          monday: __('Monday (easiest)', 'golf-games'),
          tuesday: __('Tuesday', 'golf-games'),
          wednesday: __('Wednesday', 'golf-games'),
          thursday: __('Thursday', 'golf-games'),
          friday: __('Friday', 'golf-games'),
          saturday: __('Saturday', 'golf-games'),
          sunday: __('Sunday (hardest)', 'golf-games'),
        },
      },
      {
        name: 'shuffle',
        label: __('Shuffle', 'golf-games'),
        choices: { '': __('Can always be won', 'golf-games'), random: __('Random', 'golf-games') },
      },
      {
        name: 'subtitle',
        label: __('Subtitle', 'golf-games'),
        help: __('The puzzle’s name, in the dateline and in shared results.', 'golf-games'),
      },
      {
        name: 'assists',
        label: __('Hints and second tries', 'golf-games'),
        choices: { '': __('Allowed', 'golf-games'), off: __('Off, for a contest', 'golf-games') },
      },
      {
        name: 'closes',
        label: __('Last day of the contest', 'golf-games'),
        help: __('A date such as 2027-01-10. Answers show after it. Empty for the puzzle’s own day.', 'golf-games'),
      },
    ],
  },
  {
    title: __('Schedule and own puzzles', 'golf-games'),
    fields: [
      {
        name: 'schedule',
        label: __('Schedule', 'golf-games'),
        help: __('Paste a schedule from the editor’s desk to replace some days’ puzzles.', 'golf-games'),
        multiline: true,
      },
      {
        name: 'deal',
        label: __('Deal', 'golf-games'),
        help: __('52 cards, in place of the daily deal.', 'golf-games'),
        multiline: true,
      },
      {
        name: 'course',
        label: __('Course', 'golf-games'),
        help: __('A course as JSON, in place of the daily round.', 'golf-games'),
        multiline: true,
      },
    ],
  },
  {
    title: __('Archive', 'golf-games'),
    fields: [
      {
        name: 'since',
        label: __('First day', 'golf-games'),
        help: __('The date of puzzle No. 1, such as 2027-01-04.', 'golf-games'),
      },
      {
        name: 'archive',
        label: __('Past days that are open', 'golf-games'),
        help: __('A number from 0. Empty for all.', 'golf-games'),
      },
      { name: 'locked', label: __('Message on a locked day', 'golf-games') },
      { name: 'locked-url', label: __('Link of that message', 'golf-games') },
    ],
  },
  {
    title: __('Readers', 'golf-games'),
    fields: [
      {
        name: 'storage',
        label: __('Scores', 'golf-games'),
        choices: { '': __('Kept in the reader’s browser', 'golf-games'), off: __('Not stored', 'golf-games') },
      },
      {
        name: 'timezone',
        label: __('Time zone', 'golf-games'),
        help: __('Whose midnight starts a day, such as Europe/London. Empty for the reader’s.', 'golf-games'),
      },
      {
        name: 'share-url',
        label: __('Link in shared results', 'golf-games'),
        help: __('Empty for this page.', 'golf-games'),
      },
      {
        name: 'lang',
        label: __('Language', 'golf-games'),
        help: __('A code such as es or pt-BR. Empty for the site’s.', 'golf-games'),
      },
      {
        name: 'labels',
        label: __('Own wording', 'golf-games'),
        help: __('JSON, such as {"share": "Tell a friend"}.', 'golf-games'),
        multiline: true,
      },
    ],
  },
  {
    title: __('Look', 'golf-games'),
    fields: [
      {
        name: 'theme',
        label: __('Theme', 'golf-games'),
        choices: {
          '': __('As the page', 'golf-games'),
          light: __('Light', 'golf-games'),
          dark: __('Dark', 'golf-games'),
        },
      },
      {
        name: '--golf-height',
        label: __('Height', 'golf-games'),
        help: __('With its unit, such as 640px.', 'golf-games'),
      },
    ],
  },
];

export const COLOURS: Field[] = [
  { name: '--golf-accent', label: __('Buttons and links', 'golf-games') },
  { name: '--golf-on-accent', label: __('Text on buttons', 'golf-games') },
  { name: '--golf-felt', label: __('Table and ground', 'golf-games') },
];
