// A button with data-copy copies the field that it names, and the element after it tells how that went.

/** @param {HTMLTextAreaElement} field */
async function copy(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Plain HTTP has no clipboard API. If the old command fails too, the text is left selected for the reader.
    field.focus();
    field.select();
    return document.execCommand('copy');
  }
}

for (const button of document.querySelectorAll('[data-copy]')) {
  const field = /** @type {HTMLTextAreaElement} */ (document.getElementById(button.getAttribute('data-copy') ?? ''));
  const outcome = /** @type {Element} */ (button.nextElementSibling);
  button.addEventListener('click', async () => {
    outcome.textContent = '';
    outcome.textContent = (await copy(field)) ? 'Copied.' : 'The text is selected. Copy it with Ctrl+C or ⌘C.';
  });
  document.addEventListener('input', () => (outcome.textContent = ''));
}
