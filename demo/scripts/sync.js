/* global api, site, watchSite */
/* exported forgetScores */
// Keeps the scores of a reader who has signed in, and consented, the same on all their devices.

const SCORECARD_SCRIPT = '../../dist/scorecard.js';

/** @returns {Promise<typeof import('../../src/scorecard.js')>} */
const loadScorecard = () => import(SCORECARD_SCRIPT);

/** @type {(() => void) | null} */
let stopSyncing = null;

function endSync() {
  stopSyncing?.();
  stopSyncing = null;
}

watchSite(async () => {
  const wanted = () => site.consent && site.reader?.name;
  if (!wanted()) return endSync();
  const { scorecard } = await loadScorecard();
  if (wanted()) stopSyncing ??= scorecard.sync((file) => api('scores', file));
});

/** For signing out. With no sync running, clear() empties this device and leaves the account as it is. */
async function forgetScores() {
  const { scorecard } = await loadScorecard();
  endSync();
  scorecard.clear();
}
