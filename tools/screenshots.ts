// Retakes the README's picture. Given a folder, it also saves every view there: upright, sideways and wide, light and dark.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { waitForText } from '../test/support/reader.js';
import { launchChromium, startSite } from '../test/support/site.js';
import { GAMES, SEED, viewsOf } from '../test/support/views.js';

const PICTURE = 'docs/games.png';
/** Named, so that the pictures do not depend on the desktop's own font. */
const STYLE = `<style>
  body { margin: 0; --golf-font: Helvetica, Arial, 'Liberation Sans', sans-serif }
  body { --golf-heading-font: Georgia, 'Liberation Serif', serif }
</style>`;
const WINDOWS = [
  [320, 600],
  [740, 350],
  [1000, 600],
];

const [folder] = process.argv.slice(2);
const site = await startSite();
const browser = await launchChromium();

/** The pictures of a game's views, by name. */
async function shoot(
  game: (typeof GAMES)[number],
  [width, height]: number[],
  theme: string,
): Promise<Map<string, Buffer>> {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  await page.setViewport({ width, height, deviceScaleFactor: width > 700 ? 1 : 1.5, hasTouch: width < 800 });
  const script = '<script type="module" src="/dist/golf-games.js"></script>';
  await page.goto(site.publish('/', `<!doctype html>${STYLE}${script}<${game} seed="${SEED}" theme="${theme}">`));
  await waitForText(page, game, 'message', /\w/);
  const pictures = new Map<string, Buffer>();
  for await (const view of viewsOf(page, game))
    pictures.set(view, Buffer.from(await page.screenshot({ omitBackground: true })));
  await context.close();
  return pictures;
}

async function shootReadme(): Promise<void> {
  const chosen = [
    (await shoot('golf-solitaire', [360, 600], 'light')).get('hint'),
    (await shoot('word-golf', [360, 600], 'light')).get('typing'),
    (await shoot('word-golf', [360, 600], 'dark')).get('result'),
  ];
  const images = chosen.map(
    (picture) => `<img width="360" src="data:image/png;base64,${picture?.toString('base64')}">`,
  );
  const page = await browser.newPage();
  await page.setViewport({ width: 3 * 360 + 2 * 16, height: 600, deviceScaleFactor: 1.5 });
  await page.setContent(`<!doctype html><body style="margin: 0; display: flex; gap: 16px">${images.join('')}`);
  await page.screenshot({ path: PICTURE, omitBackground: true });
}

async function shootAll(folder: string): Promise<void> {
  mkdirSync(folder, { recursive: true });
  for (const game of GAMES) {
    for (const [size, theme] of WINDOWS.flatMap((size) => ['light', 'dark'].map((theme) => [size, theme] as const))) {
      for (const [view, picture] of await shoot(game, size, theme)) {
        writeFileSync(join(folder, `${game}-${size[0]}-${theme}-${view}.png`), picture);
      }
    }
  }
}

try {
  await shootReadme();
  if (folder) await shootAll(folder);
} finally {
  await browser.close();
  site.close();
}
