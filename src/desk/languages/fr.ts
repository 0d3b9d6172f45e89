import type { DeskTexts } from './en.js';

export const fr: DeskTexts = {
  notLoaded: (game) => `${game} n’est pas encore chargé. Si le jeu n’apparaît pas, rechargez la page.`,
  openAlone: (game) => `Ouvrir ${game} sur sa propre page`,

  answers: (game) => `${game}\u00a0: solutions`,
  labelled: (label, text) => `${label}\u00a0: ${text}`,
  hole: (number, par) => `Trou ${number}, par ${par}`,
  strokes: 'Coups',
  par: (par) => `Par ${par}.`,
  record: (record) => `Record du parcours\u00a0: ${record}.`,
  yourRound: 'Votre score',
  routes: { themed: 'Chemin du thème', par: 'Chemin dans le par', shortest: 'Le plus court' },
  noRoute: 'Ce trou ne se finit pas en mots courants.',

  sand: 'Sable',
  water: 'Eau',
  landOn: (letter) => `Finir par ${letter}`,
  bans: (letters) => `Sans ${letters}`,
  needs: (letter) => `Avec ${letter}`,
  length: (count, tee, cup) => `${count} cases, de ${tee} à ${cup}.`,
  square: (number) => `case ${number}`,
  squares: (from, to) => `cases ${from} à ${to}`,

  winds: {
    calm: ['Vent nul', 'avoir trois lettres ou plus'],
    headwind: ['Vent de face', 'avoir cinq lettres ou plus'],
    tailwind: ['Vent arrière', 'avoir un nombre pair de lettres, quatre ou plus'],
    crosswind: ['Vent de côté', 's’écrire sans répéter de lettre'],
    swirling: ['Tourbillon', 'alterner voyelles et consonnes (Y vaut pour les deux)'],
  },
  windRule: (demand) => `Hormis les putts, tout mot doit ${demand}.`,
  words: 'Les mots',
  wordsAreIn: (language) => `Ils sont en ${language}.`,
  namesCount: 'Les noms propres du thème peuvent compter.',
  namesDoNotCount: 'Les noms propres ne comptent pas.',

  rules: {
    round: [
      'Comment jouer',
      'Remplissez chaque trou d’une chaîne de mots, une lettre par case, de la première lettre à celle du drapeau. Les rangées se lisent comme des lignes de texte. Un mot commence dans la case où finit le précédent, et compte un coup. Le moins de coups l’emporte.',
    ],
    green: [
      'Le green',
      'Un mot doit finir dans une case à bord épais, par la lettre indiquée. Puttez ensuite jusqu’au drapeau, en mots de deux lettres ou plus. Depuis la case voisine du drapeau, tout mot de deux lettres qui finit bien convient. Un mot peut aussi aller droit au drapeau, s’il laisse la lettre indiquée dans une case à bord épais.',
    ],
    bunker: [
      'Sable',
      'Si un mot finit dans la case semée de points, remplissez aussi les cases en tirets qui la suivent. Sinon, sautez-les.',
    ],
    water: [
      'Eau',
      'Un mot qui finit dans les vagues coûte un coup de plus. Gommez les lettres mouillées, et repartez de la dernière lettre au sec.',
    ],
    dogleg: [
      'Dogleg',
      'Dans les cases hachurées marquées «\u00a0Sans\u00a0», on ne doit pas lire ce qui est indiqué. Celles marquées «\u00a0Avec\u00a0» doivent contenir la lettre.',
    ],
    break: ['Pente', 'Un putt qui atteint ou franchit une case marquée d’une petite lettre doit y avoir cette lettre.'],
    otherRoutes: ['Autres chemins', 'Toute chaîne qui suit les règles compte. Un cercle marque la fin de chaque mot.'],
    deal: [
      'Comment jouer',
      'Videz les sept colonnes. Commencez par la carte de départ. Vous pouvez prendre la carte au pied d’une colonne si sa valeur est juste au-dessus ou en dessous de la dernière carte prise, quelle que soit sa couleur. Numérotez les cartes à mesure.',
    ],
    ends: ['Rois et as', 'Rien ne suit un roi, et seul un deux suit un as.'],
    stock: [
      'La pioche',
      'Si vous bloquez, ou quand vous le voulez, prenez la carte suivante de la pioche, de gauche à droite, et repartez de celle-ci. Votre score est le nombre de cartes qui restent dans les colonnes.',
    ],
    oneWay: ['Une solution', 'Prenez les cartes dans l’ordre des numéros.'],
  },

  startOn: 'Départ',
  stockInOrder: 'La pioche, dans l’ordre',
  cardsLeft: 'Cartes restantes',
  canBeCleared: 'Cette donne peut être gagnée.',
  bestLeaves: (count) => `La meilleure partie laisse ${count} ${count === 1 ? 'carte' : 'cartes'}.`,
};
