import type { IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';

/** Why a request is refused, with its HTTP status. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

/** A request's JSON object, of at most `limit` bytes. */
export async function readBody(request: IncomingMessage, limit: number): Promise<Record<string, unknown>> {
  // Another site's form cannot send this type.
  if (!request.headers['content-type']?.startsWith('application/json')) throw new Refusal(415, 'Send JSON.');
  if (!(Number(request.headers['content-length']) <= limit)) throw new Refusal(413, `Send at most ${limit} bytes.`);
  const body = await json(request).catch(() => null);
  if (typeof body !== 'object' || body === null) throw new Refusal(400, 'Send a JSON object.');
  return body as Record<string, unknown>;
}
