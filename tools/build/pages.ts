// Assembles the desk and the frame. Each is one file, with the built games and their languages inside it.
import { readFileSync, readdirSync } from 'node:fs';
import { buildSync } from 'esbuild';
import type { OutputChunk, Plugin } from 'rollup';
import { LANGUAGES } from './locales.js';

const SHIPPED = [...LANGUAGES.map((lang) => `locales/${lang}.js`), 'golf-games.classic.js'];
const DESK_STYLES = 'src/desk/styles';

/** A script's tag inside a script would end it, or hide its end. These stand in strings, which read the escape. */
const inline = (code: string, attributes = ''): string =>
  `<script${attributes}>${code.replace(/<(?=\/?script)/gi, '\\x3C')}</script>`;

/** The desk previews with the very scripts that readers get, and hands them to the editor to upload. */
const shipped = (file: string): string => inline(readFileSync(`dist/${file}`, 'utf8'), ` data-file="${file}"`);

interface Page {
  fileName: string;
  template: string;
  /** The files that `parts` reads. */
  sources?: string[];
  parts?: () => Record<string, string>;
}

/** Emits a page in place of the script that was built for it, with each `<!-- part -->` of its template filled in. */
const page = ({ fileName, template, sources = [], parts = () => ({}) }: Page): Plugin => ({
  name: fileName,
  buildStart() {
    for (const file of [template, ...sources, ...SHIPPED.map((name) => `dist/${name}`)]) this.addWatchFile(file);
  },
  generateBundle(_, bundle) {
    const [own] = Object.values(bundle) as OutputChunk[];
    Reflect.deleteProperty(bundle, own.fileName);
    const filled: Record<string, string> = {
      ...parts(),
      scripts: [...SHIPPED.map(shipped), inline(own.code)].join('\n'),
    };
    const source = readFileSync(template, 'utf8').replace(/<!-- (\w+) -->/g, (_, name) => filled[name]);
    this.emitFile({ type: 'asset', fileName, source });
  },
});

function deskParts(): Record<string, string> {
  const { outputFiles } = buildSync({
    entryPoints: [`${DESK_STYLES}/desk.css`],
    bundle: true,
    minify: true,
    write: false,
    target: 'safari16',
  });
  return {
    icon: `<link rel="icon" href="data:image/svg+xml;base64,${readFileSync('demo/flag.svg', 'base64')}" />`,
    styles: `<style>${outputFiles[0].text}</style>`,
  };
}

export const framePage = (): Plugin => page({ fileName: 'embed.html', template: 'src/frame/embed.html' });

export const deskPage = (): Plugin =>
  page({
    fileName: 'desk.html',
    template: 'src/desk/desk.html',
    sources: readdirSync(DESK_STYLES).map((name) => `${DESK_STYLES}/${name}`),
    parts: deskParts,
  });
