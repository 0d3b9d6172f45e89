import type { Search } from '../../search.js';
import type { WordLanguage } from '../language.js';
import { readFrontCoded } from './front-coding.js';
import type { WordPack } from './pack.js';
import { type RareWords, wordsOfPiece } from './rare-code.js';
import { pieceReader } from './unpack-rare.js';
import { type GroupsByLength, addToGroups } from './word-groups.js';

/** What a player may type, and the part of it that the game may show. */
export type Vocabulary = 'accepted' | 'everyday';

/**
 * Courses and par are built on the frozen `course` list. `everyday` is that list less the words withheld since, and
 * `familiar` is its two commonest rarities: all that a course may force on a player.
 */
export type WordList = Vocabulary | 'course' | 'familiar';

const UNFAMILIAR = 2;
const RARE = 3;

/** A run of the accepted words of one initial, short enough to unpack at one go. */
interface Piece {
  /** It has the words that sort from here up to the start of the next. */
  start: string;
  /** Unpacks them, the first time. */
  words(): readonly string[];
}

/** The words of one language. It unpacks and groups those of an initial when they are first asked for. */
export class Lexicon {
  readonly language: WordLanguage;
  readonly #pack: WordPack;
  readonly #withheld: Set<string>;
  readonly #lists = new Map<string, readonly string[]>();
  readonly #groups = new Map<string, GroupsByLength>();
  readonly #findRare: () => RareWords | undefined;
  #pieces: Piece[] | undefined;

  /** `findRare` is for a pack whose rare words come apart from it, and is asked until it has them. */
  constructor(pack: WordPack, findRare = (): RareWords | undefined => pack.rare) {
    this.language = pack.language;
    this.#pack = pack;
    this.#withheld = new Set(pack.withheld);
    this.#findRare = findRare;
  }

  /** Until this is true, asking for the accepted list, or whether it has a word that is no course word, throws. */
  get hasRareWords(): boolean {
    return this.#allPieces() !== undefined;
  }

  has(word: string, list: Vocabulary | 'course'): boolean {
    if (this.rarityOf(word) < RARE) return list !== 'everyday' || !this.#withheld.has(word);
    if (list !== 'accepted') return false;
    const piece = this.#piecesFrom(word.charAt(0)).findLast(({ start }) => start <= word);
    return piece !== undefined && indexIn(piece.words(), word) >= 0;
  }

  /** 0 for the commonest course words, 1 and 2 for the less common, and 3 for anything else. Frozen with the list. */
  rarityOf(word: string): number {
    const index = indexIn(this.wordsFrom(word.charAt(0), 'course'), word);
    return index < 0 ? RARE : Number(this.#pack.course[word[0]].rarities[index]);
  }

  /** The words of a list that start with a letter, sorted. */
  wordsFrom(letter: string, list: WordList): readonly string[] {
    if (!Object.hasOwn(this.#pack.course, letter)) return [];
    const words = this.#lists.get(letter + list) ?? this.#makeList(letter, list);
    this.#lists.set(letter + list, words);
    return words;
  }

  /** The same words, grouped for the solver. It pauses around each unpacking. */
  *groupsFrom(letter: string, list: WordList): Search<GroupsByLength> {
    const known = this.#groups.get(letter + list);
    if (known) return known;
    const runs = list === 'accepted' ? this.#piecesFrom(letter) : [{ words: () => this.wordsFrom(letter, list) }];
    const groups: GroupsByLength = [];
    for (const run of runs) {
      yield;
      addToGroups(groups, run.words(), this.language.alphabet);
    }
    this.#groups.set(letter + list, groups);
    yield;
    return groups;
  }

  #makeList(letter: string, list: WordList): readonly string[] {
    const { course } = this.#pack;
    if (list === 'accepted') return this.#piecesFrom(letter).flatMap((piece) => piece.words());
    if (list === 'course') return readFrontCoded(course[letter].words);
    const words = this.wordsFrom(letter, 'course');
    if (list === 'everyday') return words.filter((word) => !this.#withheld.has(word));
    return words.filter((_, index) => Number(course[letter].rarities[index]) < UNFAMILIAR);
  }

  #allPieces(): Piece[] | undefined {
    const rare = this.#pieces ? undefined : this.#findRare();
    if (!rare) return this.#pieces;
    const starts = Object.keys(rare.pieces);
    const read = pieceReader(rare);
    return (this.#pieces = starts.map((start, index) => {
      let words: string[] | undefined;
      const course = (): string[] => wordsOfPiece(this.wordsFrom(start[0], 'course'), starts, index);
      return { start, words: () => (words ??= read(start, course())) };
    }));
  }

  #piecesFrom(letter: string): Piece[] {
    const pieces = this.#allPieces();
    if (!pieces) throw new Error('The rare words have not come.');
    return pieces.filter(({ start }) => start[0] === letter);
  }
}

/** A word's place among sorted words, or -1. */
function indexIn(words: readonly string[], word: string): number {
  let low = 0;
  for (let high = words.length; low < high;) {
    const middle = (low + high) >> 1;
    if (words[middle] < word) low = middle + 1;
    else high = middle;
  }
  return words[low] === word ? low : -1;
}
