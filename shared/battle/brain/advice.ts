import type { Advice } from '../../core/brain';
import { mapTriple } from '../field';
import { clashShare, laneOdds } from '../lane-odds';
import type { BattleKnowledge } from '../model';
import type { BattleGame } from '../rules';
import { attackShares, lineupShares } from './master';
import { blindClashChances, decksOf, handPlacements, handPlaces, positionOf } from './model/position';
import { THEM, type Stage } from './model/stage';

/** The places of `shares`, best first. */
function ranking(shares: readonly number[]): number[] {
  return shares.map((_, at) => at).sort((a, b) => shares[b] - shares[a]);
}

export function adviseLineup(knowledge: BattleKnowledge): Advice<BattleGame> {
  const { deck, theirDeck } = knowledge;
  const options = handPlacements(knowledge);
  const shares = lineupShares(decksOf(knowledge), options);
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

/** With none of their cards face down and no guess left for them, nothing turns on what either side believes. */
function isExact({ hidden, plain }: Stage): boolean {
  return plain && hidden[THEM] === 0;
}

export function adviseAttack(knowledge: BattleKnowledge): Advice<BattleGame> {
  const position = positionOf(knowledge);
  const shares = attackShares(position, handPlaces(knowledge));
  const clashChances = blindClashChances(position);
  const order = ranking(shares);
  return {
    exact: isExact(position.stage),
    choices: order.map((at) => ({ move: { type: 'attack', ...position.stage.moves[at].attack }, share: shares[at] })),
    insight: { task: 'attack', clashChances: order.map((at) => clashChances[at]) },
  };
}
