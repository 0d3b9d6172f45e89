#!/bin/sh
# Prints the Spanish accepted list: three countries' spelling dictionaries in full, with attached pronouns.
set -eu
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
npm install --prefix "$work" --ignore-scripts hunspell-reader@9.7.0 dictionary-es@4.0.0 dictionary-es-ar@2.0.0 dictionary-es-mx@2.0.0 >&2
for name in es es-ar es-mx; do
  "$work/node_modules/.bin/hunspell-reader" words "$work/node_modules/dictionary-$name/index.dic" -o "$work/$name.txt" >&2
done
cat "$work"/*.txt | npx tsx "$(dirname "$0")/pronouns.ts"
