import { CARD_TYPES, LANES, type Card, type CardId, type Lane } from '@shared/battle/content/card';
import { kitOf } from '@shared/battle/effects/kit';
import { inReach, termsOf, type TableRule } from '@shared/battle/effects/table-rules';
import type { Dice } from '@shared/battle/rules/clash';
import {
  branchesOf,
  cardIn,
  contestOn,
  isLegal,
  mapTriple,
  opening,
  placedField,
  reserveOf,
  slotOf,
  turnAfter,
  type Turn,
} from '@shared/battle/rules/field';
import { UNKNOWN } from '@shared/battle/rules/fight';
import type { BattleKnowledge, FieldMove, SeenClash, Slot } from '@shared/battle/rules/model';
import { cardsBehind, unseenCards, withTheirCard } from '@shared/battle/rules/prospects';
import { otherSide, type Side } from '@shared/core/terms';
import { RequestError } from '../operation';
import { cardType, talentList, type AttackRequest, type GivenCard } from './requests';

/** `place` names the part of the request, for the error. */
export function cardFrom(deck: readonly Card[], id: CardId, place: string): Card {
  const card = deck.find((each) => each.id === id);
  if (!card) throw new RequestError(`${place}: ${JSON.stringify(id)} is not in that side's deck.`);
  return card;
}

function moverOf({ next }: Turn, place: string): Side {
  if (!next) throw new RequestError(`${place}: the battle is already over.`);
  return next;
}

/** Says why a move is not legal for the side whose turn it is. */
function checkMove(turn: Turn, move: FieldMove, place: string): void {
  const [by, { field }] = [moverOf(turn, place), turn];
  if (isLegal(field, by, move)) return;
  if (move.type === 'call') {
    if (!field.reserves) throw new RequestError(`${place}: a call needs the rule "reserves".`);
    if (field.reserves[by].length === 0) throw new RequestError(`${place}: the reserve of "${by}" is empty.`);
    if (!cardIn(field[by], move.lane).destroyed)
      throw new RequestError(`${place}: the ${move.lane} lane is not empty.`);
    throw new RequestError(`${place}.call: ${JSON.stringify(move.card)} is not in the reserve of "${by}".`);
  }
  const { from, to } = move;
  const { card, destroyed } = cardIn(field[by], from);
  if (!inReach(from, to) && !kitOf(field.terms, by).of(card).traits.far)
    throw new RequestError(`${place}: ${to} is out of reach from ${from}.`);
  if (!destroyed && !cardIn(field[otherSide(by)], to).destroyed)
    throw new RequestError(`${place}: a card that can reach a Taunt may attack only a Taunt.`);
  const [role, lane] = destroyed ? ['attacker', from] : ['defender', to];
  throw new RequestError(`${place}: the ${role} in the ${lane} lane is already destroyed.`);
}

export function checkedTurn(turn: Turn, move: FieldMove, place: string, dice?: Dice | null): Turn {
  checkMove(turn, move, place);
  return turnAfter(turn.field, turn.next!, move, () => {
    if (!dice) throw new RequestError(`${place}.dice: the values are equal, so the dice are needed.`);
    return dice;
  });
}

/** A type and talents are read only under the rules that use them. */
export function cardsUnder(rules: readonly TableRule[], cards: readonly GivenCard[], place: string): Card[] {
  return cards.map(({ type: givenType, talents: givenTalents, ...card }, at) => {
    const type = rules.includes('elements') && cardType.safeParse(givenType).data;
    if (type === undefined)
      throw new RequestError(`${place}[${at}].type: under "elements" a card needs one of ${CARD_TYPES.join(', ')}.`);
    const talents = rules.includes('talents') && talentList.safeParse(givenTalents ?? []);
    if (talents && talents.error) throw new RequestError(`${place}[${at}].talents: ${talents.error.issues[0].message}`);
    return { ...card, ...(type && { type }), ...(talents && { talents: talents.data }) };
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

/**
 * A battle as I have seen it so far. `UNKNOWN` stands for each card of theirs until the rules turn it face up, and only
 * then is its id read.
 */
class Retelling {
  turn: Turn;
  /** Their cards that have been face up. */
  private readonly seen = new Set<Card>();
  /** The ids given for their face-down cards, by lane. Each comes with its place in the request. */
  private readonly named: [id: string | null | undefined, place: string][];

  constructor(
    private readonly decks: Decks,
    hand: readonly Card[],
    { rules, theirLineup, reserves }: AttackRequest,
    first: Side,
  ) {
    const terms = termsOf({ tableRules: rules });
    this.named = [
      ...[0, 1, 2].map((at): (typeof this.named)[0] => [theirLineup?.[at], `theirLineup[${at}]`]),
      ...[0, 1].map((at): (typeof this.named)[0] => [reserves?.theirs?.[at], `reserves.theirs[${at}]`]),
    ];
    const them = this.named.map(([id], spot) => (spot < LANES.length && this.showsItself(terms, id, false)) || UNKNOWN);
    // A trial, with each card numbered by its spot, finds those that the opening turns up.
    const trial = opening(
      placedField(terms, { me: hand, them: them.map((card, spot) => ({ ...card, id: String(spot) })) }),
      first,
    ).field;
    for (const { card, faceUp } of [...trial.them, ...reserveOf(trial, 'them')]) {
      if (faceUp) them[Number(card.id)] = this.firstSeen(...this.named[Number(card.id)]);
    }
    this.turn = opening(placedField(terms, { me: hand, them }), first);
  }

  follow(entry: Entry, place: string): void {
    const by = moverOf(this.turn, place);
    if (entry.by !== by) throw new RequestError(`${place}.by: turns alternate, and this one belongs to "${by}".`);
    if (!('lane' in entry)) this.clash(entry, place);
    else if (by === 'them') this.theirCall(entry.call, entry.lane, place);
    else this.myCall(entry.call, entry.lane, place);
  }

  /** Before the move that precedes it. Only such an attack shows that a face-down card keeps its side from a pass. */
  foresee(entry: Entry | undefined, place: string): void {
    if (!entry || 'lane' in entry || entry.by !== 'them' || inReach(entry.from, entry.to)) return;
    const { card, destroyed } = cardIn(this.turn.field.them, entry.from);
    if (card === UNKNOWN && !destroyed) this.show('them', entry.from, entry.attacker, `${place}.attacker`);
  }

  /** The card with this id, if its talent turns it face up as it enters. */
  private showsItself(terms: Turn['field']['terms'], id: string | null | undefined, called: boolean): Card | undefined {
    return this.decks.them.find((card) => card.id === id && !kitOf(terms, 'them').of(card).hides(called));
  }

  private myCall(id: string | null | undefined, lane: Lane, place: string): void {
    if (!id && reserveOf(this.turn.field, 'me').length > 0)
      throw new RequestError(`${place}.call: I can see that card, so its id is needed.`);
    const move = { type: 'call', card: id ?? '', lane } as const;
    // My card may turn one of theirs face up, which must then be itself as that happens.
    const { them } = checkedTurn(this.turn, move, place).field;
    LANES.forEach((each, at) => {
      const isShown = them[at].faceUp || them[at].vacated;
      const { card, destroyed } = this.turn.field.them[at];
      if (isShown && card === UNKNOWN && !destroyed) this.stand(each, this.firstSeen(...this.named[at]));
    });
    this.turn = checkedTurn(this.turn, move, place);
  }

  private theirCall(id: string | null | undefined, lane: Lane, place: string): void {
    const { field } = this.turn;
    const waiting = reserveOf(field, 'them');
    const hidden = waiting.some(({ card }) => card.id === id) ? -1 : waiting.findIndex(({ faceUp }) => !faceUp);
    if (!id && hidden < 0 && waiting.length > 0)
      throw new RequestError(`${place}.call: I can see that card, so its id is needed.`);
    this.named[LANES.indexOf(lane)] = [id, `${place}.call`];
    if (hidden >= 0 && this.showsItself(field.terms, id, true)) {
      const them = waiting.with(hidden, { ...waiting[hidden], card: this.firstSeen(id, `${place}.call`) });
      this.turn = { ...this.turn, field: { ...field, reserves: { ...field.reserves!, them } } };
    }
    const card = hidden < 0 ? (id ?? '') : reserveOf(this.turn.field, 'them')[hidden].card.id;
    this.turn = checkedTurn(this.turn, { type: 'call', card, lane }, place);
  }

  private clash(clash: SeenClash, place: string): void {
    const { by, from, to, winner } = clash;
    const move = { type: 'attack', from, to } as const;
    // First, since the card may have a talent that lets it make this attack.
    if (!cardIn(this.turn.field[by], from).destroyed) this.show(by, from, clash.attacker, `${place}.attacker`);
    checkMove(this.turn, move, place);
    this.show(otherSide(by), to, clash.defender, `${place}.defender`);
    const after = branchesOf(this.turn.field, by, move).find(
      ({ events: [made] }) => made.type === 'clash' && made.winner === winner,
    );
    const { attack, defend } = contestOn(this.turn.field, by, clash);
    if (!after)
      throw new RequestError(
        `${place}.winner: the ${winner} cannot win when an attack of ${attack} meets a defence of ${defend}.`,
      );
    this.turn = after;
  }

  /** Stands a card in a lane when a clash first shows it, and holds it to that lane afterwards. */
  private show(side: Side, lane: Lane, id: string, place: string): void {
    const card = cardFrom(this.decks[side], id, place);
    const standing = cardIn(this.turn.field[side], lane);
    if (standing.card === UNKNOWN) {
      if (this.showsItself(this.turn.field.terms, id, standing.called ?? false)) {
        throw new RequestError(
          `${this.named[LANES.indexOf(lane)][1]}: this card entered face up, so its id is needed.`,
        );
      }
      this.stand(lane, this.firstSeen(id, place));
    } else if (standing.card !== card) {
      throw new RequestError(
        `${place}: the ${lane} lane holds ${JSON.stringify(standing.card.id)}, not ${JSON.stringify(id)}.`,
      );
    }
  }

  private stand(lane: Lane, card: Card): void {
    this.turn = { ...this.turn, field: withTheirCard(this.turn.field, lane, card) };
  }

  private firstSeen(id: string | null | undefined, place: string): Card {
    if (!id) throw new RequestError(`${place}: this card has been turned face up, so its id is needed.`);
    const card = cardFrom(this.decks.them, id, place);
    if (this.seen.has(card))
      throw new RequestError(`${place}: ${JSON.stringify(id)} has already been seen in another lane.`);
    this.seen.add(card);
    return card;
  }
}

/** Refuses moves that the rules could not have produced, or after which it is not my turn. */
export function knowledgeAfter(request: AttackRequest): BattleKnowledge {
  const matchUp = matchUpOf(request);
  const hand = myHand(request, matchUp.deck);
  const first = request.clashes[0]?.by ?? 'me';
  const battle = new Retelling({ me: matchUp.deck, them: matchUp.theirDeck }, hand, request, first);
  request.clashes.forEach((entry, at) => {
    if (matchUp.terms?.rules.includes('talents')) battle.foresee(request.clashes[at + 1], `clashes[${at + 1}]`);
    battle.follow(entry, `clashes[${at}]`);
  });
  if (moverOf(battle.turn, 'clashes') !== 'me') throw new RequestError('clashes: it is not my turn.');
  const { field: known } = battle.turn;
  const hidden = (slot: Slot): Slot => slotOf(slot, false);
  const reserves = known.reserves && { ...known.reserves, them: known.reserves.them.map(hidden) };
  const field = { ...known, them: mapTriple(known.them, hidden), reserves };
  const clashes = request.clashes.flatMap((entry) => ('lane' in entry ? [] : entry));

  const faceDown = field.them.filter(({ faceUp, destroyed }) => !faceUp && !destroyed);
  const unseen = unseenCards(field, matchUp.theirDeck, clashes);
  const fits = (slot: Slot): boolean =>
    cardsBehind(field, slot, unseen).length >= faceDown.filter(({ called }) => called ?? !slot.called).length;
  if (!faceDown.every(fits))
    throw new RequestError(
      'theirLineup: too few of their cards can be face down, so the ids of those that entered face up are needed.',
    );
  return {
    ...matchUp,
    task: 'attack',
    hand,
    lineup: mapTriple(known.me, ({ card }) => card.id),
    clashes,
    ...(matchUp.terms && { field }),
  };
}
