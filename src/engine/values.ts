// The first questions to ask of anything from outside.

/** The most characters of a seed, or of any other plain value. */
export const TEXT_LIMIT = 1000;

/** Any character but the spaces and curly quotes that an editor leaves around a value. */
export const UNWRAPPED = /[^\s\u200b‘’‚“”„«»″′]/u;

/** An empty value counts as one that was left out. */
export function isAbsent(given: unknown): boolean {
  return typeof given === 'string' ? !UNWRAPPED.test(given) : given === undefined || given === null;
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
