// Starts the desk. The games are defined by their own built script, which stands before this one in the file.
import { ContextProvider } from '@lit/context';
import { render } from 'lit';
import { trialContext } from '../elements/scorecard/context.js';
import { Desk } from './desk.js';
import { renderFrame, titleOf } from './frame.js';
import { unreadNotice } from './work/work-page.js';
import { WORK_KEY } from './work/workspace.js';

const root = document.getElementById('desk') as HTMLElement;
const desk = new Desk(draw);
let shownPage = desk.place.page;

// On a site's own domain, the desk shares its storage with the editor's real scores.
new ContextProvider(root, { context: trialContext, initialValue: true });

function draw(): void {
  const focused = document.activeElement;
  const region = focused?.closest('section, main');
  desk.searches.during(() => render(renderFrame(desk), root));
  document.title = titleOf(desk);

  const { page } = desk.place;
  if (page !== shownPage) {
    scrollTo(0, 0);
    root.querySelector('h1')?.focus();
  } else if (focused?.isConnected === false) {
    // A button such as Remove takes itself away, and would send a keyboard back to the top of the page.
    const near = region?.isConnected ? region : root;
    const successor =
      document.getElementById(focused.id) ?? near.querySelector<HTMLElement>('[tabindex="-1"]:is(h1, h2, h3)');
    successor?.focus({ preventScroll: true });
  }
  shownPage = page;
}

addEventListener('hashchange', draw);
addEventListener('storage', ({ key }) => {
  if (key !== WORK_KEY && key !== null) return;
  desk.workspace.catchUp();
  draw();
});
addEventListener('pageshow', () => desk.hand.hold());
addEventListener('pagehide', () => desk.hand.release());
addEventListener('beforeunload', (event) => {
  if (!desk.workspace.saved && desk.filed !== desk.work) event.preventDefault();
});

const { unread, recovered } = desk.workspace.open();
desk.say(unreadNotice(unread) || (recovered ? 'Work that had been set aside is back, with the rest.' : ''));
