// All that the pages ask of the server. Each request and each answer is JSON.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { type Account, accountOf, signIn, signOut, syncScores } from './accounts.js';
import { type Puzzle, contestClosing, puzzleNamed } from './calendar.js';
import { courseOf, enter, standingOf } from './entries.js';
import { Refusal, readBody } from './http.js';

const SCORES_LIMIT = 10_000_000;
const OTHER_LIMIT = 20_000;

function signedIn(account?: Account): Account {
  if (!account) throw new Refusal(401, 'Sign in first.');
  return account;
}

function found(puzzle: Puzzle | null): Puzzle {
  if (!puzzle) throw new Refusal(404, 'The paper has no such puzzle.');
  return puzzle;
}

function readerOf(account?: Account): object {
  return { name: account?.name ?? null, subscriber: account?.subscriber ?? false };
}

async function answerTo(path: string, request: IncomingMessage, response: ServerResponse): Promise<object> {
  const query = Object.fromEntries(new URLSearchParams(request.url?.split('?')[1]));
  const body = request.method === 'POST' ? await readBody(request, path === 'scores' ? SCORES_LIMIT : OTHER_LIMIT) : {};
  const account = accountOf(request);
  switch (`${request.method} ${path}`) {
    case 'GET reader':
      return readerOf(account);
    case 'POST sign-in':
      return readerOf(signIn(body.name, response));
    case 'POST sign-out':
      signOut(request);
      return readerOf();
    case 'POST subscribe':
      signedIn(account).subscriber = true;
      return readerOf(account);
    case 'POST scores':
      return syncScores(signedIn(account), body);
    case 'GET contest':
      return { course: courseOf(found(contestClosing(query.closes ?? ''))) };
    case 'GET field':
      return standingOf(found(puzzleNamed(query)), account);
    case 'POST entries': {
      const puzzle = found(puzzleNamed(body));
      enter(puzzle, signedIn(account), body);
      return standingOf(puzzle, account);
    }
    default:
      throw new Refusal(404, 'There is no such address.');
  }
}

export async function answerApi(path: string, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const send = (status: number, answer: object): unknown =>
    response
      .writeHead(status, { 'content-type': 'application/json', 'cache-control': 'no-store' })
      .end(JSON.stringify(answer));
  try {
    send(200, await answerTo(path, request, response));
  } catch (error) {
    if (error instanceof Refusal) return void send(error.status, { error: error.message });
    console.error(error);
    send(500, { error: 'The server has failed.' });
  }
}
