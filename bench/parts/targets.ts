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
export function printTargets(targets: readonly Target[]): void {
  printTable(
    ['Measure', 'Trilane', 'Baseline', 'Target', 'Met'],
    targets.map(({ measure, figure, baseline, target, isMet }) => {
      const verdict = isMet ? 'yes' : 'NO';
      return [measure, figure, baseline, target, isMet === undefined ? '' : verdict];
    }),
  );
  if (targets.some(({ isMet }) => isMet === false)) process.exitCode = 1;
}
