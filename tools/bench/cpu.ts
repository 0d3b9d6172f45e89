/** Runs some work and gives its CPU time in milliseconds, which other programs disturb less than the clock's. */
export function timed<Answer>(work: () => Answer): { answer: Answer; ms: number } {
  const start = process.cpuUsage();
  const answer = work();
  const { user, system } = process.cpuUsage(start);
  return { answer, ms: (user + system) / 1000 };
}
