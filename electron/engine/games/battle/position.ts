import { CARD_TYPES, LANES, type Card, type CardId, type Lane } from '@shared/battle/content/card';
import { inReach, termsOf, type TableRule } from '@shared/battle/effects/table-rules';
import {
  cardIn,
  contestOn,
  fieldAfter,
  fieldAfterCall,
  fieldOutcome,
  isLegalAttack,
  isLegalCall,
  mapTriple,
  nextToMove,
  openingField,
  reserveOf,
  slotOf,
  type Field,
} from '@shared/battle/rules/field';
import type { Attack, BattleKnowledge, Call, SeenClash, SeenField, Slot } from '@shared/battle/rules/model';
import { otherSide, type Side } from '@shared/core/terms';
import { RequestError } from '../operation';
import { cardType, type AttackRequest, type GivenCard } from './requests';

/** `place` names the part of the request, for the error. */
export function cardFrom(deck: readonly Card[], id: CardId, place: string): Card {
  const card = deck.find((each) => each.id === id);
  if (!card) throw new RequestError(`${place}: ${JSON.stringify(id)} is not in that side's deck.`);
  return card;
}

function checkGoesOn(field: Field, place: string): void {
  if (fieldOutcome(field)) throw new RequestError(`${place}: the battle is already over.`);
}

export function checkAttack(field: Field, by: Side, attack: Attack, place: string): void {
  checkGoesOn(field, place);
  if (isLegalAttack(field, by, attack)) return;
  const { from, to } = attack;
  if (!inReach(from, to, field.terms?.rules)) throw new RequestError(`${place}: ${to} is out of reach from ${from}.`);
  const [role, lane] = cardIn(field[by], from).destroyed ? ['attacker', from] : ['defender', to];
  throw new RequestError(`${place}: the ${role} in the ${lane} lane is already destroyed.`);
}

export function afterCheckedCall(field: Field, by: Side, call: Call, place: string): Field {
  checkGoesOn(field, place);
  if (isLegalCall(field, by, call)) return fieldAfterCall(field, by, call);
  if (!field.reserves) throw new RequestError(`${place}: a call needs the rule "reserves".`);
  if (field.reserves[by].length === 0) throw new RequestError(`${place}: the reserve of "${by}" is empty.`);
  if (!cardIn(field[by], call.lane).destroyed) throw new RequestError(`${place}: the ${call.lane} lane is not empty.`);
  throw new RequestError(`${place}.call: ${JSON.stringify(call.card)} is not in the reserve of "${by}".`);
}

export function cardsUnder(rules: readonly TableRule[], cards: readonly GivenCard[], place: string): Card[] {
  return cards.map(({ type: given, ...card }, at) => {
    if (!rules.includes('elements')) return card;
    const { data: type } = cardType.safeParse(given);
    if (type) return { ...card, type };
    throw new RequestError(`${place}[${at}].type: under "elements" a card needs one of ${CARD_TYPES.join(', ')}.`);
  });
}

/** Null without that rule, when they are not read. */
export function reservesUnder<Given>(rules: readonly TableRule[], given: Given | null | undefined): Given | null {
  if (!rules.includes('reserves')) return null;
  if (!given) throw new RequestError('reserves: the rule "reserves" needs them.');
  return given;
}

export function matchUpOf(
  request: Pick<AttackRequest, 'rules' | 'deck' | 'theirDeck'>,
): Pick<BattleKnowledge, 'terms' | 'deck' | 'theirDeck'> {
  const { rules, deck, theirDeck } = request;
  return {
    terms: termsOf({ tableRules: rules }),
    deck: cardsUnder(rules, deck, 'deck'),
    theirDeck: cardsUnder(rules, theirDeck, 'theirDeck'),
  };
}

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
    const opening = openingField(termsOf({ tableRules: rules }), { me: hand, them: hand }, turn);
    const them = [...opening.them, ...reserveOf(opening, 'them')].map(({ card, faceUp }, slot) => {
      if (!faceUp) return card;
      const waits = slot - LANES.length;
      const [id, place] =
        waits < 0
          ? [theirLineup?.[slot], `theirLineup[${slot}]`]
          : [reserves?.theirs?.[waits], `reserves.theirs[${waits}]`];
      if (!id) throw new RequestError(`${place}: this card has been face up since the coin, so its id is needed.`);
      return this.firstSeen(cardFrom(decks.them, id, place), place);
    });
    this.field = openingField(termsOf({ tableRules: rules }), { me: hand, them }, turn);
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
