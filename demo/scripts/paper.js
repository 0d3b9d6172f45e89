/* global site, watchSite */
// The paper's own furniture: its date, and the lines that are for some readers only.

const folioDate = /** @type {HTMLElement} */ (document.getElementById('today'));

watchSite(() => {
  const { reader } = site;
  const kind = !reader ? 'unknown' : reader.subscriber ? 'subscriber' : reader.name ? 'member' : 'visitor';
  for (const element of document.querySelectorAll('[data-for]')) {
    element.toggleAttribute('hidden', !element.getAttribute('data-for')?.split(' ').includes(kind));
  }
  for (const element of document.querySelectorAll('.reader-name')) element.textContent = reader?.name ?? '';
  folioDate.textContent = new Date().toLocaleDateString('en-GB', { dateStyle: 'full' });
});
