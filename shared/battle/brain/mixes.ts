import type { Level } from '../../core/terms';
import { mapTriple } from '../field';
import type { Attack, BattleKnowledge, Lineup } from '../model';
import { hard } from './lookahead';
import { master } from './master';
import { decksOf, handPlacements, positionOf } from './model/position';
import { easy, normal } from './rules-of-thumb';
import type { Strategy } from './strategy';

export interface LineupChance {
  readonly cards: Lineup;
  readonly chance: number;
}

export interface AttackChance extends Attack {
  readonly chance: number;
}

const STRATEGIES: Record<Level, Strategy> = { easy, normal, hard, master };

function likeliestFirst<T extends { readonly chance: number }>(mix: readonly T[]): T[] {
  return mix.filter(({ chance }) => chance > 0).sort((a, b) => b.chance - a.chance);
}

/** The lineups that a level draws from. `effort` scales the work of `hard` and `master`: 1 is the app's. */
export function lineupMix(knowledge: BattleKnowledge, level: Level, effort = 1): LineupChance[] {
  const options = handPlacements(knowledge);
  const chances = STRATEGIES[level].lineupChances(decksOf(knowledge), options, effort);
  return likeliestFirst(
    options.map((lineup, at) => ({ cards: mapTriple(lineup, (card) => knowledge.deck[card].id), chance: chances[at] })),
  );
}

/** The attacks that a level draws from. It must be my turn. */
export function attackMix(knowledge: BattleKnowledge, level: Level, effort = 1): AttackChance[] {
  const position = positionOf(knowledge);
  const { moves } = position.stage;
  const chances = moves.length === 1 ? [1] : STRATEGIES[level].attackChances(position, effort);
  return likeliestFirst(moves.map(({ attack }, at) => ({ ...attack, chance: chances[at] })));
}
