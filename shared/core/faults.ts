/** The kinds of fault in a file. The page has words for each. */
export const PROBLEMS = [
  'encoding',
  'syntax',
  'missing',
  'value',
  'too-long',
  'unknown',
  'duplicate',
  'few-cards',
  'stakes',
  'newer-rules',
  'replay',
  'seed',
  'fingerprint',
  'slot',
  'players',
  'daily',
  'puzzle',
  'accuracy',
  'totals',
  'streak',
  'achievement',
] as const;
export type Problem = (typeof PROBLEMS)[number];

/** What a file turns out to be, when it is no exported profile. `history` is our CSV, and `backup` any database of ours. */
export const WRONG_FILES = ['empty', 'picture', 'document', 'archive', 'history', 'backup', 'json', 'other'] as const;
export type WrongFile = (typeof WRONG_FILES)[number];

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
