// Runs the tests, several files at a time, and ends with the totals.
//   npm test                           all that is quick and needs no more than Chromium
//   npm test -- desk browser/hole      the files whose paths under test/ begin so
//   npm test -- --all                  every file, with every combination
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser } from 'puppeteer-core';
import { chromiumPath } from '../test/support/chromium.mjs';
import { launchChromium } from '../test/support/site.js';
import type { Tally } from './tally.mjs';

/** These need Firefox, WebKit, PHP or WordPress, or are slow. `.ci/run` installs what they need, and passes `--all`. */
const ON_REQUEST = [
  'cross-browser/',
  'minifiers/',
  'wordpress/',
  'package/installed',
  'package/as-written',
  'package/compatibility',
  'words/build',
  'loader/loader',
  'desk/pages',
  'browser/demo',
  'browser/dragging',
  'browser/frame',
  'browser/guest',
  'browser/languages',
  'browser/made-up-language',
  'browser/manual',
  'browser/other-scripts',
  'browser/publishing',
  'browser/tabs',
  'browser/whole-games',
];
/** These run the source in Node. All the others run what is built, but for `elements`, which runs the source in Chromium. */
const WITHOUT_A_BROWSER = ['engine/', 'locales/', 'play/', 'scorecard/', 'words/'];
const IN_WEB_TEST_RUNNER = 'elements/';
/** A browser test spends some of its time waiting. */
const LANES = Math.min(availableParallelism() + 1, 6);
const LONGEST_FAILURE = 600;

/** A lane runs one job at a time, and lends each the same Chromium. */
type Lane = { browser?: Browser };
type Job = (lane: Lane) => Promise<Tally>;

function giveUp(reason: string): never {
  console.error(reason);
  process.exit(1);
}

const among = (starts: string[]) => (file: string) => starts.some((start) => file.startsWith(start));
const thorough = process.argv.includes('--all');
const scratch = mkdtempSync(join(tmpdir(), 'golf-games-'));

function chosenFiles(): string[] {
  const all = readdirSync('test', { recursive: true, encoding: 'utf8' })
    .map((name) => name.replaceAll('\\', '/'))
    .filter((name) => name.endsWith('.test.js'))
    .sort();
  const asked = process.argv.slice(2).flatMap((arg) => (arg === '--all' ? [] : arg.replace(/^test\//, '')));
  const unknown = asked.find((start) => !all.some(among([start])));
  if (unknown) giveUp(`No test file's path begins "test/${unknown}".`);
  if (asked.length > 0) return all.filter(among(asked));
  const quick = all.filter((file) => !among(ON_REQUEST)(file));
  return thorough ? [...all.filter(among(ON_REQUEST)), ...quick] : quick;
}

/** Runs a command, and prints all that it said in one piece, with the time that it took. */
async function run(name: string, command: string, args: string[], env = {}): Promise<boolean> {
  const start = performance.now();
  const child = spawn(command, args, { shell: args.length === 0, env: { ...process.env, ...env } });
  const said: Buffer[] = [];
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (piece) => said.push(piece));
  const [status] = await once(child, 'close');
  console.log(`\n== ${name} (${((performance.now() - start) / 1000).toFixed(1)} s)\n${Buffer.concat(said)}`);
  return status === 0;
}

/** A runner that fails, or reports no test, counts as a failure whatever else it says. */
async function count(name: string, argsFor: (report: string) => string[], env = {}): Promise<Tally> {
  const report = join(scratch, encodeURIComponent(name));
  const settings = { ...env, TALLY_FILE: report, THOROUGH: thorough ? '1' : '' };
  const succeeded = await run(name, process.execPath, argsFor(report), settings);
  const written = existsSync(report) && readFileSync(report, 'utf8');
  const { passed, failures }: Tally = written ? JSON.parse(written) : { passed: 0, failures: [] };
  if (failures.length === 0 && (!succeeded || passed === 0)) failures.push(`ended badly after ${passed} tests`);
  return { passed, failures: failures.map((failure) => `${name}: ${failure}`) };
}

function inNode(file: string, env = {}): Promise<Tally> {
  const reporters = (report: string): string[] => [
    ...['--test-reporter=spec', '--test-reporter-destination=stdout'],
    ...['--test-reporter=./tools/tally.mjs', `--test-reporter-destination=${report}`],
  ];
  return count(file, (report) => ['--import=tsx', ...reporters(report), `test/${file}`], env);
}

function inWebTestRunner(files: string[]): Promise<Tally> {
  return count('elements', () => ['node_modules/@web/test-runner/dist/bin.js', ...files.map((file) => `test/${file}`)]);
}

let built: Promise<boolean> | undefined;
const build = (): Promise<boolean> => (built ??= run('build', 'npm run build', []));

async function againstTheBuild(file: string, lane: Lane): Promise<Tally> {
  if (!(await build())) return { passed: 0, failures: [`${file}: not run, since the build failed`] };
  if (!lane.browser?.connected) lane.browser = await launchChromium();
  return inNode(file, { SHARED_CHROMIUM: lane.browser.wsEndpoint() });
}

/** The longest job begins first, and those that need no build fill the time that it takes. */
function jobsFor(files: string[]): Job[] {
  const elements = files.filter(among([IN_WEB_TEST_RUNNER]));
  const plain = files.filter(among(WITHOUT_A_BROWSER));
  const [first, ...others] = files
    .filter((file) => !elements.includes(file) && !plain.includes(file))
    .map((file) => (lane: Lane) => againstTheBuild(file, lane));
  return [
    ...(elements.length > 0 ? [() => inWebTestRunner(elements)] : []),
    ...(first ? [first] : []),
    ...plain.map((file) => () => inNode(file)),
    ...others,
  ];
}

async function workThrough(jobs: Job[]): Promise<Tally[]> {
  const lane: Lane = {};
  const tallies = [];
  for (let job = jobs.shift(); job; job = jobs.shift()) tallies.push(await job(lane));
  await lane.browser?.close();
  return tallies;
}

const files = chosenFiles();
try {
  if (!files.every(among(WITHOUT_A_BROWSER))) chromiumPath();
} catch (error) {
  giveUp((error as Error).message);
}
const jobs = jobsFor(files);
const tallies = (await Promise.all(Array.from({ length: LANES }, () => workThrough(jobs)))).flat();
rmSync(scratch, { recursive: true });

const passed = tallies.reduce((sum, tally) => sum + tally.passed, 0);
const failures = tallies.flatMap((tally) => tally.failures);
// The end of a long log may be all that is kept, so each failure is told again there, on one line.
for (const failure of failures) console.log(`✖ ${failure.replace(/\s+/g, ' ').slice(0, LONGEST_FAILURE)}`);
console.log(`\n${passed} passed, ${failures.length} failed`);
process.exitCode = failures.length === 0 && passed > 0 ? 0 : 1;
