/* global api, site, watchSite */
// Enters a signed-in reader's first finish, and shows any reader who has finished how the others did.

/** @typedef {HTMLElementTagNameMap['golf-solitaire' | 'word-golf']} Game */

/**
 * The server's name for a finished puzzle: a contest's last day, or a daily's own. A New game has none.
 * @param {Game} element
 * @returns {Record<string, string> | null}
 */
function puzzleIn({ result, closes }) {
  if (result && closes) return { closes };
  return result?.day && result.weekday ? { game: result.game, day: result.day, weekday: result.weekday } : null;
}

/** @param {Game} element */
async function showField(element) {
  const { result } = element;
  const puzzle = puzzleIn(element);
  if (!site.reader || !result || !puzzle) return;
  const play = 'moves' in result ? { moves: result.moves } : { holes: result.holes };

  let standing = await api(`field?${new URLSearchParams(puzzle)}`).catch(() => null);
  if (standing?.score === null && site.reader?.name && !result.repeat) {
    standing = await api('entries', { ...puzzle, ...play }).catch(() => standing);
  }
  // The reader may have gone on to another puzzle meanwhile.
  if (!standing || element.result?.seed !== result.seed) return;
  element.field = standing.field;
  element.dispatchEvent(new CustomEvent('standing', { detail: standing }));
}

function showFields() {
  for (const element of document.querySelectorAll('golf-solitaire')) showField(element);
  for (const element of document.querySelectorAll('word-golf')) showField(element);
}

document.addEventListener('game-over', showFields);
// A game that was finished earlier, perhaps before signing in, fires no second game-over.
document.addEventListener('game-ready', showFields);
watchSite(showFields);
