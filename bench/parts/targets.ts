import { printTable } from '../report';

export interface Target {
  readonly measure: string;
  readonly figure: string;
  readonly baseline: string;
  readonly target: string;
  /** Left out for a figure that is only reported. */
  readonly isMet?: boolean;
}

/** A miss fails the run. */
export function verdict(isMet: boolean): string {
  if (!isMet) process.exitCode = 1;
  return isMet ? 'yes' : '**no**';
}

export function printTargets(targets: readonly Target[]): void {
  printTable(
    ['Measure', 'Trilane', 'Baseline', 'Target', 'Met'],
    targets.map(({ measure, figure, baseline, target, isMet }) => [
      measure,
      figure,
      baseline,
      target,
      isMet === undefined ? '' : verdict(isMet),
    ]),
  );
}
