import { bySeat, ME, otherSeat, SEATS, THEM, type Decks, type Pair, type Seat } from './seats';
import { SHARE } from '../../../../core/terms';
import { LANES } from '../../../content/card';
import { inReach } from '../../../effects/table-rules';
import { contest } from '../../../rules/clash';
import type { Attack } from '../../../rules/model';

/** One of the fourteen ways in which two cards can meet. */
export interface Meeting {
  readonly id: number;
  readonly by: Seat;
  readonly attack: Attack;
  /** Each seat's lane, from 0 on the left. */
  readonly lanes: Pair<number>;
}

export const MEETINGS: readonly Meeting[] = SEATS.flatMap((by) =>
  LANES.flatMap((from) => LANES.filter((to) => inReach(from, to)).map((to) => ({ by, attack: { from, to } }))),
).map(({ by, attack }, id) => ({
  id,
  by,
  attack,
  lanes: bySeat((seat) => LANES.indexOf(seat === by ? attack.from : attack.to)),
}));

export interface Move extends Meeting {
  /** The stage that follows, by the seat that wins the clash. */
  readonly after: Pair<Stage>;
}

/** A battle without its cards' values. Lanes are bits of a mask, with the left lane lowest. */
export interface Stage {
  readonly standing: Pair<number>;
  /** The standing cards that are still face down. */
  readonly hidden: Pair<number>;
  readonly mover: Seat;
  readonly cardsLeft: number;
  /** Empty once the battle is over. */
  readonly moves: readonly Move[];
  /** True when nobody has to choose against a face-down card any more, so that plain search is exact. */
  readonly plain: boolean;
  /** The result, once the battle is over. */
  readonly share: number;
}

export const ALL_LANES = 0b111;
const LANES_BY_MASK = Array.from({ length: ALL_LANES + 1 }, (_, mask) => [0, 1, 2].filter((l) => (mask >> l) & 1));

export function lanesIn(mask: number): readonly number[] {
  return LANES_BY_MASK[mask];
}

export function hasLane(mask: number, lane: number): boolean {
  return ((mask >> lane) & 1) === 1;
}

const stages = new Map<string, Stage>();

function finalShare(standing: Pair<number>): number {
  if (standing[THEM] === 0) return SHARE.win;
  return standing[ME] === 0 ? SHARE.loss : SHARE.tie;
}

function stageOf(standing: Pair<number>, hidden: Pair<number>, mover: Seat): Stage {
  const key = `${standing.join()}/${hidden.join()}/${mover}`;
  const known = stages.get(key);
  if (known) return known;

  const moves = MEETINGS.filter(
    ({ by, lanes }) => by === mover && SEATS.every((seat) => hasLane(standing[seat], lanes[seat])),
  ).map(({ id, by, attack, lanes }): Move => {
    const without = (masks: Pair<number>, seat: Seat): number => masks[seat] & ~(1 << lanes[seat]);
    const after = bySeat((winner) =>
      stageOf(
        bySeat((seat) => (seat === winner ? standing[seat] : without(standing, seat))),
        bySeat((seat) => without(hidden, seat)),
        otherSeat(mover),
      ),
    );
    return { id, by, attack, lanes, after };
  });
  const cardsLeft = lanesIn(standing[ME]).length + lanesIn(standing[THEM]).length;
  const guesses = moves.length > 1 && hidden[otherSeat(mover)] !== 0;
  const plain = !guesses && moves.every(({ after }) => after[ME].plain && after[THEM].plain);
  const stage = { standing, hidden, mover, cardsLeft, moves, plain, share: finalShare(standing) };
  stages.set(key, stage);
  return stage;
}

/** By the seat that wins the coin flip. */
export const OPENING_STAGES: Pair<Stage> = bySeat((first) =>
  stageOf([ALL_LANES, ALL_LANES], [ALL_LANES, ALL_LANES], first),
);

/** By meeting: my chance to win the clash, at `mine * theirDeck.length + theirs`. */
export function clashTables([deck, theirDeck]: Decks): Float64Array[] {
  return MEETINGS.map(({ by, attack }) => {
    const table = new Float64Array(deck.length * theirDeck.length);
    let at = 0;
    for (const mine of deck) {
      for (const theirs of theirDeck) {
        table[at++] = by === ME ? contest(mine, theirs, attack).chance : 1 - contest(theirs, mine, attack).chance;
      }
    }
    return table;
  });
}
