import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import litA11y from 'eslint-plugin-lit-a11y';
import globals from 'globals';
import ts from 'typescript-eslint';

const forbidImports = (files, patterns) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

/** A folder of src/ may import those before it. */
const LAYERS = ['engine', 'scorecard', 'play', 'locales', 'elements'];
/** These use the layers, and no layer uses them. */
const ON_TOP = ['loader', 'desk', 'frame'];
const GAMES = ['solitaire', 'word-golf'];

/** What a layer may not import: what stands above it, a package unless it draws, and the games that are not its own. */
function rulesOf(layer) {
  const above = [...LAYERS.slice(LAYERS.indexOf(layer) + 1), ...ON_TOP];
  const upward = [{ regex: `\\.\\./(${above.join('|')})/`, message: 'Imports point down the layers.' }];
  if (layer !== 'elements') upward.push({ regex: '^[^.]', message: `src/${layer} uses no package.` });
  const games = (names, message) => [...upward, { regex: `/(${names.join('|')})/`, message }];
  return [
    forbidImports([`src/${layer}/**`], games(GAMES, 'What both games share imports neither.')),
    ...GAMES.map((game) =>
      forbidImports(
        [`src/${layer}/${game}/**`],
        games(
          GAMES.filter((other) => other !== game),
          'Neither game imports the other.',
        ),
      ),
    ),
    forbidImports([`src/${layer}/headless/**`], upward),
  ];
}

export default ts.config(
  { ignores: ['dist'] },
  js.configs.recommended,
  ts.configs.strict,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['**/*.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['src/elements/**', 'src/desk/**'],
    extends: [lit.configs['flat/recommended'], litA11y.configs.recommended],
  },
  { files: ['demo/scripts/**'], languageOptions: { sourceType: 'script' } },
  {
    files: ['test/elements/**'],
    languageOptions: { globals: globals.mocha },
  },
  {
    files: ['src/engine/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random' },
        { object: 'Date', property: 'now' },
      ],
    },
  },
  ...LAYERS.flatMap(rulesOf),
  {
    files: ['src/**'],
    // The desk is a page of its own, which no site's plugin or library touches.
    ignores: ['src/desk/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        ...[
          "MemberExpression[object.name='Array'][property.name='from']",
          "CallExpression[callee.property.name='entries'][arguments.length=0]",
        ].map((selector) => ({
          selector,
          message: 'Prototype and MooTools replace this on the pages that load them.',
        })),
        ...[
          'Literal[regex.pattern=/[\\x22\\x27\\x2f\\x60]|[^ -~]/]',
          'ArrowFunctionExpression > CallExpression.body > MemberExpression.callee > Literal.object[regex]',
        ].map((selector) => ({
          selector: `${selector}[regex.flags!=/u/]`,
          message:
            "A site's minifier or charset would garble this pattern. Give it the u flag, and it ships as a string.",
        })),
      ],
    },
  },
  {
    files: ['test/**', 'tools/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            "CallExpression[callee.property.name='waitForSelector'] :matches([callee.name='part'], [value=/>>>/], [value.raw=/>>>/])",
          message: 'This misses a change inside a shadow root. Use waitToSee.',
        },
      ],
    },
  },
  forbidImports(
    ['tools/**'],
    [{ regex: '/test/(?!support/)', message: 'Tools share only test/support/ with the tests.' }],
  ),
);
