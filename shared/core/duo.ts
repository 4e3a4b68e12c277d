import type { Outcome, Side } from './terms';

/** The opponent of every game for two, as History files it. */
export const FRIEND = 'friend';

/** Two people at one screen, with their running score. A setup holds it as it stood before that game. */
export interface Duo {
  readonly names: Readonly<Record<Side, string>>;
  readonly wins: Readonly<Record<Side, number>>;
  readonly ties: number;
}

/** As a view has it: `me` is whoever sits in `seat`. */
export interface SeenDuo extends Duo {
  readonly seat: Side;
}

/** For code that serves every game alike. */
export function duoOf(setup: { readonly variant: string; readonly duo?: Duo }): Duo | undefined {
  return setup.duo;
}

export function firstMeeting(names: Duo['names']): Duo {
  return { names, wins: { me: 0, them: 0 }, ties: 0 };
}

export function changingSeats({ names, wins, ties }: Duo): Duo {
  return { names: { me: names.them, them: names.me }, wins: { me: wins.them, them: wins.me }, ties };
}

/** Two who take turns to begin go back to the seats that their names say, as "Player 2" does in any language. */
export function inNumberedSeats(duo: Duo): Duo {
  return duo.names.me.endsWith(' 2') || duo.names.them.endsWith(' 1') ? changingSeats(duo) : duo;
}

export function duoFrom(seat: Side, duo: Duo): SeenDuo {
  return { ...(seat === 'me' ? duo : changingSeats(duo)), seat };
}

/** The running score with a game's outcome, which is for `me`, counted in. */
export function duoAfter(duo: Duo, outcome: Outcome | null): Duo {
  const one = (wanted: Outcome): number => Number(outcome === wanted);
  return {
    ...duo,
    wins: { me: duo.wins.me + one('win'), them: duo.wins.them + one('loss') },
    ties: duo.ties + one('tie'),
  };
}
