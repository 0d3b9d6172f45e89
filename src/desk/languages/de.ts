import type { DeskTexts } from './en.js';

export const de: DeskTexts = {
  notLoaded: (game) => `${game} ist noch nicht geladen. Wenn das Spiel nicht erscheint, lade die Seite neu.`,
  openAlone: (game) => `${game} auf einer eigenen Seite öffnen`,

  answers: (game) => `${game}: Lösungen`,
  labelled: (label, text) => `${label}: ${text}`,
  hole: (number, par) => `Loch ${number}, Par ${par}`,
  strokes: 'Schläge',
  par: (par) => `Par ${par}.`,
  record: (record) => `Platzrekord: ${record}.`,
  yourRound: 'Deine Runde',
  routes: { themed: 'Weg zum Thema', par: 'Weg zum Par', shortest: 'Am kürzesten' },
  noRoute: 'Hier gibt es keinen Weg mit Alltagswörtern.',

  sand: 'Sand',
  water: 'Wasser',
  landOn: (letter) => `Lande auf ${letter}`,
  bans: (letters) => `Ohne ${letters}`,
  needs: (letter) => `Mit ${letter}`,
  length: (count, tee, cup) => `${count} Felder, von ${tee} bis ${cup}.`,
  square: (number) => `Feld ${number}`,
  squares: (from, to) => `Felder ${from} bis ${to}`,

  winds: {
    calm: ['Windstill', 'mindestens drei Buchstaben haben'],
    headwind: ['Gegenwind', 'mindestens fünf Buchstaben haben'],
    tailwind: ['Rückenwind', 'eine gerade Zahl von Buchstaben haben, mindestens vier'],
    crosswind: ['Seitenwind', 'ohne doppelte Buchstaben auskommen'],
    swirling: ['Wirbel', 'zwischen Vokal und Konsonant wechseln (Y zählt als beides)'],
  },
  windRule: (demand) => `Jedes Wort außer einem Putt muss ${demand}.`,
  words: 'Wörter',
  wordsAreIn: (language) => `Gespielt wird auf ${language}.`,
  namesCount: 'Namen, die zum Thema passen, können zählen.',
  namesDoNotCount: 'Namen zählen nicht.',

  rules: {
    round: [
      'So geht es',
      'Fülle jede Bahn mit einer Wortkette, ein Buchstabe pro Feld, vom ersten Buchstaben bis zu dem unter der Fahne. Die Reihen liest man wie Textzeilen. Ein Wort beginnt auf dem Feld, auf dem das vorige endet, und ist ein Schlag. Die wenigsten Schläge gewinnen.',
    ],
    green: [
      'Das Grün',
      'Ein Wort muss auf einem dick umrandeten Feld enden, mit dem genannten Buchstaben. Putte dann zur Fahne, mit Wörtern ab zwei Buchstaben. Vom Feld neben der Fahne genügt jedes Wort aus zwei Buchstaben mit dem richtigen Ende. Ein Wort darf auch direkt zur Fahne laufen, wenn der genannte Buchstabe auf ein dick umrandetes Feld fällt.',
    ],
    bunker: [
      'Sand',
      'Endet ein Wort auf dem gepunkteten Feld, musst du auch die gestrichelten Felder dahinter füllen. Sonst überspringst du sie.',
    ],
    water: [
      'Wasser',
      'Ein Wort, das in den Wellen endet, kostet einen Strafschlag. Radiere die nassen Buchstaben aus und spiele vom letzten trockenen weiter.',
    ],
    dogleg: [
      'Dogleg',
      'In schraffierten Feldern mit „Ohne“ darf das Genannte nicht stehen. Die mit „Mit“ müssen den Buchstaben enthalten.',
    ],
    break: [
      'Break',
      'Ein Putt, der auf oder über einen kleinen Eckbuchstaben rollt, muss dort diesen Buchstaben haben.',
    ],
    otherRoutes: ['Andere Wege', 'Jede Kette zählt, die die Regeln einhält. Ein Ring zeigt das Ende jedes Worts.'],
    deal: [
      'So geht es',
      'Räume die sieben Spalten ab. Beginne mit der Startkarte. Du darfst die unterste Karte einer Spalte nehmen, wenn sie einen Rang über oder unter der zuletzt genommenen liegt, egal in welcher Farbe. Nummeriere die Karten der Reihe nach.',
    ],
    ends: ['Könige und Asse', 'Auf einen König folgt nichts, auf ein Ass nur eine Zwei.'],
    stock: [
      'Der Talon',
      'Wenn du feststeckst, oder wann immer du willst, nimm die nächste Karte des Talons, von links nach rechts, und spiele von ihr aus weiter. Es zählen die Karten, die in den Spalten übrig bleiben.',
    ],
    oneWay: ['Ein Weg', 'Nimm die Karten in der Reihenfolge der Nummern.'],
  },

  startOn: 'Start',
  stockInOrder: 'Der Talon, der Reihe nach',
  cardsLeft: 'Übrige Karten',
  canBeCleared: 'Dieses Spiel geht auf.',
  bestLeaves: (count) => `Das beste Spiel lässt ${count} ${count === 1 ? 'Karte' : 'Karten'} übrig.`,
};
