// A language whose every text is marked, and half as long again as the English. The mark is the Greek alphabet, and
// it goes by Greek's tag so that `Intl` writes no Latin letter either. Any that is left came from no table.
import { ENGLISH } from '../../src/locales/english.ts';

/** For a to z, each about as wide. */
const LETTERS = 'αβςδεξγηιϊκίωπορφτςτυνψχγζ';

function marked(letter) {
  const greek = LETTERS[parseInt(letter, 36) - 10];
  return letter < 'a' ? greek.toUpperCase() : greek;
}

/** The words grow, and so are no easier to wrap than German's. A letter alone, as on a card, stays one letter. */
function madeUp(text) {
  let owed = 0;
  return text.replace(/(\{\w+\})|([a-z]+)|./gi, (piece, blank, word) => {
    if (blank) return blank;
    owed += piece.length / 2;
    if (!word) return piece;
    const added = text.length > 1 ? Math.ceil(owed) : 0;
    owed -= added;
    return (word + word.toLowerCase().repeat(added).slice(0, added)).replace(/./g, marked);
  });
}

const translated = (table) =>
  typeof table === 'string'
    ? madeUp(table)
    : Object.fromEntries(Object.entries(table).map(([key, text]) => [key, translated(text)]));

export const MADE_UP = { lang: 'el', texts: translated(ENGLISH) };

/** The documented call, as a script for a page's head. */
export const adding = (language) =>
  `<script>(globalThis[Symbol.for('golf-games:languages')] ??= []).push(${JSON.stringify(language)})</script>`;
