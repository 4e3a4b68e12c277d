import { LANES, strengthOf, type Card, type Lane } from '../../card';
import { contest } from '../../clash';
import { cardIn, legalMoves, mapTriple, settingOf, type Field } from '../../field';
import type { BattleKnowledge, BattleMove, FieldMove } from '../../model';
import { unseenCards } from '../../prospects';
import { handPlacements } from '../model/position';
import { favouring, sumOf } from '../model/weights';

function chanceOf({ field, theirDeck, clashes }: BattleKnowledge, card: Card, from: Lane, to: Lane): number {
  const target = cardIn(field!.them, to).card;
  const targets = target ? [target] : unseenCards(field!, theirDeck, clashes);
  const setting = settingOf(field!, 'me', { from, to });
  return sumOf(targets.map((foe) => contest(card, foe, { from, to }, setting).chance)) / targets.length;
}

/** Big cards, then the attack likeliest to win at once. It calls when no attack is likely to. */
export function mixUnderTerms(knowledge: BattleKnowledge): { move: BattleMove; chance: number }[] {
  const { deck, field, terms } = knowledge;
  if (!field) {
    const sign = terms!.rules.includes('reverse') ? -1 : 1;
    const lineups = handPlacements(knowledge);
    const scores = lineups.map((lineup) => sign * sumOf(LANES.map((_, lane) => strengthOf(deck[lineup[lane]]))));
    return favouring(scores, 1).map((chance, at) => ({
      move: { type: 'place', lineup: mapTriple(lineups[at], (card) => deck[card].id) },
      chance,
    }));
  }
  const moves = legalMoves(field as Field, 'me');
  const scoreOf = (move: FieldMove): number =>
    move.type === 'call' ? 0.5 : chanceOf(knowledge, cardIn(field.me, move.from).card!, move.from, move.to);
  return favouring(moves.map(scoreOf), 0.04).map((chance, at) => ({ move: moves[at], chance }));
}
