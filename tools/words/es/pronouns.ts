// Reads Spanish words, one a line, and prints them with the forms that have pronouns attached, of which a spelling
// dictionary lists few. Their accents are not all right, which does no harm, since the game drops accents.
import { readFileSync } from 'node:fs';

const OBJECTS = ['lo', 'la', 'los', 'las'];
const INDIRECT = ['le', 'les'];
const EVERYONE = ['me', 'te', 'se', 'nos', 'os'];

/** Whom each kind of command can name besides: one says SIÉNTATE and SIÉNTESE, and never SIÉNTASE. */
const FAMILIAR = ['me', 'te', 'nos'];
const POLITE = ['me', 'se', 'nos'];

const IRREGULAR_FAMILIAR = 'di haz pon ten ven sal ve oye da detén mantén sostén propón deshaz'.split(' ');
const IRREGULAR_POLITE = 'de diga haga ponga tenga traiga oiga vaya vea venga salga detenga mantenga suponga'.split(
  ' ',
);

const VOWEL_CHANGES = [
  [/o([^aeiou]+)$/, 'ue$1'],
  [/u([^aeiou]+)$/, 'ue$1'],
  [/e([^aeiou]+u?)$/, 'ie$1'],
  [/e([^aeiou]+u?)$/, 'i$1'],
  [/i$/, 'í'],
  [/u$/, 'ú'],
  [/ui?$/, 'uy'],
] as const;

/** How a stem's last letters are spelt before the polite ending, which is E for verbs in AR and A for the others. */
const BEFORE_E = [
  [/c$/, 'qu'],
  [/g$/, 'gu'],
  [/z$/, 'c'],
] as const;
const BEFORE_A = [
  [/c$/, 'zc'],
  [/c$/, 'z'],
  [/g$/, 'j'],
  [/gu$/, 'g'],
] as const;

const words = new Set(readFileSync(0, 'utf8').split(/\s+/));
const frequent = new Set(readFileSync(new URL('frequencies.txt', import.meta.url), 'utf8').split(/\s+/));

const spellings = (stem: string, changes: readonly (readonly [RegExp, string])[]): string[] => [
  ...new Set([stem, ...changes.map(([from, to]) => stem.replace(from, to))]),
];

const withOne = (form: string, persons: string[]): string[] =>
  [...persons, ...OBJECTS, ...INDIRECT].map((pronoun) => form + pronoun);

/** SE also stands for LE before an object, whoever is spoken to. */
const withTwo = (form: string, persons: string[]): string[] =>
  [...persons, 'se'].flatMap((person) => OBJECTS.map((object) => form + person + object));

const withAny = (form: string, persons: string[]): string[] => [...withOne(form, persons), ...withTwo(form, persons)];

const isInfinitive = (word: string): boolean =>
  /[aeií]r$/.test(word) && words.has(`${word}emos`.replace('ír', 'ir')) && words.has(`${word.slice(0, -1)}d`);

function gerundsOf(verb: string): string[] {
  const stem = verb.slice(0, -2);
  if (verb.endsWith('ar')) return [`${stem}ando`];
  const stems = spellings(stem, [
    [/e([^aeiou]*u?)$/, 'i$1'],
    [/o([^aeiou]+)$/, 'u$1'],
  ]);
  return stems.flatMap((each) => [`${each}iendo`, `${each}yendo`, `${each}endo`]).filter((form) => words.has(form));
}

function commandsOf(verb: string): string[] {
  const stem = verb.slice(0, -2);
  const [familiar, polite, respelt] = verb.endsWith('ar') ? ['a', 'e', BEFORE_E] : ['e', 'a', BEFORE_A];
  const stems = spellings(stem, VOWEL_CHANGES);
  const politeStems = stems.flatMap((each) => spellings(each, respelt));
  const listed = (all: string[], ending: string): string[] =>
    all.map((each) => each + ending).filter((form) => words.has(form) && words.has(`${form}n`));
  return [
    // The infinitive without its R is the command to VOS.
    ...[verb.slice(0, -1), ...listed(stems, familiar)].flatMap((form) => withAny(form, FAMILIAR)),
    ...listed(politeStems, polite).flatMap((form) => [...withAny(form, POLITE), ...withOne(`${form}n`, POLITE)]),
    ...withOne(`${verb.slice(0, -1)}d`, ['me', 'nos']),
    `${verb.slice(0, -1)}os`,
    ...politeStems
      .map((each) => `${each}${polite}mos`)
      .filter((form) => words.has(form))
      .flatMap((form) => [...withOne(form, []), `${form.slice(0, -1)}nos`]),
  ];
}

// These have a future of their own, such as TENDREMOS, so their infinitives are not known by it.
const IRREGULAR_VERB = /^(?:\p{L}*(?:tener|poner|venir|hacer|decir|salir|valer)|poder|querer|saber|haber|caber|ir)$/u;

const verbs = [...words].filter((word) => isInfinitive(word) || IRREGULAR_VERB.test(word));
const attached = [
  // Every verb takes one pronoun. Only those in common use get two, and commands, which would double the list.
  ...verbs.flatMap((verb) =>
    [verb, ...gerundsOf(verb)].flatMap((form) => (frequent.has(verb) ? withAny : withOne)(form, EVERYONE)),
  ),
  ...verbs.filter((verb) => frequent.has(verb) && verb.length > 3).flatMap(commandsOf),
  ...IRREGULAR_FAMILIAR.flatMap((form) => withAny(form, FAMILIAR)),
  ...IRREGULAR_POLITE.flatMap((form) => [form, `${form}n`]).flatMap((form) => withAny(form, POLITE)),
];
process.stdout.write([...new Set([...words, ...attached])].join('\n'));
