/** What became of text from outside: a typed value, or a message that says what is wrong and what would be right. */
export type Reading<Value> = { value: Value; problem?: undefined } | { value?: undefined; problem: string };

/** The most characters that a site's own `deal` or `course` may have. */
export const OWN_PUZZLE_LIMIT = 20_000;

const WRAPPING = /[\s\u200b‘’‚“”„«»″′]/;

/** Drops the spaces and curly quotes that an editor leaves around a value. */
export function unwrap(text: string): string {
  let from = 0;
  let to = text.length;
  while (from < to && WRAPPING.test(text[from])) from++;
  while (to > from && WRAPPING.test(text[to - 1])) to--;
  return text.slice(from, to);
}

/** A value as a message shows it: in quotes, and cut short. */
export function quote(text: string): string {
  return `"${text.length > 60 ? `${text.slice(0, 60)}…` : text}"`;
}

/** Reads one of a few keywords, in any case. */
export function readChoice<Choice extends string>(text: string, choices: readonly Choice[]): Reading<Choice> {
  const wanted = unwrap(text).toLowerCase();
  const value = choices.find((choice) => choice === wanted);
  if (value) return { value };
  return { problem: `${quote(text)} is not known. Use ${choices.slice(0, -1).join(', ')} or ${choices.at(-1)}.` };
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
