export const GAME_KINDS = ['battle', 'blackjack', 'yahtzee'] as const;
export type GameKind = (typeof GAME_KINDS)[number];

/** `regular` is for stakes and counts in the statistics. Only Card Battle has a `daily`. */
export const MODES = ['regular', 'practice', 'daily'] as const;
export type Mode = (typeof MODES)[number];

export const LEVELS = ['easy', 'normal', 'hard', 'master'] as const;
export type Level = (typeof LEVELS)[number];

/** On a table and in a view `me` is the human. In a side's knowledge it is that side. */
export const SIDES = ['me', 'them'] as const;
export type Side = (typeof SIDES)[number];

/** For `me`. A Blackjack push is a tie. */
export const OUTCOMES = ['win', 'loss', 'tie'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const SHARE: Record<Outcome, number> = { win: 1, loss: 0, tie: 0.5 };

export function otherSide(side: Side): Side {
  return side === 'me' ? 'them' : 'me';
}

export function outcomeOfLead(lead: number): Outcome {
  if (lead === 0) return 'tie';
  return lead > 0 ? 'win' : 'loss';
}
