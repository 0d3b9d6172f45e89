// Serves the demo, and builds what it needs, unminified, at first and on every change to the source.
import { type RollupOptions, watch } from 'rollup';
import configs from '../rollup.config.mjs';

const builds = await configs({
  configQuick: true,
  configOnly: 'golf-games,golf-scorecard,scorecard,desk,embed',
});
let serving = false;

watch(builds as RollupOptions[]).on('event', async (event) => {
  if (event.code === 'ERROR') console.error(event.error.message);
  if ('result' in event) await event.result?.close();
  if (event.code !== 'END') return;
  if (serving) return console.log('Rebuilt.');
  serving = true;
  await import('../demo/serve.js');
});
