/**
 * A long computation that can pause. It yields every millisecond or two of work, so that an element can run it in
 * slices and drop it half-way. Several may be under way at once, so none keeps its working state in a module.
 */
export type Search<Answer> = Generator<void, Answer, void>;

export function runToEnd<Answer>(search: Search<Answer>): Answer {
  for (;;) {
    const step = search.next();
    if (step.done) return step.value;
  }
}
