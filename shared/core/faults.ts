/** The kinds of fault in a file. The page has words for each. */
export const PROBLEMS = [
  'missing',
  'value',
  'too-long',
  'unknown',
  'duplicate',
  'few-cards',
  'stakes',
  'newer-rules',
  'replay',
  'seconds',
  'slot',
  'totals',
] as const;
export type Problem = (typeof PROBLEMS)[number];

/** Why some data cannot be right. */
export interface Fault {
  /** A path within the data. */
  readonly place: string;
  /** In English, for logs and programs. Players are told the `problem`. */
  readonly cause: string;
  readonly problem: Problem;
  /** Fills the blank in the problem's words. */
  readonly value?: string | number;
}

export function duplicate(place: string, key: string | number): Fault {
  return { place, cause: `${JSON.stringify(key)} is a duplicate`, problem: 'duplicate' };
}
