/** Zero for an empty list. */
export function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** How many scores fall in each band. A band takes those up to its limit that no earlier band took. */
export function spread(scores: number[], limits: number[]): number[] {
  const bands = scores.map((score) => limits.findIndex((limit) => score <= limit));
  return limits.map((_, band) => bands.filter((found) => found === band).length);
}
