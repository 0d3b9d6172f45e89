import { writeFileSync } from 'node:fs';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { defaultReporter } from '@web/test-runner';
import { chromeLauncher } from '@web/test-runner-chrome';
import { CHROMIUM_ARGS, chromiumPath } from './test/support/chromium.mjs';

const testsIn = (suite) => (suite ? [...suite.tests, ...suite.suites.flatMap(testsIn)] : []);

/** Counts for tools/test.ts. A file that does not load has no tests, and is one failure. */
const tally = {
  stop({ sessions }) {
    if (!process.env.TALLY_FILE) return;
    let passed = 0;
    const failures = [];
    for (const { testFile, testResults, errors } of sessions) {
      const tests = testsIn(testResults);
      for (const test of tests) {
        if (test.passed) passed++;
        else failures.push(`${test.name}: ${test.error?.message ?? 'did not run'}`);
      }
      if (tests.length === 0 || errors.length > 0)
        failures.push(`${testFile}: ${errors[0]?.message ?? 'holds no test'}`);
    }
    writeFileSync(process.env.TALLY_FILE, JSON.stringify({ passed, failures }));
  },
};

export default {
  files: 'test/elements/**/*.test.js',
  hostname: '127.0.0.1',
  nodeResolve: { exportConditions: ['production'] },
  plugins: [esbuildPlugin({ ts: true, json: true, target: 'es2022', tsconfig: 'tsconfig.json' })],
  // Real keys go to the one page that has the focus, and all pages share one localStorage.
  concurrency: 1,
  browsers: [
    chromeLauncher({
      launchOptions: {
        executablePath: chromiumPath(),
        args: CHROMIUM_ARGS,
        defaultViewport: { width: 900, height: 1400 },
      },
    }),
  ],
  testFramework: { config: { timeout: 30_000 } },
  testsFinishTimeout: 600_000,
  filterBrowserLogs: ({ type }) => type !== 'warn',
  reporters: [defaultReporter({ reportTestProgress: false }), tally],
};
