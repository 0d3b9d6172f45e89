import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { runToEnd } from '../../../src/engine/search.ts';
import { ENGLISH_WORDS } from '../../../src/engine/word-golf/dictionary/english.ts';
import { Lexicon } from '../../../src/engine/word-golf/dictionary/lexicon.ts';
import { teeOff } from '../../../src/engine/word-golf/rules.ts';
import { Solver } from '../../../src/engine/word-golf/solver.ts';
import { plainCapitals } from '../../../src/engine/word-golf/spelling.ts';
import { RuleError, wordGolf } from '../../../src/headless.ts';
import { readDescription } from '../../../tools/words/language/description.ts';
import { readText } from '../../../tools/words/language/lists.ts';
import { readOwnLists } from '../../../tools/words/language/select.ts';
import { checkPractice, checkTapIns } from '../../../tools/words/language/trial.ts';
import { matcher } from '../../../tools/words/matcher.ts';
import { PACK_CODES, packScript, readPack } from '../../../tools/words/packing/files.ts';
import { faultsOf } from '../../support/audit/word-golf-hole.ts';
import { plainSearch } from '../../support/word-golf-referee.ts';

const [spanish, french] = ['es', 'fr'].map((code) => wordGolf.withWords(readPack(code)));
const refusedOf = (rules, text, list) => text.split(/\s+/).filter((word) => !rules.isWord(word, list));
const takenOf = (rules, text, list) => text.split(/\s+/).filter((word) => rules.isWord(word, list));

for (const code of PACK_CODES) {
  describe(`the pack ${code}`, () => {
    const folder = fileURLToPath(new URL(`../../../tools/words/${code}`, import.meta.url));
    const pack = readPack(code);
    const lexicon = new Lexicon(pack);
    const { language } = pack;

    test('accepts 98%, by frequency, of the 20,000 commonest words that are not known as names', (t) => {
      const lines = [...readText(`${folder}/frequencies.txt`).matchAll(/^([^#\s]+) (\d+)$/gm)];
      assert.equal(lines.length, 20_000);
      const words = lines.filter(([, word]) => word === word.toLowerCase());
      const total = (some) => some.reduce((sum, [, , count]) => sum + Number(count), 0);
      const share =
        total(words.filter(([, word]) => lexicon.has(plainCapitals(word, language), 'accepted'))) / total(words);
      t.diagnostic(`${(100 * share).toFixed(1)}%`);
      assert.ok(share >= 0.98, `${share}`);
    });

    test('is what its description, notice and own lists say', () => {
      const own = readOwnLists(folder, language);
      const listed = (list) => [...language.alphabet].flatMap((letter) => lexicon.wordsFrom(letter, list));
      assert.deepEqual(language, readDescription(`${folder}/language.json`));
      assert.equal(pack.notice, readText(`${folder}/NOTICE.txt`));
      assert.deepEqual(listed('course').filter(matcher([...own['course/unfit'], ...own['course/unfamiliar']])), []);
      assert.deepEqual(listed('everyday').filter(matcher(own.withheld)), []);
      assert.deepEqual(
        own.supplement.filter((word) => !lexicon.has(word, 'accepted')),
        [],
      );
      assert.deepEqual(
        own.refused.filter((word) => lexicon.has(word, 'accepted')),
        [],
      );
    });

    test('has a practice that holes out in everyday words, and a tap-in for each hole letter', () => {
      assert.doesNotThrow(() => checkPractice(lexicon));
      assert.doesNotThrow(() => checkTapIns(lexicon));
    });

    test('is at most 300 kB gzipped, in ASCII, with its licences', () => {
      const script = packScript(pack);
      assert.ok(gzipSync(script).length <= 300_000);
      assert.match(script, /^[ -~]+\n$/);
      assert.match(script, /Mozilla Public License.*Attribution-ShareAlike/);
    });
  });
}

test("English's practice and tap-ins pass the same checks", () => {
  assert.doesNotThrow(() => checkPractice(ENGLISH_WORDS));
  assert.doesNotThrow(() => checkTapIns(ENGLISH_WORDS));
});

test('Ñ is a letter in Spanish alone, however it is typed, and other accents fold', () => {
  const typed = ['año', 'an\u0303o', 'AÑO', 'pingüino', 'canción', 'cœur', 'Œuf', 'garçon'];
  const spelt = (code) => typed.map((word) => plainCapitals(word, readPack(code).language)).join(' ');
  assert.equal(spelt('es'), 'AÑO AÑO AÑO PINGUINO CANCION COEUR OEUF GARCON');
  assert.equal(spelt('fr'), 'ANO ANO ANO PINGUINO CANCION COEUR OEUF GARCON');
  assert.equal(spelt('en'), spelt('fr'));
  assert.deepEqual(takenOf(spanish, 'año ano', 'everyday'), ['año']);
  assert.deepEqual(takenOf(spanish, 'señor senor ñandú nandu'), ['señor', 'ñandú']);
});

test('a language may fold a letter in its own way', () => {
  const german = { ...ENGLISH_WORDS.language, folds: { Ä: 'AE', Ö: 'OE', Ü: 'UE' } };
  assert.equal(plainCapitals('Größe a\u0308 café', german), 'GROESSE AE CAFE');
});

test('plurals, conjugations and attached pronouns are accepted, and names and abbreviations are not', () => {
  const pronouns =
    'dímelo cuéntamelo siéntate siéntense vámonos hazlo comprándoselas devolvérselo durmiéndose oírlo díganle contame';
  assert.deepEqual(refusedOf(spanish, `lápices hubiéramos anduviste cupieron kilos whisky ${pronouns}`), []);
  assert.deepEqual(takenOf(spanish, 'madrid onu km etc sra mujerlo blandolo the'), []);
  assert.deepEqual(refusedOf(french, 'chevaux œufs eussions acquerront prîtes naïves aiguë mangeâmes'), []);
  assert.deepEqual(takenOf(french, 'toulouse sncf km kcal etc qu jusqu http with'), []);
});

test('what a newspaper would not print can be played, and is never shown', () => {
  for (const [rules, unfit] of [
    [spanish, 'mierda puta joder coño cabrón pendejo verga culo polla idiota asesino violación suicidio cocaína'],
    [french, 'merde putain pute salope connard bite cul enculé nègre baiser meurtre viol suicide cocaïne'],
  ]) {
    assert.deepEqual(refusedOf(rules, unfit), []);
    assert.deepEqual(takenOf(rules, unfit, 'everyday'), []);
  }
});

const NEVER_SHOWN = {
  'a religion, its followers or its clergy': {
    es: `islam islámica musulmanes judíos católico cristianas budista hindú ateo obispo sacerdote monjas mezquita
      iglesia dios`,
    fr: `islam islamiques musulmanes juifs catholique chrétiennes bouddhisme athée évêque prêtres imam rabbin
      mosquée église dieu`,
  },
  'a nationality': {
    es: `español mexicanas venezolanos marroquí chinos israelí palestinos rusa catalanes africanos`,
    fr: `français algériennes marocains chinois israélien palestiniens russe italiens bretons africains`,
  },
  'a people or a race': {
    es: `árabe árabes gitanos indígenas mapuche latinos negro blancos raza etnia minoría tribu`,
    fr: `arabe kabyle kurdes autochtones métis noir noires blancs race ethnie minorité tribu`,
  },
  migrants: {
    es: `inmigrante inmigrantes migrantes refugiados extranjeros clandestino asilo`,
    fr: `immigrés immigrants migrants réfugiés étrangers clandestin asile`,
  },
  'a sexual orientation': {
    es: `gay homosexual lesbianas heterosexual`,
    fr: `gay homosexuel lesbiennes hétéro`,
  },
  'a disability or an illness': {
    es: `discapacidad ciego ceguera sordos autismo parálisis enfermos psiquiátrico`,
    fr: `handicap aveugle muette sourds autisme paralysie malades psychiatrique`,
  },
  'violence or hatred': {
    es: `odio víctimas violencia terror misiles`,
    fr: `haine victimes violence terreur missiles`,
  },
  'an insult, slang or a scrap': {
    es: `cerdos ratas hipócrita chaval pu ch qui pol`,
    fr: `porcs singes hypocrite relou mecs ouf tain leu`,
  },
};

for (const [kind, { es, fr }] of Object.entries(NEVER_SHOWN)) {
  test(`a word for ${kind} can be played, and is never shown`, () => {
    assert.deepEqual([...refusedOf(spanish, es), ...refusedOf(french, fr)], []);
    assert.deepEqual([...takenOf(spanish, es, 'everyday'), ...takenOf(french, fr, 'everyday')], []);
  });
}

test('a withheld stem takes in no harmless word that starts alike', () => {
  assert.deepEqual(refusedOf(spanish, 'curación templado papel razón suerte monopolio', 'everyday'), []);
  assert.deepEqual(refusedOf(french, 'angle protester prix racine franchir tribunal', 'everyday'), []);
});

test('the French greens that rest on ITALIEN can be holed from every slot in everyday words', () => {
  const lexicon = new Lexicon(readPack('fr'));
  for (const seed of ['2026-07-25', '2031-05-20']) {
    const { wind, holes } = french.course({ seed });
    for (const hole of holes) assert.deepEqual(faultsOf(teeOff(hole, wind, lexicon), hole.par), []);
  }
});

const ORDINARY = {
  animals: {
    es: `pingüino pingüinos tucán tucanes koala koalas ñu ñus lémur guepardo capibara dálmata jirafa`,
    fr: `pingouin toucan koala gnou gnous capybara capybaras girafe`,
  },
  food: {
    es: `champiñón champiñones calabacín calabacines kiwi kiwis ñoquis palta arepa arepas milanesa ceviche
      brócoli ejotes`,
    fr: `champignon courgettes kiwi gnocchis butternut millefeuille wraps bruschetta`,
  },
  'the home and clothes': {
    es: `trapeador lapicera lavarropas posavasos jeans anorak cúter puzles plastilina`,
    fr: `serpillière doudoune teeshirt teeshirts cutter`,
  },
  'sport and technology': {
    es: `básquet pádel judo córner kayak patineta tablet emojis videollamada chequeamos`,
    fr: `padel judo kayak visio émojis bluetooth`,
  },
};

for (const [topic, { es, fr }] of Object.entries(ORDINARY)) {
  test(`ordinary words for ${topic} are accepted`, () => {
    assert.deepEqual([...refusedOf(spanish, es), ...refusedOf(french, fr)], []);
  });
}

test('a hole may have Ñ in any place, and N does not stand in for it', () => {
  const hole = {
    tee: 'ñ',
    green: { from: 7, to: 9, letter: 'O' },
    cup: { slot: 11, letter: 'O' },
    dogleg: { from: 4, to: 6, required: 'Ñ' },
  };
  assert.equal(spanish.replay(hole, 'calm', ['ñandú', 'uña']).letter, 'A');
  const refusal = (code) => (error) => error instanceof RuleError && error.code === code;
  assert.throws(() => spanish.replay(hole, 'calm', ['ñandú', 'una']), refusal('dogleg'));
  assert.throws(() => spanish.replay(hole, 'calm', ['nada']), refusal('wrong-start'));
  assert.throws(() => french.replay(hole, 'calm', []), /Use one letter from A to Z\./);
  assert.throws(() => spanish.replay({ ...hole, tee: 'Ç' }, 'calm', []), /from A to Z or Ñ\./);
});

test('the solver takes as few strokes as a plain search where Ñ decides the hole', () => {
  const lexicon = new Lexicon(readPack('es'));
  const plain = { tee: 'M', green: { from: 9, to: 11, letter: 'O' }, cup: { slot: 14, letter: 'A' } };
  for (const more of [
    { dogleg: { from: 2, to: 4, required: 'Ñ' } },
    { dogleg: { from: 1, to: 7, banned: 'N' }, break: { slot: 12, letter: 'Ñ' } },
    { water: { from: 3, to: 7 }, dogleg: { from: 1, to: 2, required: 'Ñ' } },
  ]) {
    const tee = teeOff({ ...plain, ...more }, 'swirling', lexicon);
    assert.equal(runToEnd(new Solver(tee, { list: 'everyday' }).fewestStrokes()), plainSearch(tee, 'everyday'));
  }
});

test('the headless calls name their language, and one never answers for another', () => {
  const all = [wordGolf, spanish, french];
  const seed = '2027-04-09';
  assert.deepEqual(
    all.map(({ language }) => language),
    ['en', 'es', 'fr'],
  );
  assert.equal(new Set(all.map((rules) => JSON.stringify(rules.course({ seed, language: rules.language })))).size, 3);
  for (const options of [{ language: 'es' }, { words: 'es' }, { words: readPack('es') }]) {
    assert.throws(() => wordGolf.course({ seed, ...options }), { name: 'TypeError', message: /withWords/ });
  }
  for (const pack of ['es', null, {}, { ...readPack('es'), format: 99 }]) {
    assert.throws(() => wordGolf.withWords(pack), { name: 'TypeError', message: /^pack: / });
  }
});

test('a themed hole is laid, replayed and reviewed in its own language', () => {
  const hole = spanish.holeFrom(['España', 'año', 'otoño']);
  assert.deepEqual(hole.route, ['ESPAÑA', 'AÑO', 'OTOÑO']);
  assert.equal(spanish.replay(hole, 'calm', hole.route).lie, 'holed');
  const route = spanish.solve(hole, 'calm');
  assert.ok(
    spanish.review(hole, 'calm', route).every(({ word, lost }) => lost === 0 && spanish.isWord(word, 'everyday')),
  );
});
