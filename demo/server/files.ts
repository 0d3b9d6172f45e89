// The static files: the pages and the built scripts, and nothing else of the project.
import { readFile } from 'node:fs/promises';
import type { ServerResponse } from 'node:http';
import { extname } from 'node:path';

const ROOT = new URL('../..', import.meta.url);
const PUBLIC_FILE = /^\/(demo|dist)(\/\w+)*\/[\w.-]+$/;
const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.map': 'application/json',
  '.svg': 'image/svg+xml',
  '.zip': 'application/zip',
};

export async function answerFile(path: string, response: ServerResponse): Promise<unknown> {
  if (path === '/' || path === '/demo') return response.writeHead(302, { location: '/demo/' }).end();
  const file = path === '/demo/' ? '/demo/index.html' : path;
  const type = PUBLIC_FILE.test(file) && TYPES[extname(file)];
  const body = type && (await readFile(new URL(`.${file}`, ROOT)).catch(() => null));
  if (!body) return response.writeHead(404, { 'content-type': 'text/plain' }).end('Not found');
  return response.writeHead(200, { 'content-type': type, 'cache-control': 'no-store' }).end(body);
}
