// Lists the events of the game in the preview.

const EVENTS = /** @type {const} */ ([
  'game-ready',
  'game-start',
  'hole-over',
  'game-over',
  'game-share',
  'game-error',
]);
const EVENTS_KEPT = 50;
const eventLog = /** @type {HTMLElement} */ (document.getElementById('events'));

for (const type of EVENTS) {
  document.addEventListener(type, ({ detail }) => {
    const name = document.createElement('b');
    name.textContent = type;
    const line = document.createElement('li');
    line.append(name, ' ', JSON.stringify(detail, null, 1));
    eventLog.prepend(line);
    eventLog.children[EVENTS_KEPT]?.remove();
  });
}
