/* global api, changeSite, forgetScores */
// The forms of the profile and the contest. Each posts its fields to the address that it is named after.

for (const form of document.forms) {
  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    const problem = /** @type {HTMLElement} */ (document.getElementById('problem'));
    try {
      changeSite({ reader: await api(form.id, Object.fromEntries(new FormData(form))) });
      // The next reader of a shared device must not find these scores, or add them to their own account.
      if (form.id === 'sign-out') await forgetScores();
      problem.textContent = '';
    } catch (error) {
      problem.textContent = /** @type {Error} */ (error).message;
    }
  });
}
