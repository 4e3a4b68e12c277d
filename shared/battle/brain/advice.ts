import type { Advice } from '../../core/brain';
import { mapTriple } from '../field';
import { clashShare, laneOdds } from '../lane-odds';
import type { BattleKnowledge } from '../model';
import type { BattleGame } from '../rules';
import { lookaheadAttackShares, lookaheadLineupShares } from './lookahead';
import { blindClashChances, decksOf, handPlacements, positionOf } from './position';
import { ME, THEM, type Stage } from './stage';

/** The places of `shares`, best first. */
function ranking(shares: readonly number[]): number[] {
  return shares.map((_, at) => at).sort((a, b) => shares[b] - shares[a]);
}

export function adviseLineup(knowledge: BattleKnowledge): Advice<BattleGame> {
  const { deck, theirDeck } = knowledge;
  const options = handPlacements(knowledge);
  const shares = lookaheadLineupShares(decksOf(knowledge), options, 1);
  const order = ranking(shares);
  const best = options[order[0]];
  return {
    exact: false,
    choices: order.map((at) => ({
      move: { type: 'place', lineup: mapTriple(options[at], (card) => deck[card].id) },
      share: shares[at],
    })),
    insight: {
      task: 'place',
      laneChances: mapTriple([0, 1, 2], (lane) => clashShare(laneOdds(deck[best[lane]], theirDeck)[lane])),
    },
  };
}

/** I see all their cards, and after my attack they have no choice left that could turn on mine. */
function isExact({ hidden, cardsLeft }: Stage): boolean {
  return hidden[THEM] === 0 && (hidden[ME] === 0 || cardsLeft <= 3);
}

export function adviseAttack(knowledge: BattleKnowledge): Advice<BattleGame> {
  const position = positionOf(knowledge);
  const shares = lookaheadAttackShares(position, 1);
  const clashChances = blindClashChances(position);
  const order = ranking(shares);
  return {
    exact: isExact(position.stage),
    choices: order.map((at) => ({ move: { type: 'attack', ...position.stage.moves[at].attack }, share: shares[at] })),
    insight: { task: 'attack', clashChances: order.map((at) => clashChances[at]) },
  };
}
