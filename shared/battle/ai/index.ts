import type { Advice, Brain, Weighing } from '../../core/brain';
import type { Random } from '../../core/random';
import { LEVELS, type Level } from '../../core/terms';
import type { MoveInBattle } from '../gauntlet/model';
import type { GauntletGame } from '../gauntlet/rules';
import { legalMoves } from '../rules/field';
import type { Attack, BattleKnowledge, BattleMove, FieldMove, Lineup } from '../rules/model';
import type { BattleGame } from '../rules/rules';
import { prepareSolution } from './classic/equilibrium/solve';
import { STRATEGIES } from './classic/levels';
import { decksOf, handPlacements, lineupOf, positionOf } from './classic/model/position';
import { advise, weigh } from './coach/advice';
import { worthOfWaiting } from './coach/search-study';
import { lineupChances, playChances } from './search/levels';

/** The choices that a level draws from, the likeliest first. */
type Mix<Choice> = (Choice & { readonly chance: number })[];

function likeliestFirst<T extends { readonly chance: number }>(mix: readonly T[]): T[] {
  return mix.filter(({ chance }) => chance > 0).sort((a, b) => b.chance - a.chance);
}

/** The lineups that a level draws from. `effort` scales the work of `hard` and `master`: 1 is the app's. */
export function lineupMix(knowledge: BattleKnowledge, level: Level, effort = 1): Mix<{ cards: Lineup }> {
  const options = handPlacements(knowledge);
  const chances = knowledge.terms
    ? lineupChances(knowledge, options, level, effort)
    : STRATEGIES[level].lineupChances(decksOf(knowledge), options, effort);
  return likeliestFirst(options.map((lineup, at) => ({ cards: lineupOf(knowledge, lineup), chance: chances[at] })));
}

/** The attacks that a level draws from in Classic. It must be my turn. */
export function attackMix(knowledge: BattleKnowledge, level: Level, effort = 1): Mix<Attack> {
  const position = positionOf(knowledge);
  const { moves } = position.stage;
  const chances = moves.length === 1 ? [1] : STRATEGIES[level].attackChances(position, effort);
  return likeliestFirst(moves.map(({ attack }, at) => ({ ...attack, chance: chances[at] })));
}

/** The attacks and calls that a level draws from, under any terms. It must be my turn. */
export function moveMix(knowledge: BattleKnowledge, level: Level, effort = 1): Mix<{ move: FieldMove }> {
  const { field } = knowledge;
  if (!field) {
    return attackMix(knowledge, level, effort).map(({ from, to, chance }) => ({
      move: { type: 'attack', from, to },
      chance,
    }));
  }
  const moves = legalMoves(field, 'me');
  const chances = moves.length === 1 ? [1] : playChances(knowledge, level, effort);
  return likeliestFirst(moves.map((move, at) => ({ move, chance: chances[at] })));
}

/** A lineup, an attack or a call, drawn from the level's mix. */
export function drawMove(knowledge: BattleKnowledge, level: Level, random: Random, effort = 1): BattleMove {
  if (knowledge.task !== 'place') return random.pickByChance(moveMix(knowledge, level, effort)).move;
  return { type: 'place', lineup: random.pickByChance(lineupMix(knowledge, level, effort)).cards };
}

export const battleBrain: Brain<BattleGame> = {
  chooseMove: drawMove,
  prepare: (knowledge, level) => level !== 'master' || !!knowledge.terms || prepareSolution(decksOf(knowledge), 1),

  advise: (knowledge, played) => knowledge.task && advise(knowledge, played),
  weigh: (knowledge) => knowledge.task && weigh(knowledge),
  worth: (knowledge) => (knowledge.field && !knowledge.task ? worthOfWaiting(knowledge) : null),
};

const lower = (a: Level, b: Level): Level => LEVELS[Math.min(LEVELS.indexOf(a), LEVELS.indexOf(b))];

/** The battle's own opponents and coach. The draft, the road and the rewards are the player's alone. */
export const gauntletBrain: Brain<GauntletGame> = {
  chooseMove(knowledge, most, random) {
    if (!knowledge) throw new RangeError('No battle is in progress');
    return battleBrain.chooseMove(knowledge.battle, lower(knowledge.level, most), random) as MoveInBattle;
  },
  // A run's battles have no exchange and no script, which is where the battle's other moves are made.
  advise: (knowledge, played) =>
    knowledge && (battleBrain.advise(knowledge.battle, played as BattleMove) as Advice<GauntletGame> | null),
  weigh: (knowledge) => knowledge && (battleBrain.weigh!(knowledge.battle) as Weighing<GauntletGame> | null),
  worth: (knowledge) => knowledge && battleBrain.worth!(knowledge.battle),
};
