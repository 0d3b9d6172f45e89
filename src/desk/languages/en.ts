// What readers see of the desk's own writing: the print-out, and the lines around an embed.

export const en = {
  notLoaded: (game: string) => `${game} has not loaded yet. If it does not appear, reload the page.`,
  openAlone: (game: string) => `Open ${game} on a page of its own`,

  answers: (game: string) => `${game}: answers`,
  labelled: (label: string, text: string) => `${label}: ${text}`,
  hole: (number: number, par: number) => `Hole ${number}, par ${par}`,
  strokes: 'Strokes',
  par: (par: number) => `Par ${par}.`,
  record: (record: number) => `Course record ${record}.`,
  yourRound: 'Your round',
  routes: { themed: 'Themed route', par: 'Par route', shortest: 'Shortest' },
  noRoute: 'No everyday words finish this hole.',

  sand: 'Sand',
  water: 'Water',
  landOn: (letter: string) => `Land on ${letter}`,
  bans: (letters: string) => `No ${letters}`,
  needs: (letter: string) => `Use ${letter}`,
  length: (count: number, tee: string, cup: string) => `${count} squares, from ${tee} to ${cup}.`,
  square: (number: number) => `square ${number}`,
  squares: (from: number, to: number) => `squares ${from} to ${to}`,

  /** Each wind's name, and what ends `windRule`. */
  winds: {
    calm: ['No wind', 'have three letters or more'],
    headwind: ['Headwind', 'have five letters or more'],
    tailwind: ['Tailwind', 'have an even number of letters, four or more'],
    crosswind: ['Crosswind', 'use no letter twice'],
    swirling: ['Swirling', 'alternate vowels and consonants (Y is either)'],
  },
  windRule: (demand: string) => `Every word but a putt must ${demand}.`,
  words: 'Words',
  wordsAreIn: (language: string) => `They are in ${language}.`,
  namesCount: 'Names that fit the theme may count.',
  namesDoNotCount: 'Names do not count.',

  /** Each is a heading and its text. */
  rules: {
    round: [
      'How to play',
      'Fill each hole with a chain of words, a letter to a square, from the first letter to the one under the flag. Rows read on like lines of text. A word starts in the square where the last one ended, and is one stroke. Fewest strokes wins.',
    ],
    green: [
      'The green',
      'One word must end in a thick-edged square, on the letter named. Then putt to the flag, in words of two letters or more. From the square beside the flag, any two-letter word with the right ending will do. A word may instead run straight to the flag, if it leaves the named letter in a thick-edged square.',
    ],
    bunker: [
      'Sand',
      'If a word ends in the dotted square, you must fill any dashed squares after it too. Otherwise skip them.',
    ],
    water: [
      'Water',
      'A word that ends in the waves costs an extra stroke. Rub out the wet letters, and go on from the last dry one.',
    ],
    dogleg: [
      'Dogleg',
      'Hatched squares marked “No” must not spell what follows it. Those marked “Use” must hold that letter.',
    ],
    break: ['Break', 'A putt that rolls onto or over a small corner letter must have that letter there.'],
    otherRoutes: ['Other routes', 'Any chain that keeps the rules counts. A ring marks the end of each word.'],
    deal: [
      'How to play',
      'Clear the seven columns. Begin from the starting card. You may take the card at the foot of any column if it is one rank above or below the last card taken, in any suit. Number the cards as you take them.',
    ],
    ends: ['Kings and aces', 'Nothing may follow a king, and only a two may follow an ace.'],
    stock: [
      'The stock',
      'When you are stuck, or whenever you like, take the next card of the stock, from left to right, and go on from that. Your score is the cards left in the columns.',
    ],
    oneWay: ['One way', 'Take the cards as numbered.'],
  },

  startOn: 'Start on',
  stockInOrder: 'The stock, in order',
  cardsLeft: 'Cards left',
  canBeCleared: 'This deal can be cleared.',
  bestLeaves: (count: number) => `The best game leaves ${count} ${count === 1 ? 'card' : 'cards'}.`,
};

export type DeskTexts = typeof en;
