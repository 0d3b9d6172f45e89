// Writes dist/types/: what the compiler declares, and the little that it cannot.
import { execFileSync } from 'node:child_process';
import { appendFileSync, copyFileSync, rmSync, writeFileSync } from 'node:fs';

const WITH_TAGS = ['golf-solitaire', 'word-golf', 'golf-scorecard'];

rmSync('dist/types', { recursive: true, force: true });
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tools/build/tsconfig.types.json'], {
  stdio: 'inherit',
});

writeFileSync('dist/types/locale.d.ts', 'export {};\n');
writeFileSync(
  'dist/types/word-pack.d.ts',
  "declare const pack: import('./headless.js').WordPack;\nexport default pack;\n",
);

copyFileSync('src/jsx.d.ts', 'dist/types/jsx.d.ts');
for (const entry of WITH_TAGS) appendFileSync(`dist/types/${entry}.d.ts`, "import './jsx.js';\n");
