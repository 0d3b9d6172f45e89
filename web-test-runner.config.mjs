import { writeFileSync } from 'node:fs';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { defaultReporter } from '@web/test-runner';
import { chromeLauncher } from '@web/test-runner-chrome';
import { CHROMIUM_ARGS, chromiumPath } from './scripts/chromium.mjs';

const testsIn = (suite) => (suite ? [...suite.tests, ...suite.suites.flatMap(testsIn)] : []);

/** Counts for scripts/test.ts. A file that does not load has no tests, and is one failure. */
const tally = {
  stop({ sessions }) {
    if (!process.env.TALLY_FILE) return;
    const outcomes = sessions.flatMap(({ testResults, errors }) => {
      const tests = testsIn(testResults).map((test) => test.passed);
      return tests.length === 0 || errors.length > 0 ? [...tests, false] : tests;
    });
    const passed = outcomes.filter(Boolean).length;
    writeFileSync(process.env.TALLY_FILE, JSON.stringify({ passed, failed: outcomes.length - passed }));
  },
};

export default {
  files: 'test/elements/**/*.test.js',
  hostname: '127.0.0.1',
  nodeResolve: { exportConditions: ['production'] },
  plugins: [esbuildPlugin({ ts: true, target: 'es2022', tsconfig: 'tsconfig.json' })],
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
