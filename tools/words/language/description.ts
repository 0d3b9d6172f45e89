// Reads a language's description, and says what is wrong with it.
import { isObject } from '../../../src/engine/values.js';
import { type WordLanguage, isSpeltIn } from '../../../src/engine/word-golf/language.js';
import { SourceError, readText } from './lists.js';

export interface Description extends WordLanguage {
  /** The lists write nouns with a capital, so that one does not mark a name. */
  capitalNouns?: boolean;
}

const MOST_LETTERS = 32;
const CODE = /^[a-z]{2,3}$/;
const CAPITALS = /^\p{Lu}+$/u;

/** A round has three holes, and none of its tee, landing or hole letters comes twice. */
const FEWEST_LETTERS = 3;

export function readDescription(file: string): Description {
  const text = readText(file);
  let given: Description;
  try {
    given = JSON.parse(text);
  } catch (error) {
    throw new SourceError(`${file}: this is not valid JSON (${(error as Error).message}).`);
  }
  const fault = isObject(given) ? faultOf(given) : 'it must be an object';
  if (fault) throw new SourceError(`${file}: ${fault}.`);
  return given;
}

function faultOf(given: Description): string | undefined {
  const { code, alphabet, vowels, semivowels, folds, keys, inflections, design, practice, credits } = given;
  if (typeof code !== 'string' || !CODE.test(code) || code === 'en') {
    return '"code" must be two or three small letters other than "en", such as "de"';
  }
  if (!CAPITALS.test(alphabet) || alphabet.length > MOST_LETTERS || new Set(alphabet).size !== alphabet.length) {
    return `"alphabet" must be at most ${MOST_LETTERS} capitals, each once`;
  }
  const spelt = (text: unknown): text is string => typeof text === 'string' && isSpeltIn(given, text);
  const sorted = (text: string): string => [...text].sort().join('');
  const weighs = (weights: unknown, longest: number, fewest: number): boolean =>
    isObject(weights) &&
    Object.keys(weights).length >= fewest &&
    Object.entries(weights).every(
      ([letters, weight]) =>
        spelt(letters) && letters.length <= longest && Number.isInteger(weight) && Number(weight) > 0,
    );
  const rules: [holds: boolean, fault: string][] = [
    [spelt(vowels), '"vowels" must be letters of the alphabet'],
    [semivowels === '' || spelt(semivowels), '"semivowels" must be letters of the alphabet, or ""'],
    [
      isObject(folds) && Object.entries(folds).every(([from, to]) => CAPITALS.test(from) && spelt(to)),
      '"folds" must give letters of the alphabet for other capitals, as in {"Ä": "AE"}, or be {}',
    ],
    [
      Array.isArray(keys) && sorted(keys.join('')) === sorted(alphabet),
      '"keys" must be rows that hold each letter once',
    ],
    [isPattern(inflections), '"inflections" must be a regular expression, such as "(?:EN|ES)$"'],
    ...(['tees', 'landings', 'cups'] as const).map((name): [boolean, string] => [
      weighs(design?.[name], 1, FEWEST_LETTERS),
      `"design.${name}" must give at least ${FEWEST_LETTERS} letters a whole number above 0`,
    ]),
    [weighs(design?.banned, 3, 1), '"design.banned" must give runs of one to three letters a whole number above 0'],
    [weighs(design?.required, 1, 1), '"design.required" must give letters a whole number above 0'],
    [
      isObject(practice?.hole) && Array.isArray(practice.route) && practice.route.every(spelt),
      '"practice" must have a "hole", and a "route" of words in capitals',
    ],
    [typeof credits === 'string', '"credits" must name the sources of the words'],
  ];
  return rules.find(([holds]) => !holds)?.[1];
}

function isPattern(text: unknown): boolean {
  try {
    return typeof text === 'string' && !!new RegExp(text);
  } catch {
    return false;
  }
}
