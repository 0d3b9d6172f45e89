// Serves the example site, its API and the built scripts, to this machine alone.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { answerApi } from './server/api.js';
import { answerFile } from './server/files.js';

const HOST = '127.0.0.1';

const port = process.env.PORT || '8000';
if (!/^\d+$/.test(port) || Number(port) > 65535) {
  console.error(`PORT is "${port}". Use a number up to 65535.`);
  process.exit(1);
}

const server = createServer((request, response) => {
  const [path] = (request.url ?? '/').split('?');
  return path.startsWith('/demo/api/')
    ? answerApi(path.slice('/demo/api/'.length), request, response)
    : answerFile(path, response);
});
try {
  await once(server.listen(Number(port), HOST), 'listening');
} catch (error) {
  const { code } = error as NodeJS.ErrnoException;
  console.log(`Port ${port} is ${code === 'EADDRINUSE' ? 'taken' : `refused (${code})`}, so the demo uses another.`);
  await once(server.listen(0, HOST), 'listening');
}

const origin = `http://${HOST}:${(server.address() as AddressInfo).port}`;
console.log(`
  Today's puzzles:  ${origin}/demo/puzzles.html
  Front page:       ${origin}/demo/
  Editor's desk:    ${origin}/dist/desk.html

Press Ctrl+C to stop.`);
