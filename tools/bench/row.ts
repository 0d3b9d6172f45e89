/** One line of the benchmark's table. */
export interface Row {
  what: string;
  measured: string;
  /** The same with the CPU slowed, to which no target applies. */
  slowed?: string;
  /** From the same run. */
  baseline: string;
  target: string;
  met: boolean;
}

export const ms = (time: number): string => `${time.toFixed(time < 10 ? 1 : 0)} ms`;
export const mb = (size: number): string => `${size.toFixed(2)} MB`;
