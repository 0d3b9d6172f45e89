import type { DeskTexts } from './en.js';

export const es: DeskTexts = {
  notLoaded: (game) => `${game} aún no se ha cargado. Si no aparece, recarga la página.`,
  openAlone: (game) => `Abrir ${game} en su propia página`,

  answers: (game) => `${game}: soluciones`,
  labelled: (label, text) => `${label}: ${text}`,
  hole: (number, par) => `Hoyo ${number}, par ${par}`,
  strokes: 'Golpes',
  par: (par) => `Par ${par}.`,
  record: (record) => `Récord del campo: ${record}.`,
  yourRound: 'Tu vuelta',
  routes: { themed: 'Ruta temática', par: 'Ruta al par', shortest: 'La más corta' },
  noRoute: 'Este hoyo no se termina con palabras comunes.',

  sand: 'Arena',
  water: 'Agua',
  landOn: (letter) => `Llega con ${letter}`,
  bans: (letters) => `Sin ${letters}`,
  needs: (letter) => `Con ${letter}`,
  length: (count, tee, cup) => `${count} casillas, de la ${tee} a la ${cup}.`,
  square: (number) => `casilla ${number}`,
  squares: (from, to) => `casillas ${from} a ${to}`,

  winds: {
    calm: ['Calma', 'tener tres letras o más'],
    headwind: ['Viento en contra', 'tener cinco letras o más'],
    tailwind: ['Viento a favor', 'tener un número par de letras, cuatro o más'],
    crosswind: ['Viento cruzado', 'escribirse sin repetir ninguna letra'],
    swirling: ['Remolino', 'alternar vocales y consonantes (la Y vale como ambas)'],
  },
  windRule: (demand) => `Salvo los putts, toda palabra debe ${demand}.`,
  words: 'Palabras',
  wordsAreIn: (language) => `Son en ${language}.`,
  namesCount: 'Pueden valer los nombres propios del tema.',
  namesDoNotCount: 'No valen los nombres propios.',

  rules: {
    round: [
      'Cómo jugar',
      'Llena cada hoyo con una cadena de palabras, una letra por casilla, desde la primera letra hasta la de la bandera. Las filas se leen como renglones. Cada palabra empieza en la casilla donde acabó la anterior y cuenta un golpe. Gana quien da menos golpes.',
    ],
    green: [
      'El green',
      'Una palabra debe acabar en una casilla de borde grueso, con la letra indicada. Después sigue hasta la bandera con putts: palabras de dos letras o más. Desde la casilla vecina a la bandera vale cualquier palabra de dos letras que acabe bien. También puedes ir directo a la bandera, si la letra indicada cae en una casilla de borde grueso.',
    ],
    bunker: [
      'Arena',
      'Si una palabra acaba en la casilla punteada, debes llenar también las de trazo discontinuo que la siguen. Si no, sáltalas.',
    ],
    water: [
      'Agua',
      'Una palabra que acaba en las olas cuesta un golpe más. Borra las letras mojadas y sigue desde la última seca.',
    ],
    dogleg: [
      'Dogleg',
      'En las casillas rayadas con «Sin» no puede leerse lo que se indica. Las marcadas con «Con» deben contener esa letra.',
    ],
    break: ['Caída', 'Un putt que alcanza o cruza una casilla con una letra pequeña debe tener ahí esa letra.'],
    otherRoutes: ['Otras rutas', 'Vale toda cadena que cumpla las reglas. Un círculo marca el final de cada palabra.'],
    deal: [
      'Cómo jugar',
      'Vacía las siete columnas. Parte de la carta inicial. Puedes tomar la carta al pie de cualquier columna si su valor está justo por encima o por debajo de la última tomada, sea del palo que sea. Numera las cartas según las tomes.',
    ],
    ends: ['Reyes y ases', 'Tras un rey no va nada, y tras un as solo un dos.'],
    stock: [
      'El mazo',
      'Cuando te atasques, o cuando quieras, toma la siguiente carta del mazo, de izquierda a derecha, y sigue desde ella. Tu resultado son las cartas que quedan en las columnas.',
    ],
    oneWay: ['Una solución', 'Toma las cartas en el orden de los números.'],
  },

  startOn: 'Inicio',
  stockInOrder: 'El mazo, en orden',
  cardsLeft: 'Cartas restantes',
  canBeCleared: 'Esta mano se puede ganar.',
  bestLeaves: (count) => `La mejor partida deja ${count} ${count === 1 ? 'carta' : 'cartas'}.`,
};
