import { SIDES } from '../../../core/terms';
import { legalMoves, reserveOf, type Field } from '../../rules/field';
import type { FieldMove, SeenField } from '../../rules/model';
import { placeIn, UNSEEN } from '../classic/model/position';
import { bySeat, otherSeat, SEATS, type Pair, type Seat } from '../classic/model/stage';
import {
  berthIn,
  BERTHS,
  CARDS_LEFT,
  FIRST_RESERVE,
  formationOf,
  isBlooded,
  playsIn,
  sourceOf,
  targetOf,
  type Formation,
  type Play,
} from './formation';
import { POSE, POSE_OF_COUNTS, type Encounter, type MatchUp } from './match-up';

/** The move list reads no card but those of the side that moves, and I can see mine. */
export function myMoves(field: SeenField): FieldMove[] {
  return legalMoves(field as Field, 'me');
}

/** Which card is in each berth of both sides, hidden ones included. A search changes it in place from guess to guess. */
export class Deal {
  /** At `seat * BERTHS + berth`: a place in that seat's deck. */
  readonly cards = new Int32Array(2 * BERTHS);
  /** Likewise: the card's own pose, until it wins a clash. */
  private readonly poses = new Int32Array(2 * BERTHS);
  /** Before any move of the search. */
  readonly formations: Pair<Formation>;

  /** A card that the field does not show is `UNSEEN`, until it is supposed. */
  constructor(
    readonly matchUp: MatchUp,
    field: SeenField,
  ) {
    this.formations = bySeat((seat) => {
      const [row, reserve] = [field[SIDES[seat]], reserveOf(field, SIDES[seat])];
      [...row, ...reserve].forEach(({ card, faceUp, called }, berth) => {
        this.cards[seat * BERTHS + berth] = card ? placeIn(matchUp.decks[seat], card.id) : UNSEEN;
        this.poses[seat * BERTHS + berth] =
          (faceUp ? POSE.faceUp : POSE.faceDown) + (called || berth >= FIRST_RESERVE ? POSE.called : 0);
      });
      return formationOf(row, reserve.length);
    });
  }

  /** Puts these cards in a seat's berths. */
  suppose(seat: Seat, cards: readonly number[]): void {
    for (let berth = 0; berth < cards.length; berth++) this.cards[seat * BERTHS + berth] = cards[berth];
  }

  /** In the order of `legalMoves`. */
  playsOf(seat: Seat): readonly Play[] {
    return playsIn(this.matchUp.plays, this.formations[seat], this.formations[otherSeat(seat)]);
  }

  /** Of an attack by the seat whose formation is `own`. */
  chance(by: Seat, own: Formation, foe: Formation, attack: Play): number {
    const attacker = by * BERTHS + berthIn(own, sourceOf(attack));
    const defender = otherSeat(by) * BERTHS + berthIn(foe, targetOf(attack));
    return this.encounter(by, own, foe, attack, attacker, defender).chance(this.cards[attacker], this.cards[defender]);
  }

  /** The same, as it looks to the attacker, who cannot see a face-down card. */
  seemingChance(by: Seat, own: Formation, foe: Formation, attack: Play): number {
    const attacker = by * BERTHS + berthIn(own, sourceOf(attack));
    const defender = otherSeat(by) * BERTHS + berthIn(foe, targetOf(attack));
    const encounter = this.encounter(by, own, foe, attack, attacker, defender);
    return this.isFaceDown(otherSeat(by), foe, targetOf(attack))
      ? encounter.blindChance(this.cards[attacker])
      : encounter.chance(this.cards[attacker], this.cards[defender]);
  }

  /** No card on either side is face down. */
  isOpen(): boolean {
    return SEATS.every((seat) => !this.hides(seat, this.formations[seat]));
  }

  /** Whether any card that the seat has left is face down. */
  hides(seat: Seat, formation: Formation): boolean {
    for (let berth = 0; berth < BERTHS; berth++) {
      if ((formation >> berth) & 1 && this.isFaceDown(seat, formation, berth)) return true;
    }
    return false;
  }

  /** `spot` is a lane, or the berth of a card that waits. */
  private isFaceDown(seat: Seat, formation: Formation, spot: number): boolean {
    const isLane = spot < FIRST_RESERVE;
    if (isLane && isBlooded(formation, spot)) return false;
    return this.poses[seat * BERTHS + (isLane ? berthIn(formation, spot) : spot)] % POSE.called === POSE.faceDown;
  }

  private encounter(
    by: Seat,
    own: Formation,
    foe: Formation,
    attack: Play,
    attacker: number,
    defender: number,
  ): Encounter {
    if (!this.matchUp.readsPoses) return this.matchUp.encounter(by, attack, 0, 0);
    const pose = this.poseOf(own, sourceOf(attack), attacker);
    return this.matchUp.encounter(by, attack, pose, this.poseOf(foe, targetOf(attack), defender));
  }

  private poseOf(formation: Formation, lane: number, at: number): number {
    const pose = this.poses[at];
    const called = pose >= POSE.called ? POSE.called : 0;
    return POSE_OF_COUNTS[formation & CARDS_LEFT] + (isBlooded(formation, lane) ? called + POSE.blooded : pose);
  }
}
