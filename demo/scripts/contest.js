/* global api, site */
// The Weekly Open runs from Monday to Sunday, in UTC. The server gives each week's round once that week has begun.

async function startContest() {
  const isLastWeeks = location.search === '?last-week';
  const sunday = new Date();
  sunday.setUTCDate(sunday.getUTCDate() + ((7 - sunday.getUTCDay()) % 7) - (isLastWeeks ? 7 : 0));
  const closes = sunday.toISOString().slice(0, 10);
  const date = sunday.toLocaleDateString('en-GB', { day: 'numeric', month: 'long', timeZone: 'UTC' });
  const status = /** @type {HTMLElement} */ (document.getElementById('status'));
  status.textContent = `${isLastWeeks ? 'Closed' : 'Closes'} on Sunday ${date}.`;
  if (isLastWeeks) document.getElementById('invitation')?.remove();

  // A seed could also be opened by a link on the hub, with hints. So the server sends the course, and keeps the seed.
  // With no server there is a round to play all the same, which nobody counts.
  const round = await api(`contest?closes=${closes}`).catch(() => ({ seed: `open ${closes}` }));
  const template = /** @type {HTMLTemplateElement} */ (document.querySelector('template'));
  const game = /** @type {Element} */ (document.importNode(template.content, true).firstElementChild);
  Object.assign(game, round, { closes }).setAttribute('storage', site.consent ? 'on' : 'off');
  game.addEventListener('standing', (event) => {
    const { score } = /** @type {CustomEvent} */ (event).detail;
    if (score !== null) status.textContent = `Your entry for Sunday ${date} is in: ${score} strokes.`;
  });
  template.replaceWith(game);
}

startContest();
