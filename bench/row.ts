/** One line of the benchmark's table. */
export interface Row {
  what: string;
  measured: string;
  /** From the same run. */
  baseline: string;
  target: string;
  met: boolean;
}
