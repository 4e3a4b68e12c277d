import { outcomeFor, SHARE, type Outcome, type Side } from './terms';

/** What a game's choices and results are valued in. */
export interface Scale {
  readonly unit: 'share' | 'chips';
  /** How far a plain win lies above a plain loss. Grades go by the part of this that a move gives away. */
  readonly span: number;
}

/** The chance of winning, with a tie as half a win. */
export const SHARE_SCALE: Scale = { unit: 'share', span: SHARE.win - SHARE.loss };

export interface RoundResult {
  readonly outcome: Outcome;
  /** On the game's scale. */
  readonly worth: number;
}

/** `mine` is the outcome for `me`. */
export function shareResult(mine: Outcome, seat: Side): RoundResult {
  const outcome = outcomeFor(seat, mine);
  return { outcome, worth: SHARE[outcome] };
}
