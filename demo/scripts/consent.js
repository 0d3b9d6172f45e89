/* global changeSite */
// Every game, tile and scorecard is written with storage="off", and is turned on here once the reader agrees.
// With a consent platform, call applyConsent from its callback, and drop the rest.

/** @param {boolean} given */
function applyConsent(given) {
  for (const element of document.querySelectorAll('[storage]')) element.setAttribute('storage', given ? 'on' : 'off');
  changeSite({ consent: given });
}

const CONSENT_KEY = 'gazette-consent';
const banner = Object.assign(document.createElement('aside'), { id: 'consent', ariaLabel: 'Privacy' });
banner.innerHTML = `<p>May we keep your scores and streaks in this browser?</p>
  <button value="yes">Yes, please</button> <button value="no" class="quiet">No thanks</button>`;
document.querySelector('header')?.after(banner);

/** @param {string | null} answer */
function showAnswer(answer) {
  banner.hidden = answer !== null;
  applyConsent(answer === 'yes');
}

function recallAnswer() {
  try {
    showAnswer(localStorage.getItem(CONSENT_KEY));
  } catch {
    // The browser blocks storage, so there is nothing to ask.
    showAnswer('no');
  }
}

for (const button of banner.querySelectorAll('button')) {
  button.addEventListener('click', () => {
    showAnswer(button.value);
    localStorage.setItem(CONSENT_KEY, button.value);
  });
}
document.getElementById('privacy')?.addEventListener('click', () => {
  banner.hidden = false;
  banner.querySelector('button')?.focus();
});
addEventListener('storage', ({ key }) => key === CONSENT_KEY && recallAnswer());
addEventListener('pageshow', recallAnswer);
recallAnswer();
