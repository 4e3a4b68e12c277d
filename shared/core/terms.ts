/** The variant that every game has, and that a request means when it names none. */
export const CLASSIC = 'classic';

/** `regular` is for stakes. `daily` is for the game that deals the daily challenge, and `duo` is two people at one screen. */
export const MODES = ['regular', 'practice', 'daily', 'duo'] as const;
export type Mode = (typeof MODES)[number];

/** Whether a game of this mode reaches the statistics, the achievements and the coach's accuracy. */
export function counts(mode: Mode): boolean {
  return mode === 'regular' || mode === 'daily';
}

export const LEVELS = ['easy', 'normal', 'hard', 'master'] as const;
export type Level = (typeof LEVELS)[number];

/** The two seats of a table. In a seat's view and in its knowledge, `me` is that seat. */
export const SIDES = ['me', 'them'] as const;
export type Side = (typeof SIDES)[number];

/** For `me`. A push is a tie. */
export const OUTCOMES = ['win', 'loss', 'tie'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const SHARE: Record<Outcome, number> = { win: 1, loss: 0, tie: 0.5 };

export function otherSide(side: Side): Side {
  return side === 'me' ? 'them' : 'me';
}

/** What `seat` calls a side of the table. */
export function seenFrom(seat: Side, side: Side): Side {
  return side === seat ? 'me' : 'them';
}

export function outcomeFor(seat: Side, mine: Outcome): Outcome {
  if (seat === 'me' || mine === 'tie') return mine;
  return mine === 'win' ? 'loss' : 'win';
}

export function outcomeOfLead(lead: number): Outcome {
  if (lead === 0) return 'tie';
  return lead > 0 ? 'win' : 'loss';
}

/** Where the profile that began a game sits. History and the statistics are kept from there. */
export const PROFILE_SEAT: Side = 'me';
