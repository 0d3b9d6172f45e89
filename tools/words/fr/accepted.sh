#!/bin/sh
# Prints the French accepted list: a spelling dictionary in full, but for the symbols of units, which it flags with ||.
set -eu
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
npm install --prefix "$work" --ignore-scripts hunspell-reader@9.7.0 dictionary-fr@3.0.0 >&2
grep -vF '||' "$work/node_modules/dictionary-fr/index.dic" >"$work/fr.dic"
cp "$work/node_modules/dictionary-fr/index.aff" "$work/fr.aff"
"$work/node_modules/.bin/hunspell-reader" words "$work/fr.dic" -o "$work/fr.txt" >&2
grep -v "['’]" "$work/fr.txt"
