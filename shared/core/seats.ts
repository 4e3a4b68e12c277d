import type { Duo } from './duo';
import type { GameTypes, Occupant, Rules } from './rules';
import { SIDES, type Level, type Side } from './terms';

/** Where the profile that began a game sits. History and the statistics are kept from there. */
export const PROFILE_SEAT: Side = 'me';

export interface SeatedBrain {
  readonly seat: Side;
  readonly level: Level;
}

/** A person, facing a brain of the setup's level or else a second person. */
export function seatsOf({ level, duo }: { readonly level: Level; readonly duo?: Duo }): Record<Side, Occupant> {
  return { me: { type: 'person' }, them: duo ? { type: 'person' } : { type: 'brain', level } };
}

export function brainsAt<G extends GameTypes>(rules: Rules<G>, setup: G['setup']): SeatedBrain[] {
  const seats = rules.seats(setup);
  return SIDES.flatMap((seat) => (seats[seat].type === 'brain' ? [{ seat, level: seats[seat].level }] : []));
}

export function brainToMove<G extends GameTypes>(
  rules: Rules<G>,
  setup: G['setup'],
  table: G['table'],
): SeatedBrain | undefined {
  return brainsAt(rules, setup).find(({ seat }) => seat === rules.toMove(table));
}
