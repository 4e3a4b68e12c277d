/** Prints a Markdown table, so that a result can be pasted into the docs. */
export function printTable(headings: readonly string[], rows: readonly (readonly (string | number)[])[]): void {
  const lines = [headings, ...rows].map((row) => row.map(String));
  const widths = headings.map((_, column) => Math.max(3, ...lines.map((line) => line[column].length)));
  lines.splice(
    1,
    0,
    widths.map((width) => '-'.repeat(width)),
  );
  for (const line of lines) console.log(`| ${line.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`);
  console.log();
}

/** By nearest rank: `percentile(times, 95)`. */
export function percentile(values: readonly number[], percent: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.max(0, Math.ceil((percent / 100) * sorted.length) - 1)];
}

export interface Estimate {
  readonly mean: number;
  /** Half the width of the 95% confidence interval. */
  readonly margin: number;
}

/** For independent samples, and enough of them that their mean is close to normal. */
export function estimateOf(samples: readonly number[]): Estimate {
  const mean = samples.reduce((sum, sample) => sum + sample, 0) / samples.length;
  const variance = samples.reduce((sum, sample) => sum + (sample - mean) ** 2, 0) / (samples.length - 1);
  return { mean, margin: 1.96 * Math.sqrt(variance / samples.length) };
}

export function formatEstimate({ mean, margin }: Estimate, digits = 3): string {
  return `${mean.toFixed(digits)} ± ${margin.toFixed(digits)}`;
}

/** Three significant digits, with the unit. */
export function formatMs(milliseconds: number): string {
  const [value, unit] = milliseconds >= 1000 ? [milliseconds / 1000, 's'] : [milliseconds, 'ms'];
  return `${Number(value.toPrecision(3))} ${unit}`;
}

/** The milliseconds that `work` takes. */
export function timeOf(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}
