const isPublicProperty = (member) =>
  member.kind === 'field' && !member.static && (member.privacy ?? 'public') === 'public';

/** Leaves out the base class that a member came from, which the package does not export. */
const own = (list) => list?.map((item) => ({ ...item, inheritedFrom: undefined }));

/** Describes an element as its script exports it, without the source's internals. */
function publishedModule(element) {
  const { name, description, tagName } = element;
  const path = `dist/${tagName}.js`;
  const declaration = { name, module: path };
  const lists = ['attributes', 'events', 'slots', 'cssParts', 'cssProperties'].map((key) => [key, own(element[key])]);
  return {
    kind: 'javascript-module',
    path,
    declarations: [
      {
        kind: 'class',
        customElement: true,
        name,
        tagName,
        description,
        superclass: { name: 'LitElement', package: 'lit' },
        members: own(element.members.filter(isPublicProperty)),
        ...Object.fromEntries(lists),
      },
    ],
    exports: [
      { kind: 'js', name, declaration },
      { kind: 'custom-element-definition', name: tagName, declaration },
    ],
  };
}

const publicSurface = {
  name: 'public-surface',
  moduleLinkPhase({ moduleDoc }) {
    // The analyzer would let the base class's abstract `result` overwrite the type that each game gives it.
    const base = moduleDoc.declarations.find(({ name }) => name === 'GameElement');
    if (base) base.members = base.members.filter(({ name }) => name !== 'result');
  },
  packageLinkPhase({ customElementsManifest: manifest }) {
    const elements = manifest.modules.flatMap((module) => module.declarations).filter((each) => each.tagName);
    manifest.modules = elements.map(publishedModule);
  },
};

export default {
  globs: [
    'src/elements/shell/game-element.ts',
    'src/elements/solitaire/golf-solitaire.ts',
    'src/elements/word-golf/word-golf.ts',
  ],
  outdir: 'dist',
  litelement: true,
  packagejson: false,
  plugins: [publicSurface],
};
