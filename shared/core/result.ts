export const REFUSAL_CODES = [
  'malformed-request',
  'unknown-call',
  'not-found',
  'stale-move',
  'stale-window',
  'challenge-changed',
  'illegal-move',
  'not-your-turn',
  'game-over',
  'game-in-progress',
  'game-not-finished',
  'game-unreadable',
  'nothing-to-undo',
  'undo-not-allowed',
  'hint-not-allowed',
  'no-hints-left',
  'no-coach',
  'curtain-down',
  'no-choice-to-make',
  'coach-failed',
  'rival-locked',
  'rival-unbeaten',
  'gauntlet-locked',
  'rank-locked',
  'kit-locked',
  'too-few-coins',
  'last-life',
  'run-deck-full',
  'run-deck-too-small',
  'too-many-talents',
  'prize-gone',
  'not-a-prize',
  'deck-frozen',
  'deck-too-small',
  'card-not-owned',
  'bet-out-of-range',
  'bet-beyond-bank',
  'name-empty',
  'name-too-long',
  'name-taken',
  'player-name-too-long',
  'names-alike',
  'last-profile',
  'disk-full',
  'read-only',
  'database-locked',
  'database-damaged',
  'database-newer',
  'recovering',
  'folder-gone',
  'name-in-use',
  'storage-failed',
  'file-held',
  'save-forbidden',
  'save-failed',
  'desktop-only',
  'open-failed',
  'already-running',
  'busy',
  'backup-failed',
  'backup-unusable',
  'import-too-large',
  'import-too-deep',
  'import-not-utf8',
  'import-not-json',
  'import-cut-off',
  'import-wrong-file',
  'import-newer',
  'import-impossible',
  'host-unreachable',
  'internal-error',
] as const;
export type RefusalCode = (typeof REFUSAL_CODES)[number];

export interface Refusal {
  readonly code: RefusalCode;
  /** Fills the blanks of the message: `path` for storage, `place` and `cause` for bad input. */
  readonly detail?: Readonly<Record<string, string | number>>;
}

export interface Refused {
  readonly ok: false;
  readonly refusal: Refusal;
}

/** Tagged, because IPC drops the fields of a thrown error. */
export type Result<T> = { readonly ok: true; readonly value: T } | Refused;

export function ok<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function refuse(code: RefusalCode, detail?: Refusal['detail']): Refused {
  return { ok: false, refusal: detail ? { code, detail } : { code } };
}

/** A refusal on its way out of a transaction, which only a throw rolls back. */
export class RefusalError extends Error {
  readonly refusal: Refusal;

  constructor(code: RefusalCode, detail?: Refusal['detail']) {
    super(detail ? `${code}: ${JSON.stringify(detail)}` : code);
    this.refusal = refuse(code, detail).refusal;
  }
}

export function unwrap<T>(result: Result<T>): T {
  if (result.ok) return result.value;
  throw new RefusalError(result.refusal.code, result.refusal.detail);
}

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
  'impossible',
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
