import type { Random } from '../../core/random';
import type { Level } from '../../core/terms';
import { mapTriple } from '../rules/field';
import type { Attack, BattleKnowledge, BattleMove, FieldMove, Lineup } from '../rules/model';
import { hard } from './classic/lookahead';
import { master } from './classic/master';
import { decksOf, handPlacements, positionOf } from './classic/model/position';
import { easy, normal } from './classic/rules-of-thumb';
import type { Strategy } from './classic/strategy';
import { Deal, myMoves } from './search/deal';
import { matchUpIn, TACTICS } from './search/levels';

export interface LineupChance {
  readonly cards: Lineup;
  readonly chance: number;
}

export interface AttackChance extends Attack {
  readonly chance: number;
}

export interface MoveChance {
  readonly move: FieldMove;
  readonly chance: number;
}

const STRATEGIES: Record<Level, Strategy> = { easy, normal, hard, master };

function likeliestFirst<T extends { readonly chance: number }>(mix: readonly T[]): T[] {
  return mix.filter(({ chance }) => chance > 0).sort((a, b) => b.chance - a.chance);
}

/** The lineups that a level draws from. `effort` scales the work of `hard` and `master`: 1 is the app's. */
export function lineupMix(knowledge: BattleKnowledge, level: Level, effort = 1): LineupChance[] {
  const options = handPlacements(knowledge);
  const chances = knowledge.terms
    ? TACTICS[level].lineupChances(knowledge, options, effort)
    : STRATEGIES[level].lineupChances(decksOf(knowledge), options, effort);
  return likeliestFirst(
    options.map((lineup, at) => ({ cards: mapTriple(lineup, (card) => knowledge.deck[card].id), chance: chances[at] })),
  );
}

/** The attacks that a level draws from in Classic. It must be my turn. */
export function attackMix(knowledge: BattleKnowledge, level: Level, effort = 1): AttackChance[] {
  const position = positionOf(knowledge);
  const { moves } = position.stage;
  const chances = moves.length === 1 ? [1] : STRATEGIES[level].attackChances(position, effort);
  return likeliestFirst(moves.map(({ attack }, at) => ({ ...attack, chance: chances[at] })));
}

/** The attacks and calls that a level draws from, under any terms. It must be my turn. */
export function moveMix(knowledge: BattleKnowledge, level: Level, effort = 1): MoveChance[] {
  const { field } = knowledge;
  if (!field) {
    return attackMix(knowledge, level, effort).map(({ from, to, chance }) => ({
      move: { type: 'attack', from, to },
      chance,
    }));
  }
  const moves = myMoves(field);
  const chances =
    moves.length === 1 ? [1] : TACTICS[level].playChances(knowledge, new Deal(matchUpIn(knowledge), field), effort);
  return likeliestFirst(moves.map((move, at) => ({ move, chance: chances[at] })));
}

/** A lineup, an attack or a call, drawn from the level's mix. */
export function drawMove(knowledge: BattleKnowledge, level: Level, random: Random, effort = 1): BattleMove {
  if (knowledge.task !== 'place') return random.pickByChance(moveMix(knowledge, level, effort)).move;
  return { type: 'place', lineup: random.pickByChance(lineupMix(knowledge, level, effort)).cards };
}
