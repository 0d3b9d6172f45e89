// Installs the package as a site would, outside the checkout.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import { events, playMoves, useStage, waitForEvents, waitForText } from '../support/stage.js';
import { winningMoves } from '../support/puzzles.js';
import { npm, run } from '../support/programs.js';

const scratch = mkdtempSync(join(tmpdir(), 'golf-games-'));
const stage = useStage({ folder: scratch });
after(() => rmSync(scratch, { recursive: true, maxRetries: 5 }));

/** A repository of the source as it stands. Packing builds, which must not disturb the other tests' `dist`. */
function copyOfSource(name) {
  const copy = join(scratch, name);
  const files = run('.', 'git', 'ls-files', '--cached', '--others', '--exclude-standard').split('\n');
  for (const file of files.filter((each) => existsSync(each))) cpSync(file, join(copy, file));
  run(copy, 'git', 'init');
  run(copy, 'git', 'add', '.');
  run(
    copy,
    'git',
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.com',
    '-c',
    'commit.gpgsign=false',
    'commit',
    '-m',
    'Copy',
  );
  return copy;
}

/** Lets a folder use one of this checkout's packages. A junction needs no special rights on Windows. */
function lend(folder, path, as = path) {
  mkdirSync(dirname(join(folder, as)), { recursive: true });
  symlinkSync(resolve(path), join(folder, as), 'junction');
}

const SOURCES = {
  tarball() {
    const copy = copyOfSource('packed');
    lend(copy, 'node_modules');
    return join(copy, npm(copy, 'pack', '--silent').split(/\r?\n/).at(-1));
  },
  git: () => `git+${pathToFileURL(copyOfSource('repository'))}`,
};

const EXPORTS = {
  '': ['GolfSolitaire', 'WordGolf'],
  '/golf-solitaire': ['GolfSolitaire'],
  '/word-golf': ['WordGolf'],
  '/golf-scorecard': ['GolfScorecard', 'GolfTile'],
  '/headless': ['RuleError', 'solitaire', 'wordGolf'],
  '/scorecard': ['scorecard'],
  '/lazy': [],
  ...Object.fromEntries(['es', 'fr', 'de', 'pt'].map((lang) => [`/locales/${lang}`, []])),
  '/locales/es.js': [],
  ...Object.fromEntries(['es', 'fr', 'es.js'].map((name) => [`/words/${name}`, ['default']])),
};

/** Imports every entry on a server, after `first`. */
function importAll(site, first) {
  const program = `${first};
    const found = {};
    for (const entry of ${JSON.stringify(Object.keys(EXPORTS))}) found[entry] = Object.keys(await import('golf-games' + entry));
    console.log(JSON.stringify([found, typeof document, !!globalThis.customElements?.get('word-golf')]));`;
  writeFileSync(join(site, 'server.js'), program);
  return JSON.parse(run(site, process.execPath, 'server.js'));
}

function compile(site, file, ...options) {
  cpSync(`test/package/${file}`, join(site, file));
  const tsc = resolve('node_modules/typescript/bin/tsc');
  run(
    site,
    process.execPath,
    tsc,
    '--strict',
    '--noEmit',
    '--skipDefaultLibCheck',
    '--module',
    'nodenext',
    ...options,
    file,
  );
}

async function assertPlays(head) {
  const page = await stage.visit('<golf-solitaire seed="a"></golf-solitaire>', { head });
  const [first, ...rest] = winningMoves({ seed: 'a' });
  await playMoves(page, [first]);
  await playMoves(page, rest, 'keys');
  assert.equal((await waitForEvents(page, 'game-over'))[0].won, true);
}

for (const [source, address] of Object.entries(SOURCES)) {
  const site = join(scratch, source);
  const files = `/${source}/node_modules/golf-games/dist`;

  test(`installed by ${source}, every entry imports in Node, after Lit too, and the types compile`, () => {
    mkdirSync(site);
    writeFileSync(join(site, 'package.json'), '{ "type": "module" }');
    npm(site, 'install', '--prefer-offline', '--no-audit', address());

    for (const first of ['', "await import('lit')"])
      assert.deepEqual(importAll(site, first), [EXPORTS, 'undefined', false]);
    for (const file of ['NOTICES.txt', 'dist/desk.html', 'dist/embed.html'])
      assert.equal(readFileSync(join(site, 'node_modules/golf-games', file), 'utf8'), readFileSync(file, 'utf8'), file);
    compile(site, 'typed-use.ts');
  });

  for (const script of ['golf-solitaire.js', 'lazy/golf-games.js'])
    test(`installed by ${source}, ${script} plays`, () =>
      assertPlays(`<script type="module" src="${files}/${script}"></script>`));
}

test("the loader plays from a site's own bundle", async () => {
  const site = join(scratch, 'tarball');
  const stdin = { contents: "import 'golf-games/lazy'", resolveDir: site };
  buildSync({ stdin, bundle: true, splitting: true, format: 'esm', outdir: join(site, 'bundle') });
  const head = '<script type="module" src="/tarball/bundle/stdin.js"></script>';
  await assertPlays(head);
  const page = await stage.visit('<word-golf lang="fr" words="es"></word-golf>', { head });
  await waitForText(page, 'word-golf', 'tools', /Indice/);
  assert.deepEqual(await events(page, 'game-error'), []);
});

test('`npm start` serves a clone that was never built, and rebuilds it on a change', async (t) => {
  const copy = copyOfSource('started');
  lend(copy, 'node_modules');
  const server = spawn(process.execPath, ['--import=tsx', 'tools/start.ts'], {
    cwd: copy,
    env: { ...process.env, PORT: '0' },
  });
  t.after(() => server.kill() && once(server, 'exit'));
  const said = (pattern) =>
    new Promise((heard, failed) => {
      server.on('exit', failed).stdout.on('data', (text) => pattern.test(text) && heard(pattern.exec(text)[0]));
    });
  const address = await said(/http:\S+/);
  const script = new URL('/dist/golf-games.js', address);
  const page = await stage.open(address);
  await page.setContent(
    `<script type="module" src="${script}"></script><golf-solitaire></golf-solitaire><word-golf></word-golf>`,
  );
  for (const game of ['golf-solitaire', 'word-golf']) await waitForText(page, game, 'message', /\w/);

  const rebuilt = said(/Rebuilt/);
  appendFileSync(join(copy, 'src/golf-games.ts'), "export const aChange = 'made';\n");
  await rebuilt;
  assert.match(await (await fetch(script)).text(), /const aChange = "made";/);
});

test('the types compile beside a React that has none', () => {
  const site = join(scratch, 'tarball');
  lend(site, 'node_modules/react');
  compile(site, 'typed-use.ts');
});

for (const [library, from, types, as] of [
  ['React 19', 'react', 'node_modules/@types/react', 'node_modules/@types/react'],
  ['React 18', 'react', 'node_modules/@types/react-18', 'node_modules/@types/react'],
  ['Preact', 'preact', 'node_modules/preact', 'node_modules/preact'],
]) {
  test(`the tags are typed in ${library}'s JSX`, () => {
    const site = join(scratch, 'tarball');
    lend(site, types, as);
    try {
      compile(site, 'typed-jsx.tsx', '--jsx', 'react-jsx', '--jsxImportSource', from, '--skipLibCheck');
    } finally {
      unlinkSync(join(site, as));
    }
  });
}
