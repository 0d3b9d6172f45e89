import { ENDINGS } from './packed-words.js';

const LOWER_A = 'a'.charCodeAt(0);

let endingSets: string[][] | undefined;

/**
 * A packed list is a run of stems in alphabetical order. Each is written as a small letter that counts the letters
 * shared with the stem before (a is none), the rest in capitals, and the number of its set of endings, if it has one.
 * With set 1 as "E,ES,ING", `aBAK1cLL` is BAKE, BAKES, BAKING, BALL.
 */
export function unpack(packed: string): string[] {
  endingSets ??= ENDINGS.split(' ').map((endings) => endings.split(','));
  const words: string[] = [];
  const entry = /([a-z])([A-Z]*)(\d*)/g;
  let stem = '';
  for (let parts; (parts = entry.exec(packed)); ) {
    stem = stem.slice(0, parts[1].charCodeAt(0) - LOWER_A) + parts[2];
    for (const ending of endingSets[Number(parts[3])]) words.push(stem + ending);
  }
  return words;
}
