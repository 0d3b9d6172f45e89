import type { DeskTexts } from './en.js';

export const pt: DeskTexts = {
  notLoaded: (game) => `${game} ainda não carregou. Se o jogo não aparecer, recarregue a página.`,
  openAlone: (game) => `Abrir ${game} numa página própria`,

  answers: (game) => `${game}: soluções`,
  labelled: (label, text) => `${label}: ${text}`,
  hole: (number, par) => `Buraco ${number}, par ${par}`,
  strokes: 'Tacadas',
  par: (par) => `Par ${par}.`,
  record: (record) => `Recorde do campo: ${record}.`,
  yourRound: 'A sua volta',
  routes: { themed: 'Caminho do tema', par: 'Caminho no par', shortest: 'O mais curto' },
  noRoute: 'Este buraco não tem caminho com palavras comuns.',

  sand: 'Areia',
  water: 'Água',
  landOn: (letter) => `Chegue com ${letter}`,
  bans: (letters) => `Sem ${letters}`,
  needs: (letter) => `Com ${letter}`,
  length: (count, tee, cup) => `${count} casas, do ${tee} ao ${cup}.`,
  square: (number) => `casa ${number}`,
  squares: (from, to) => `casas ${from} a ${to}`,

  winds: {
    calm: ['Sem vento', 'ter três letras ou mais'],
    headwind: ['Vento contra', 'ter cinco letras ou mais'],
    tailwind: ['Vento a favor', 'ter um número par de letras, quatro ou mais'],
    crosswind: ['Vento cruzado', 'ser escrita sem repetir letras'],
    swirling: ['Remoinho', 'alternar vogais e consoantes (o Y vale pelas duas)'],
  },
  windRule: (demand) => `Exceto os putts, cada palavra deve ${demand}.`,
  words: 'Palavras',
  wordsAreIn: (language) => `São em ${language}.`,
  namesCount: 'Os nomes próprios do tema podem valer.',
  namesDoNotCount: 'Nomes próprios não valem.',

  rules: {
    round: [
      'Como jogar',
      'Preencha cada buraco com uma cadeia de palavras, uma letra por casa, da primeira letra até a da bandeira. As filas seguem como linhas de texto. Cada palavra começa na casa onde a anterior terminou e conta uma tacada. Ganha quem der menos tacadas.',
    ],
    green: [
      'O green',
      'Uma palavra deve terminar numa casa de borda grossa, com a letra indicada. Depois siga até a bandeira com putts: palavras de duas letras ou mais. Da casa ao lado da bandeira, vale qualquer palavra de duas letras com o final certo. Também pode ir direto à bandeira, se a letra indicada cair numa casa de borda grossa.',
    ],
    bunker: [
      'Areia',
      'Se uma palavra terminar na casa pontilhada, preencha também as casas tracejadas que a seguem. Se não, salte-as.',
    ],
    water: [
      'Água',
      'Uma palavra que termina nas ondas custa mais uma tacada. Apague as letras molhadas e siga da última letra seca.',
    ],
    dogleg: [
      'Dogleg',
      'Nas casas riscadas com “Sem” não se pode ler o que está indicado. As marcadas com “Com” devem conter essa letra.',
    ],
    break: ['Caída', 'Um putt que alcança ou cruza uma casa com uma letra pequena deve ter ali essa letra.'],
    otherRoutes: [
      'Outros caminhos',
      'Vale qualquer cadeia que cumpra as regras. Um círculo marca o fim de cada palavra.',
    ],
    deal: [
      'Como jogar',
      'Limpe as sete colunas. Comece pela carta inicial. Pode tirar a carta do pé de qualquer coluna se o valor for logo acima ou abaixo do da última carta tirada, de qualquer naipe. Numere as cartas à medida que as tira.',
    ],
    ends: ['Reis e ases', 'Nada vem depois de um rei, e só um dois vem depois de um ás.'],
    stock: [
      'O monte',
      'Quando ficar sem saída, ou quando quiser, tire a carta seguinte do monte, da esquerda para a direita, e siga a partir dela. O resultado são as cartas que restam nas colunas.',
    ],
    oneWay: ['Uma solução', 'Tire as cartas pela ordem dos números.'],
  },

  startOn: 'Início',
  stockInOrder: 'O monte, por ordem',
  cardsLeft: 'Cartas restantes',
  canBeCleared: 'Esta partida pode ser ganha.',
  bestLeaves: (count) => `O melhor jogo deixa ${count} ${count === 1 ? 'carta' : 'cartas'}.`,
};
