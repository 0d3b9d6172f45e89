// A reporter that counts for tools/test.ts. It is JavaScript, since Node's test runner loads it without tsx.

/**
 * @typedef {object} Tally
 * @property {number} passed
 * @property {string[]} failures The name and the cause of each.
 */

/**
 * @param {AsyncIterable<import('node:test/reporters').TestEvent>} events
 * @returns {AsyncGenerator<string>}
 */
export default async function* tally(events) {
  /** @type {Tally} */
  const found = { passed: 0, failures: [] };
  for await (const { type, data } of events) {
    if (type === 'test:fail') {
      const { error } = data.details;
      const toldByItsTests = 'failureType' in error && error.failureType === 'subtestsFailed';
      if (!toldByItsTests) found.failures.push(`${data.name}: ${error.cause?.message ?? error.message}`);
    } else if (type === 'test:pass' && data.details.type !== 'suite' && !data.skip) {
      found.passed++;
    }
  }
  yield JSON.stringify(found);
}
