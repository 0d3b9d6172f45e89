// Prints the edition's date, and links to the last seven days' puzzles.

/** @param {Date} date */
function seedOf(date) {
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()].map((part) => `${part}`.padStart(2, '0')).join('-');
}

/** @param {Date} date */
function inFull(date) {
  return date.toLocaleDateString('en-GB', { dateStyle: 'full' });
}

/** @param {number} daysAgo */
function dayLink(daysAgo) {
  const date = new Date();
  date.setDate(date.getDate() - daysAgo);
  const link = document.createElement('a');
  // Each game reads its own field of the fragment, so one link opens both.
  link.href = `#golf-solitaire=${seedOf(date)}&word-golf=${seedOf(date)}`;
  link.title = inFull(date);
  const number = document.createElement('b');
  number.textContent = `${date.getDate()}`;
  link.append(daysAgo ? date.toLocaleDateString('en-GB', { weekday: 'short' }) : 'Today', ' ', number);
  const item = document.createElement('li');
  item.append(link);
  return item;
}

/** @type {Map<string, string | null>} */
const seedsOnScreen = new Map();

function printDates() {
  const [today, week] = ['today', 'week'].map((id) => /** @type {HTMLElement} */ (document.getElementById(id)));
  if (today.textContent !== inFull(new Date())) {
    today.textContent = inFull(new Date());
    week.replaceChildren(...[6, 5, 4, 3, 2, 1, 0].map(dayLink));
  }
  const seeds = [...seedsOnScreen.values()];
  for (const link of week.querySelectorAll('a')) {
    if (seeds.some((seed) => link.hash.endsWith(`=${seed}`))) link.setAttribute('aria-current', 'true');
    else link.removeAttribute('aria-current');
  }
}

printDates();
document.addEventListener('game-ready', ({ detail }) => {
  seedsOnScreen.set(detail.game, detail.seed);
  printDates();
});
