import { attackMix, lineupMix } from '@shared/battle/brain';
import { LANES, type Card, type Triple } from '@shared/battle/card';
import { fieldAfter, fieldOutcome, legalAttacks, mapTriple, rowOf, type Field } from '@shared/battle/field';
import { HAND_SIZE } from '@shared/battle/limits';
import type { Attack, BattleKnowledge, SeenClash } from '@shared/battle/model';
import { contest } from '@shared/battle/clash';
import { otherSide, SHARE, SIDES, type Level, type Side } from '@shared/core/terms';

type Cards = Triple<Card>;

/** A lineup of the level's, with the chance that it places it and attacks as it has. */
interface Held {
  readonly cards: Cards;
  readonly chance: number;
}

function handsOf(deck: readonly Card[], size = HAND_SIZE): Card[][] {
  if (size === 0) return [[]];
  return deck.flatMap((card, at) => handsOf(deck.slice(at + 1), size - 1).map((rest) => [card, ...rest]));
}

function lineupsOf(cards: readonly Card[]): Cards[] {
  return cards
    .flatMap((left) => cards.flatMap((center) => cards.map((right): Cards => [left, center, right])))
    .filter((lineup) => new Set(lineup).size === lineup.length);
}

/**
 * What a level keeps against a rival who knows its whole strategy but not its cards or its dice.
 * It asks the level as the app does and plays by the real rules, so it shares no code with the solver.
 */
class BestReply {
  private readonly replies: readonly Cards[];

  constructor(
    private readonly level: Level,
    private readonly effort: number,
    private readonly known: BattleKnowledge,
  ) {
    this.replies = lineupsOf(known.theirDeck);
  }

  share(): number {
    const held = this.placed();
    const field = { me: rowOf(held[0].cards), them: rowOf(this.replies[0]) };
    const [first, second] = SIDES.map((by) => this.shares(field, [], by, held, this.replies));
    const hands = handsOf(this.known.theirDeck);
    const worstOf = (hand: readonly Card[]): number =>
      Math.min(
        ...this.replies.map((cards, at) => (cards.every((card) => hand.includes(card)) ? first[at] + second[at] : 2)),
      );
    return hands.reduce((sum, hand) => sum + worstOf(hand), 0) / (2 * hands.length);
  }

  private placed(): Held[] {
    const { deck } = this.known;
    const hands = handsOf(deck);
    const mixes = hands.flatMap((hand) => lineupMix({ ...this.known, task: 'place', hand }, this.level, this.effort));
    const byLineup = Map.groupBy(mixes, ({ cards }) => cards.join());
    return lineupsOf(deck).flatMap((cards) => {
      const mix = byLineup.get(cards.map(({ id }) => id).join());
      return mix ? [{ cards, chance: mix.reduce((sum, { chance }) => sum + chance, 0) / hands.length }] : [];
    });
  }

  /** Of `field`, only which cards stand is used. */
  private shares(
    field: Field,
    past: readonly SeenClash[],
    by: Side,
    held: readonly Held[],
    replies: readonly Cards[],
  ): number[] {
    const outcome = fieldOutcome(field);
    if (outcome) {
      const share = SHARE[outcome] * held.reduce((sum, { chance }) => sum + chance, 0);
      return replies.map(() => share);
    }
    const attacks = legalAttacks(field, by);
    if (by === 'them' || attacks.length === 1) {
      const options = attacks.map((attack) => this.sharesAfter(field, past, by, attack, held, replies));
      return replies.map((_, at) => Math.min(...options.map((shares) => shares[at])));
    }
    const mixes = held.map(({ cards }) => {
      const lineup = mapTriple(cards, ({ id }) => id);
      return attackMix({ ...this.known, task: 'attack', lineup, clashes: past }, this.level, this.effort);
    });
    const parts = attacks.map((attack) => {
      const attacking = held.flatMap(({ cards, chance }, at) =>
        mixes[at]
          .filter(({ from, to }) => from === attack.from && to === attack.to)
          .map((made) => ({ cards, chance: chance * made.chance })),
      );
      return this.sharesAfter(field, past, by, attack, attacking, replies);
    });
    return replies.map((_, at) => parts.reduce((sum, shares) => sum + shares[at], 0));
  }

  private sharesAfter(
    field: Field,
    past: readonly SeenClash[],
    by: Side,
    { from, to }: Attack,
    held: readonly Held[],
    replies: readonly Cards[],
  ): number[] {
    const [myLane, theirLane] = (by === 'me' ? [from, to] : [to, from]).map((lane) => LANES.indexOf(lane));
    const sums = replies.map(() => 0);
    const byTheirCard = Map.groupBy(replies.keys(), (at) => replies[at][theirLane]);
    for (const [mine, holding] of Map.groupBy(held, ({ cards }) => cards[myLane])) {
      for (const [theirs, places] of byTheirCard) {
        const [attacker, defender] = by === 'me' ? [mine, theirs] : [theirs, mine];
        const wins = contest(attacker, defender, { from, to }).chance;
        const showing = places.map((at) => replies[at]);
        for (const winner of ['attacker', 'defender'] as const) {
          const luck = winner === 'attacker' ? wins : 1 - wins;
          if (luck === 0) continue;
          const clash = { by, from, to, attacker: attacker.id, defender: defender.id, winner };
          const shares = this.shares(fieldAfter(field, clash), [...past, clash], otherSide(by), holding, showing);
          places.forEach((place, at) => (sums[place] += luck * shares[at]));
        }
      }
    }
    return sums;
  }
}

/** The share that a level is sure of with `deck`. For an equilibrium, the two decks' sure shares add up to 1. */
export function sureShare(level: Level, deck: readonly Card[], theirDeck: readonly Card[], effort = 1): number {
  return new BestReply(level, effort, { task: null, deck, theirDeck, hand: [], lineup: null, clashes: [] }).share();
}
