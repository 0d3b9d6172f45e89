const isPublicProperty = (member) =>
  member.kind === 'field' && !member.static && (member.privacy ?? 'public') === 'public';

/** Leaves out the base class that a member came from, which the package does not export. */
const own = (list) => list?.map((item) => ({ ...item, inheritedFrom: undefined }));

const TAGS_BY_SCRIPT = {
  'dist/golf-solitaire.js': ['golf-solitaire'],
  'dist/word-golf.js': ['word-golf'],
  'dist/golf-scorecard.js': ['golf-scorecard', 'golf-tile'],
};

/** Describes an element as its script exports it, without the source's internals. */
function publishedClass(element) {
  const { name, description, tagName } = element;
  const lists = ['attributes', 'events', 'slots', 'cssParts', 'cssProperties'].map((key) => [key, own(element[key])]);
  return {
    kind: 'class',
    customElement: true,
    name,
    tagName,
    description,
    superclass: { name: 'LitElement', package: 'lit' },
    members: own(element.members.filter(isPublicProperty)),
    ...Object.fromEntries(lists),
  };
}

function publishedModule(path, elements) {
  const exports = elements.flatMap(({ name, tagName }) => [
    { kind: 'js', name, declaration: { name, module: path } },
    { kind: 'custom-element-definition', name: tagName, declaration: { name, module: path } },
  ]);
  return { kind: 'javascript-module', path, declarations: elements.map(publishedClass), exports };
}

const publicSurface = {
  name: 'public-surface',
  moduleLinkPhase({ moduleDoc }) {
    // The analyzer would let the base class's abstract `result` overwrite the type that each game gives it.
    const base = moduleDoc.declarations.find(({ name }) => name === 'GameElement');
    if (base) base.members = base.members.filter(({ name }) => name !== 'result');
  },
  packageLinkPhase({ customElementsManifest: manifest }) {
    const elements = manifest.modules.flatMap((module) => module.declarations);
    manifest.modules = Object.entries(TAGS_BY_SCRIPT).map(([path, tags]) =>
      publishedModule(
        path,
        elements.filter(({ tagName }) => tags.includes(tagName)),
      ),
    );
  },
};

export default {
  globs: [
    'src/elements/shell/game-{attributes,element}.ts',
    'src/elements/solitaire/golf-solitaire.ts',
    'src/elements/word-golf/word-golf.ts',
    'src/elements/scorecard/{scores-element,golf-scorecard,golf-tile}.ts',
  ],
  outdir: 'dist',
  litelement: true,
  packagejson: false,
  plugins: [publicSurface],
};
