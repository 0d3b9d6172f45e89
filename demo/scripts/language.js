// Switches the games' language. The paper around them is English, so `lang` goes on the games and not on the page.

const languageField = /** @type {HTMLSelectElement} */ (document.getElementById('language'));

function applyLanguage() {
  for (const game of document.querySelectorAll('golf-solitaire, word-golf')) {
    game.setAttribute('lang', languageField.value);
  }
}

languageField.addEventListener('change', applyLanguage);
// Going back to the page restores its fields after the scripts have run.
addEventListener('pageshow', applyLanguage);
