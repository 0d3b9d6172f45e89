const IZE = /(?<=[A-Z]{3}[IY])Z(?=(E[SDR]?|ERS|ING|INGLY|ABLE|ATIONS?|ATIONAL)$)/;

/** Their Z belongs to the root. */
const ROOTS = /(SIZ|PRIZ|SEIZ|MAIZ|BAIZ)(E[SDR]?|ERS|ING|ABLE)$/;

/** These only look as if they were made from SIZE. */
const SUFFIXED = /PHASIZ|THESIZ|TASIZ/;

/** The words, and the British -ise or -yse form of each in -ize or -yze: the public lists have only the commoner ones. */
export const withIseForms = (words: string[]): string[] =>
  words.flatMap((word) =>
    IZE.test(word) && (!ROOTS.test(word) || SUFFIXED.test(word)) ? [word, word.replace(IZE, 'S')] : word,
  );
