import { openingField } from '@shared/battle/ai/search/opening';
import { CARD_TYPES, type Card, type CardId } from '@shared/battle/content/card';
import { inReach, termsOf, type TableRule } from '@shared/battle/effects/table-rules';
import {
  cardIn,
  fieldAfterCall,
  fieldOutcome,
  isLegalAttack,
  isLegalCall,
  rowOf,
  type Field,
} from '@shared/battle/rules/field';
import type { Attack, BattleKnowledge, Call } from '@shared/battle/rules/model';
import type { Side } from '@shared/core/terms';
import { RequestError } from '../operation';
import { cardType, type AttackRequest, type GivenCard } from './requests';

/** `place` names the part of the request, for the error. */
export function cardFrom(deck: readonly Card[], id: CardId, place: string): Card {
  const card = deck.find((each) => each.id === id);
  if (!card) throw new RequestError(`${place}: ${JSON.stringify(id)} is not in that side's deck.`);
  return card;
}

export function checkGoesOn(field: Field, place: string): void {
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

/** Before the first move. Each side's cards are its row, and then its reserve. */
export function fieldUnder(rules: readonly TableRule[], cards: Record<Side, readonly Card[]>, first: Side): Field {
  const terms = termsOf({ tableRules: rules });
  const { me, them } = cards;
  return terms
    ? openingField(terms, cards, first)
    : { me: rowOf([me[0], me[1], me[2]]), them: rowOf([them[0], them[1], them[2]]) };
}
