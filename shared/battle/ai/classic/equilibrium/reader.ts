import { mapTriple } from '../../../rules/field';
import { seenIn, UNSEEN, type Placement, type Step } from '../model/position';
import { bySeat, type Pair, type Seat, type Stage } from '../model/stage';
import { normalised } from '../model/weights';
import type { Belief } from '../reply/rival';
import { mixIn, SURE_MIXES } from './attack-book';
import { reflexAt, reflexKey } from './endings';
import type { Trio } from './indexes';
import { ORDERS, placementOf } from './placing';
import { historyAfter, NO_CLASHES, type Playbook } from './playbook';
import { Roster } from './roster';

/** A playbook, and for each card of the deck that it was written for, that card's place in the asker's deck. */
export interface Edition {
  readonly playbook: Playbook;
  readonly places: readonly number[];
}

/** Reads the playbook of one seat, in real cards. */
export class Reader {
  /** True when no cards are merged, so that the playbook can be played as it stands. */
  readonly exact: boolean;
  private readonly rosters: Pair<Roster>;
  private readonly playbook: Playbook;
  private readonly places: readonly number[];

  constructor(
    private readonly seat: Seat,
    editions: Pair<Edition>,
  ) {
    this.playbook = editions[seat].playbook;
    this.places = editions[seat].places;
    this.exact = editions.every(({ playbook, places }) => playbook.kinds[0].length === places.length);
    this.rosters = bySeat((holder) => {
      const { playbook, places } = editions[holder];
      return new Roster(
        mapTriple(playbook.kinds, (inLane) =>
          inLane.map(({ cards, shares }) => ({ cards: cards.map((card) => places[card]), shares })),
        ),
      );
    });
  }

  /** `options` are the lineups of one hand. Null for a hand of a large deck that the sample left out. */
  lineupMix(options: readonly Placement[]): number[] | null {
    const written = options.map((option) => option.map((place) => this.places.indexOf(place)));
    const hand = [...new Set(written.flat())].sort((a, b) => a - b);
    const first = ORDERS.length * this.playbook.hands.indexOf(hand.join());
    const orders = ORDERS.map((order) => placementOf(hand, order).join());
    return first < 0 ? null : written.map((option) => this.playbook.lineups[first + orders.indexOf(option.join())]);
  }

  /** Gives the mix of any placement at one of the seat's turns. */
  mixesAt(steps: readonly Step[], stage: Stage): (placement: Placement) => readonly number[] {
    const { rosters, playbook, seat } = this;
    let history = NO_CLASHES;
    for (const { stage: before, move, cards, winner } of steps) {
      const kinds = bySeat((holder) => rosters[holder].kindOf[move.lanes[holder]][cards[holder]]);
      history = historyAfter(history, before, move, kinds, winner);
    }
    const reflexes = playbook.reflexes.get(reflexKey(stage));
    const sure = SURE_MIXES[stage.moves.length];
    // A reflex does not read the face-down lanes, so any card will do there.
    const seen = (holder: Seat): Trio =>
      rosters[holder].trioOf(mapTriple(seenIn(steps, holder), (card) => Math.max(card, 0)));
    return (placement) => {
      const trio = rosters[seat].trioOf(placement);
      const written = mixIn(playbook.attacks, history, trio, sure.length);
      if (written || !reflexes) return written ?? sure[0];
      const trios = bySeat((holder) => (holder === seat ? trio : seen(holder)));
      return sure[reflexes[reflexAt(stage, rosters, trios)]];
    };
  }

  /** How likely the seat is to place these cards and then attack as in `steps`, if it strays with the chance `stray`. */
  reachAt(steps: readonly Step[], stray: number): (placement: Placement) => number {
    const { range } = this.playbook;
    const turns = steps.flatMap(({ stage, move }, depth) =>
      stage.mover === this.seat
        ? [{ made: stage.moves.indexOf(move), mixOf: this.mixesAt(steps.slice(0, depth), stage) }]
        : [],
    );
    return (placement) => {
      let reach = (1 - stray) * range[this.rosters[this.seat].trioOf(placement)] + stray / range.length;
      for (let turn = 0; turn < turns.length && reach > 0; turn++) {
        const mix = turns[turn].mixOf(placement);
        reach *= (1 - stray) * mix[turns[turn].made] + stray / mix.length;
      }
      return reach;
    };
  }

  /** What the other seat can tell about this one's cards. Empty only if it never strays and would not have played so. */
  beliefAt(steps: readonly Step[], stray: number): Belief {
    const reachOf = this.reachAt(steps, stray);
    const placements = this.examplesOf(seenIn(steps, this.seat)).filter((placement) => reachOf(placement) > 0);
    return { placements, chances: normalised(placements.map(reachOf)) };
  }

  /** One placement for each trio that fits what has been seen. The members of a kind take turns to stand for it. */
  private examplesOf(seen: Placement): Placement[] {
    const { kinds } = this.rosters[this.seat];
    return [0, 1, 2].reduce(
      (placements, lane) =>
        seen[lane] !== UNSEEN
          ? placements
          : placements.flatMap((placement, turn) =>
              kinds[lane].flatMap(({ cards }) => {
                const free = cards.filter((card) => !placement.includes(card));
                return free.length > 0 ? [placement.with(lane, free[turn % free.length]) as unknown as Placement] : [];
              }),
            ),
      [seen],
    );
  }
}
