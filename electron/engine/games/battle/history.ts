import { LANES, type Card, type Lane } from '@shared/battle/content/card';
import {
  cardIn,
  contestOn,
  fieldAfter,
  mapTriple,
  nextToMove,
  reserveOf,
  slotOf,
  type Field,
} from '@shared/battle/rules/field';
import type { BattleKnowledge, SeenClash, SeenField, Slot } from '@shared/battle/rules/model';
import { otherSide, type Side } from '@shared/core/terms';
import { RequestError } from '../operation';
import { afterCheckedCall, cardFrom, checkAttack, checkGoesOn, fieldUnder, matchUpOf, reservesUnder } from './checks';
import type { AttackRequest } from './requests';

type Decks = Readonly<Record<Side, readonly Card[]>>;
type Entry = AttackRequest['clashes'][number];

function myHand({ rules, lineup, reserves }: AttackRequest, deck: readonly Card[]): Card[] {
  const waiting = reservesUnder(rules, reserves)?.mine ?? [];
  const hand = [
    ...lineup.map((id) => cardFrom(deck, id, 'lineup')),
    ...waiting.map((id, at) => cardFrom(deck, id, `reserves.mine[${at}]`)),
  ];
  if (new Set(hand).size < hand.length)
    throw new RequestError('reserves.mine: a card is listed twice, here or in the lineup.');
  return hand;
}

/** A battle as I have seen it so far. Their face-down cards are never read, so my own stand for them. */
class Retelling {
  field: Field;
  /** Their cards that have been face up. */
  private readonly seen = new Set<Card>();

  constructor(
    private readonly decks: Decks,
    hand: readonly Card[],
    { rules, theirLineup, reserves }: AttackRequest,
    public turn: Side,
  ) {
    const opening = fieldUnder(rules, { me: hand, them: hand }, turn);
    const them = [...opening.them, ...reserveOf(opening, 'them')].map(({ card, faceUp }, berth) => {
      if (!faceUp) return card;
      const waits = berth - LANES.length;
      const [id, place] =
        waits < 0
          ? [theirLineup?.[berth], `theirLineup[${berth}]`]
          : [reserves?.theirs?.[waits], `reserves.theirs[${waits}]`];
      if (!id) throw new RequestError(`${place}: this card has been face up since the coin, so its id is needed.`);
      return this.firstSeen(cardFrom(decks.them, id, place), place);
    });
    this.field = fieldUnder(rules, { me: hand, them }, turn);
  }

  follow(entry: Entry, place: string): void {
    const { by } = entry;
    checkGoesOn(this.field, place);
    if (by !== this.turn)
      throw new RequestError(`${place}.by: turns alternate, and this one belongs to "${this.turn}".`);
    if ('lane' in entry) this.call(by, entry.call, entry.lane, place);
    else this.clash(entry, place);
    this.turn = nextToMove(this.field, by);
  }

  private call(by: Side, id: string | null | undefined, lane: Lane, place: string): void {
    const hidden = by === 'them' ? reserveOf(this.field, by).find(({ faceUp }) => !faceUp) : undefined;
    const card = hidden?.card.id ?? id;
    if (!card && reserveOf(this.field, by).length > 0)
      throw new RequestError(`${place}.call: I can see that card, so its id is needed.`);
    this.field = afterCheckedCall(this.field, by, { card: card ?? '', lane }, place);
  }

  private clash(clash: SeenClash, place: string): void {
    const { by, from, to, winner } = clash;
    checkAttack(this.field, by, clash, place);
    this.show(by, from, clash.attacker, `${place}.attacker`);
    this.show(otherSide(by), to, clash.defender, `${place}.defender`);
    const { attack, defend, chance } = contestOn(this.field, by, clash);
    if (chance === (winner === 'attacker' ? 0 : 1)) {
      throw new RequestError(
        `${place}.winner: the ${winner} cannot win when an attack of ${attack} meets a defence of ${defend}.`,
      );
    }
    this.field = fieldAfter(this.field, clash);
  }

  /** Stands a card in a lane when a clash first shows it, and holds it to that lane afterwards. */
  private show(side: Side, lane: Lane, id: string, place: string): void {
    const card = cardFrom(this.decks[side], id, place);
    const standing = cardIn(this.field[side], lane);
    if (side === 'them' && !standing.faceUp) {
      const shown = { ...standing, card: this.firstSeen(card, place) };
      this.field = { ...this.field, them: mapTriple(this.field.them, (placed, at) => (at === lane ? shown : placed)) };
    } else if (standing.card !== card) {
      throw new RequestError(
        `${place}: the ${lane} lane holds ${JSON.stringify(standing.card.id)}, not ${JSON.stringify(id)}.`,
      );
    }
  }

  private firstSeen(card: Card, place: string): Card {
    if (this.seen.has(card))
      throw new RequestError(`${place}: ${JSON.stringify(card.id)} has already been seen in another lane.`);
    this.seen.add(card);
    return card;
  }
}

function asISeeIt(field: Field): SeenField {
  const hidden = (slot: Slot): Slot => slotOf(slot, false);
  const reserves = field.reserves && { ...field.reserves, them: field.reserves.them.map(hidden) };
  return { ...field, them: mapTriple(field.them, hidden), reserves };
}

/** Refuses moves that the rules could not have produced, or after which it is not my turn. */
export function knowledgeAfter(request: AttackRequest): BattleKnowledge {
  const matchUp = matchUpOf(request);
  const hand = myHand(request, matchUp.deck);
  const battle = new Retelling(
    { me: matchUp.deck, them: matchUp.theirDeck },
    hand,
    request,
    request.clashes[0]?.by ?? 'me',
  );
  request.clashes.forEach((entry, at) => battle.follow(entry, `clashes[${at}]`));
  const { field, turn } = battle;
  checkGoesOn(field, 'clashes');
  if (turn !== 'me') throw new RequestError('clashes: it is not my turn.');
  return {
    ...matchUp,
    task: 'attack',
    hand,
    lineup: mapTriple(field.me, ({ card }) => card.id),
    clashes: request.clashes.flatMap((entry) => ('lane' in entry ? [] : entry)),
    ...(matchUp.terms && { field: asISeeIt(field) }),
  };
}
