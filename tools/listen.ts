// Plays the built games by keyboard with Orca, a real screen reader, and prints what it says. Arguments choose among the visits.
import { copyFileSync, existsSync } from 'node:fs';
import puppeteer from 'puppeteer-core';
import { CHROMIUM_ARGS, chromiumPath } from '../test/support/chromium.mjs';
import { waitForText } from '../test/support/reader.js';
import { startSite } from '../test/support/site.js';
import { Desktop, missingPackages } from './listen/desktop.js';
import { Listener } from './listen/listener.js';
import { VISITS } from './listen/visits.js';

const SCRIPT = 'dist/golf-games.js';

function refuse(reason: string): never {
  console.error(reason);
  process.exit(1);
}

async function visit(name: string, orca: Listener): Promise<void> {
  const { game, attributes = '', query = '', play } = VISITS[name];
  const article = `<!doctype html><html lang="en"><title>News</title><script type="module" src="/${SCRIPT}"></script>
    <h1>Puzzles</h1><p><a href="/">Before the game</a></p><${game} ${attributes}></${game}><p><a href="/">After the game</a></p>`;
  const browser = await puppeteer.launch({
    executablePath: chromiumPath(),
    headless: false,
    defaultViewport: null,
    env: orca.desktop.env,
    args: [...CHROMIUM_ARGS, '--force-renderer-accessibility', '--kiosk', '--window-size=900,800', '--disable-gpu'],
  });
  try {
    const [page] = await browser.pages();
    // There is no window manager to give the window the focus.
    orca.xdotool('search', '--sync', '--onlyvisible', '--class', 'chrom', 'windowfocus');
    console.log(`\n# ${name}`);
    await orca.listen('The browser opens');
    await page.goto(site.publish('/', article) + query);
    await waitForText(page, game, 'message', /\w/);
    await orca.listen('The page loads');
    await orca.listen('Nothing is touched');
    await play(orca, page);
  } catch (error) {
    console.error(`The visit "${name}" was broken off. ${error}`);
    process.exitCode = 1;
  } finally {
    await browser.close();
  }
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(VISITS);
const unknown = names.find((name) => !Object.hasOwn(VISITS, name));
const missing = missingPackages();
if (unknown) refuse(`There is no visit "${unknown}". Choose among: ${Object.keys(VISITS).join(', ')}.`);
if (missing.length > 0) refuse(`Some Debian packages are missing: sudo apt-get install ${missing.join(' ')}`);
if (!existsSync(SCRIPT)) refuse(`There is no ${SCRIPT}: npm run build`);

const site = await startSite();
const desktop = new Desktop();
process.on('exit', () => desktop.stop());
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(1));
try {
  await desktop.start();
  const orca = new Listener(desktop);
  await orca.waitForOrca();
  for (const name of names) await visit(name, orca);
  orca.close();
} finally {
  if (process.env.ORCA_LOG) copyFileSync(desktop.log, process.env.ORCA_LOG);
  desktop.stop();
  site.close();
}
