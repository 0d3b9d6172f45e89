const VOWELS = [...'AEIOUY'];

/** Shorter words lie so close together that most are one slip from another. */
const SHORTEST_SUSPECT = 7;

/** What a writer may have meant, who slipped once inside the word. Its two ends are where real words differ. */
function* corrections(word: string): Generator<string> {
  for (let at = 2; at < word.length - 1; at++) {
    const [before, letter, after] = [word.slice(0, at), word[at], word.slice(at + 1)];
    yield before + letter + letter + after;
    yield before + after[0] + letter + after.slice(1);
    if (VOWELS.includes(letter) || letter === after[0]) yield before + after;
    for (const vowel of VOWELS) {
      yield before + vowel + letter + after;
      if (VOWELS.includes(letter)) yield before + vowel + after;
    }
  }
}

/** Whether a reader would take a word for a misspelling of a known one: by a vowel, a double letter or a swap. */
export function looksMisspelt(word: string, known: ReadonlySet<string>): boolean {
  if (word.length < SHORTEST_SUSPECT) return false;
  for (const meant of corrections(word)) if (meant !== word && known.has(meant)) return true;
  return false;
}
