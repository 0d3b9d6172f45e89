// The template from which the WordPress plugin is translated, in gettext's form. It is made of the plugin's source.
import { readFileSync } from 'node:fs';

/** A text of ours, and any note before it. PHP and TypeScript write both alike. */
const CALL = /(?:\/\* (translators: .*?) \*\/\n.*?)?\b__\(\s*'((?:[^'\\]|\\.)*)',\s*'golf-games',?\s*\)/g;
const HEADER_FIELD = /^ \* (?:Plugin Name|Description): +(.*)$/gm;

function textsIn(source: string): { text: string; note?: string }[] {
  const calls = [...source.matchAll(CALL)].map(([, note, text]) => ({ note, text: text.replace(/\\(['\\])/g, '$1') }));
  return [...[...source.matchAll(HEADER_FIELD)].map(([, text]) => ({ text })), ...calls];
}

/** `names` are files under wordpress/. */
export function potFile(names: string[], version: string): string {
  const entries = new Map<string, Set<string>>();
  for (const name of names.filter((each) => /(?<!\.d)\.(php|ts)$/.test(each))) {
    for (const { text, note } of textsIn(readFileSync(`wordpress/${name}`, 'utf8'))) {
      const comments = entries.get(text) ?? new Set();
      if (note) comments.add(`#. ${note}`);
      // WordPress finds a script's translations by its name without `.min`.
      comments.add(`#: ${name.endsWith('.ts') ? 'editor.js' : name}`);
      entries.set(text, comments);
    }
  }
  const header = [
    `Project-Id-Version: Golf Games ${version}`,
    'MIME-Version: 1.0',
    'Content-Type: text/plain; charset=UTF-8',
    'Content-Transfer-Encoding: 8bit',
    'X-Domain: golf-games',
  ];
  const blocks = [...entries].map(([text, comments]) => [
    ...[...comments].sort(),
    ...(/%(\d\$)?s/.test(text) ? ['#, php-format'] : []),
    `msgid ${JSON.stringify(text)}`,
    'msgstr ""',
  ]);
  const first = ['msgid ""', 'msgstr ""', ...header.map((line) => JSON.stringify(`${line}\n`))];
  return [first, ...blocks].map((lines) => `${lines.join('\n')}\n`).join('\n');
}
