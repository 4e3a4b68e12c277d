export interface Series {
  readonly label: string;
  readonly values: readonly number[];
  /** Marks differ in shape as well as in colour. A `column` is in the table only. */
  readonly mark: 'bar' | 'hatched-bar' | 'hollow-bar' | 'dots' | 'diamonds' | 'line' | 'steps' | 'column';
  /** A design token, such as `--good`. */
  readonly colour: string;
  readonly format: (value: number) => string;
}

/** One set of figures, which is drawn as a chart or listed as a table. */
export interface Figure {
  readonly title: string;
  /** `stacked` lays its bars on their side. */
  readonly layout: 'upright' | 'stacked' | 'timeline';
  /** What the labels are. */
  readonly heading: string;
  readonly labels: readonly string[];
  /** Shorter labels for the axis. */
  readonly ticks?: readonly string[];
  readonly series: readonly Series[];
  readonly min?: number;
  readonly max?: number;
}

export const drawnSeries = ({ series }: Figure): Series[] => series.filter(({ mark }) => mark !== 'column');

/** With fewer games than this a chart of them shows only noise, and a number says more. */
export const FEWEST_FOR_A_CHART = 5;
