import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import * as codes from '../../src/play/challenge.ts';

const { CHALLENGE_LIMIT } = codes;
const SENDER = { help: { hints: 49, takeBacks: 7 }, mark: 890 };
const writeChallenge = (key, actions) => codes.writeChallenge(key, { actions, ...SENDER });
const readChallenge = (key, code) => codes.readChallenge(key, code)?.actions ?? null;

const KEY = 'golf-games:word:thu:2026-03-05';
const ROUND = 'BACKGROUND DANGEROUS SENT > TELEPHONE ELEPHANT TRAINS STEEP > NUMBERED DOCUMENTED DISAPPOINTMENT !';

const made = (letters) => fc.string({ unit: fc.constantFrom(...letters), minLength: 1, maxLength: 150, size: 'max' });
const games = fc.oneof(made('0123456s'), made('ABCDEFGHIJKLMNOPQRSTUVWXYZ !>'));

test('a challenge gives back its game, for its own puzzle alone', () => {
  const property = fc.property(fc.string({ unit: 'binary' }), games, (key, actions) => {
    const code = writeChallenge(key, actions);
    assert.match(code, /^[A-Za-z\d]{8,200}$/);
    assert.deepEqual(codes.readChallenge(key, code), { actions, ...SENDER });
    assert.equal(readChallenge(`${key}#2`, code), null);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('a link that holds the actions alone is read, and says nothing of help', () => {
  assert.deepEqual(
    codes.readChallenge(
      KEY,
      'f0o2acmv2EVRCQ89QGcGLR3pAn2T5rAJFRF9C1Kjw9tTxhNUuCsTgZqtYmH5CWGd2me1unML1CU6GJ8qnnnTFifBWfWQKfyrn8xIXKmkWt',
    ),
    { actions: ROUND, help: null, mark: null },
  );
});

test('a glance shows no word, and not that two games open alike', () => {
  const [code, other] = [ROUND, `${ROUND.slice(0, -1)}TO`].map((actions) => writeChallenge(KEY, actions));
  for (const word of ROUND.match(/\w+/g)) assert.ok(!code.toUpperCase().includes(word));
  assert.ok([...code].filter((digit, i) => digit === other[i]).length < 10);
});

test('a challenge that is cut anywhere, or has any one character changed, is dropped', () => {
  const code = writeChallenge(KEY, ROUND);
  for (let at = 0; at < code.length; at++) {
    assert.equal(readChallenge(KEY, code.slice(0, at)), null);
    for (const digit of '0aZ9-') {
      if (digit !== code[at]) assert.equal(readChallenge(KEY, code.slice(0, at) + digit + code.slice(at + 1)), null);
    }
  }
});

test('the end of a sentence does a challenge no harm', () => {
  assert.equal(readChallenge(KEY, `${writeChallenge(KEY, ROUND)}).`), ROUND);
});

test('an oversized challenge is dropped, even one that is well made', () => {
  assert.equal(readChallenge(KEY, writeChallenge(KEY, 's'.repeat(CHALLENGE_LIMIT))), null);
});

test('no other text is a challenge', () => {
  const property = fc.property(fc.oneof(fc.string({ unit: 'binary' }), fc.base64String(), games), (code) => {
    assert.equal(readChallenge(KEY, code), null);
  });
  fc.assert(property, { seed: 2, numRuns: 3000 });
});
