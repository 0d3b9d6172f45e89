// A stand-in for your own accounts. Any name signs in, with no password, and all is forgotten when the server stops.
import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { type ScorecardFile, scorecard } from '../../src/scorecard.js'; // In your project: 'golf-games/scorecard'
import { Refusal } from './http.js';

export interface Account {
  name: string;
  subscriber: boolean;
  scores: ScorecardFile;
}

const LONGEST_NAME = 40;

const accounts = new Map<string, Account>();
const sessions = new Map<string, Account>();

function sessionOf(request: IncomingMessage): string {
  return /(?:^|; )gazette=([\w-]+)/.exec(request.headers.cookie ?? '')?.[1] ?? '';
}

export function accountOf(request: IncomingMessage): Account | undefined {
  return sessions.get(sessionOf(request));
}

export function signIn(given: unknown, response: ServerResponse): Account {
  const name = typeof given === 'string' ? given.normalize().trim() : '';
  if (!name || name.length > LONGEST_NAME) throw new Refusal(400, `Give a name of up to ${LONGEST_NAME} characters.`);
  const account = accounts.get(name.toLowerCase()) ?? { name, subscriber: false, scores: scorecard.merge() };
  const session = randomUUID();
  accounts.set(name.toLowerCase(), account);
  sessions.set(session, account);
  response.setHeader('set-cookie', `gazette=${session}; Path=/; HttpOnly; SameSite=Strict`);
  return account;
}

export function signOut(request: IncomingMessage): void {
  sessions.delete(sessionOf(request));
}

/** The server's half of `scorecard.sync`. With a database, read and write the account in one transaction. */
export function syncScores(account: Account, file: unknown): ScorecardFile {
  try {
    return (account.scores = scorecard.merge(account.scores, file as ScorecardFile));
  } catch (error) {
    throw error instanceof TypeError ? new Refusal(400, error.message) : error;
  }
}
