// Runs the tests in the folders named, or else all that need no more than Chromium, and ends with one line of totals.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromiumPath } from './chromium.mjs';

interface Tally {
  passed: number;
  failed: number;
}

/** These need Firefox, WebKit or WordPress. `.ci/run` installs them and passes `--all`. */
const ON_REQUEST = ['engines', 'wordpress'];
const IN_WEB_TEST_RUNNER = 'elements';

const scratch = mkdtempSync(join(tmpdir(), 'golf-games-'));
const report = join(scratch, 'report');

function testFiles(folder: string): string[] {
  const names = readdirSync(join('test', folder), { recursive: true, encoding: 'utf8' });
  return names.filter((name) => name.endsWith('.test.js')).map((name) => join('test', folder, name));
}

/** A runner that fails, or reports no test, counts as a failure whatever else it says. */
function run(args: string[], read: (report: string) => Tally): Tally {
  rmSync(report, { force: true });
  const { status } = spawnSync(process.execPath, args, {
    stdio: 'inherit',
    env: { ...process.env, TALLY_FILE: report },
  });
  const { passed, failed } = existsSync(report) ? read(readFileSync(report, 'utf8')) : { passed: 0, failed: 0 };
  return { passed, failed: Math.max(failed, status === 0 && passed > 0 ? 0 : 1) };
}

function runInNode(files: string[]): Tally {
  const reporters = ['spec', 'tap'].map((name) => `--test-reporter=${name}`);
  const destinations = ['stdout', report].map((place) => `--test-reporter-destination=${place}`);
  return run(['--import=tsx', '--test', '--test-concurrency=2', ...reporters, ...destinations, ...files], (tap) => {
    const count = (kind: string): number => Number(new RegExp(`^# ${kind} (\\d+)$`, 'm').exec(tap)?.[1] ?? 0);
    // Node counts a file that holds no test as one that passed.
    const empty = tap.match(/^ok \d+ - .*\.test\.js$/gm)?.length ?? 0;
    return { passed: count('pass') - empty, failed: count('fail') + count('cancelled') + empty };
  });
}

try {
  chromiumPath();
} catch (error) {
  console.error((error as Error).message);
  process.exit(1);
}

const all = readdirSync('test', { withFileTypes: true }).flatMap((entry) => (entry.isDirectory() ? entry.name : []));
const asked = process.argv.slice(2);
const usual = all.filter((folder) => !ON_REQUEST.includes(folder));
const folders = asked.includes('--all') ? all : asked.length > 0 ? asked : usual;
const inNode = folders.filter((folder) => folder !== IN_WEB_TEST_RUNNER).flatMap(testFiles);

const tallies: Tally[] = [];
if (inNode.length > 0) tallies.push(runInNode(inNode));
if (folders.includes(IN_WEB_TEST_RUNNER)) tallies.push(run(['node_modules/@web/test-runner/dist/bin.js'], JSON.parse));
rmSync(scratch, { recursive: true });

const total = (kind: keyof Tally): number => tallies.reduce((sum, tally) => sum + tally[kind], 0);
console.log(`\n${total('passed')} passed, ${total('failed')} failed`);
process.exitCode = total('failed') === 0 && total('passed') > 0 ? 0 : 1;
