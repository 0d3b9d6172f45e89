// Lets `npm start` and `npm test` work on a fresh clone. It runs before anything is installed, so it is plain JavaScript.
import { execSync } from 'node:child_process';
import { lstatSync, statSync } from 'node:fs';

const changed = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
// A linked folder is another checkout's, and `npm ci` would empty it.
const borrowed = lstatSync('node_modules', { throwIfNoEntry: false })?.isSymbolicLink();

// No dependency needs an install script, and the project's own `prepare` would only build twice.
if (!borrowed && changed('node_modules/.package-lock.json') < changed('package-lock.json')) {
  execSync('npm ci --include=dev --ignore-scripts', { stdio: 'inherit' });
}
