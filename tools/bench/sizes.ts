import { LAZY_BUDGETS, type Size, scriptSizes, sizeOf } from '../../test/support/sizes.js';
import { GAMES } from '../../test/support/views.js';
import { LOADER, type Lab, each, rest } from './lab.js';
import type { Row } from './row.js';

function fetchedFor(lab: Lab, game: (typeof GAMES)[number]): Promise<Size> {
  return lab.visit(`<${game}></${game}>`, { script: LOADER }, async (page) => {
    await rest(page);
    const addresses = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
    const files = addresses.flatMap((address) => address.split('/dist/').slice(1));
    return sizeOf(`${game} from the loader`, files, LAZY_BUDGETS[game]);
  });
}

export async function benchSizes(lab: Lab): Promise<Row[]> {
  const sizes = [
    ...scriptSizes(),
    sizeOf('The loader', ['lazy/golf-games.js'], LAZY_BUDGETS.waiting),
    ...(await each(GAMES, (game) => fetchedFor(lab, game))),
  ];
  return sizes.map(({ what, gzipped, unzipped, budget }) => ({
    what: `${what}, gzipped`,
    measured: `${gzipped.toFixed(1)} kB`,
    baseline: `${unzipped.toFixed(0)} kB unzipped`,
    target: `at most ${budget} kB`,
    met: gzipped <= budget,
  }));
}
