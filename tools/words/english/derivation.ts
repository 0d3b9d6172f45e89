// Whether a word is plainly made from others. These rules only sift what public lists offer: alone, they would invent.

const PREFIXES = 'ANTI CO DE MEGA MID MINI MIS MULTI NON OUT OVER PRE RE SEMI SUB UN UNDER UP'.split(' ');
const SUFFIXES = 'ABLE AL ER FUL IC IER IEST ILY ISH IST IZE LESS LIKE LY SHIP Y'.split(' ');
const INFLECTIONS = ['S', 'ES', 'ED', 'ING'];

/** Words that at the end of another are nearly always a suffix. */
const FALSE_HALVES = /^(ABLE|AGES?|ANTS?|ATE|IONS?)$/;

const SHORTEST_ROOT = 3;

type Roots = ReadonlySet<string>;

/** A root may lose its E, double its last letter or turn Y into I. */
function hasEnding(word: string, endings: string[], roots: Roots): boolean {
  return endings.some((ending) => {
    const stem = word.slice(0, -ending.length);
    if (!word.endsWith(ending) || stem.length < SHORTEST_ROOT) return false;
    return [stem, `${stem}E`, stem.replace(/(.)\1$/, '$1'), stem.replace(/I$/, 'Y')].some((root) => roots.has(root));
  });
}

const hasPrefix = (word: string, roots: Roots): boolean =>
  PREFIXES.some(
    (prefix) =>
      word.startsWith(prefix) && word.length - prefix.length >= SHORTEST_ROOT && roots.has(word.slice(prefix.length)),
  );

function isCompound(word: string, roots: Roots): boolean {
  // A long word that splits off three letters mostly does so by chance, as PENINSULATE does.
  const shortest = word.length > 8 ? SHORTEST_ROOT + 1 : SHORTEST_ROOT;
  for (let cut = shortest; cut <= word.length - shortest; cut++) {
    const second = word.slice(cut);
    if (roots.has(word.slice(0, cut)) && roots.has(second) && !FALSE_HALVES.test(second)) return true;
  }
  return false;
}

/** A root with a prefix or a suffix, or two roots joined. */
export const isMadeFrom = (word: string, roots: Roots): boolean =>
  hasPrefix(word, roots) || hasEnding(word, SUFFIXES, roots) || isCompound(word, roots);

export const isInflectionOf = (word: string, roots: Roots): boolean => hasEnding(word, INFLECTIONS, roots);
