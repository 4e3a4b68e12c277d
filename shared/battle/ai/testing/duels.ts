import { drawMove } from '..';
import { opponentSeedAt, playMove, startGame } from '../../../core/game';
import { Random, seedFromText } from '../../../core/random';
import { unwrap } from '../../../core/result';
import type { Level } from '../../../core/terms';
import { FIRST_RELEASE, firstReleaseCards } from '../../content/first-release';
import type { BattleKnowledge, BattleMove, BattleSetup, BattleView } from '../../rules/model';
import { battleRules } from '../../rules/rules';
import { setupOf, sideToMove, type BattleTable } from '../../rules/table';

// prettier-ignore
const FIRST_STARTERS = firstReleaseCards(['cinder-imp', 'shingle-crab', 'hedge-sparrow', 'flint-armadillo', 'bold-acorn', 'bramble-hog', 'cellar-rat']);

/** The first release's starter deck against its Pip, or the first few cards of each. */
export function frozenSetup(level: Level, size = 7, theirSize = 8): BattleSetup {
  const { id, deck } = FIRST_RELEASE.rivals[0];
  return setupOf(id, level, { me: FIRST_STARTERS.slice(0, size), them: deck.slice(0, theirSize) });
}

export interface PlayersTurn {
  readonly table: BattleTable;
  readonly view: BattleView;
  readonly knowledge: BattleKnowledge;
  readonly move: BattleMove;
}

/** The player's turns against the setup's level, as the app would play it from this seed. After `moves`, they play loosely.
 * Under table rules the rival thinks less than in the app. */
export function duel(
  setup: BattleSetup,
  seedText: string,
  moves: ((view: BattleView) => BattleMove)[] = [],
): PlayersTurn[] {
  const turns: PlayersTurn[] = [];
  let { state } = startGame(battleRules, setup, seedFromText(seedText));
  for (let side = sideToMove(state.table); side; side = sideToMove(state.table)) {
    const { table } = state;
    const [knowledge, view] = [battleRules.knowledge(table, side), battleRules.view(table, side, false)];
    const scripted = side === 'me' ? moves.at(turns.length)?.(view) : undefined;
    const move =
      scripted ??
      drawMove(
        knowledge,
        side === 'me' ? 'easy' : setup.level,
        new Random(opponentSeedAt(state)),
        knowledge.terms ? 0.02 : 1,
      );
    if (side === 'me') turns.push({ table, view, knowledge, move });
    ({ state } = unwrap(playMove(battleRules, state, side, move)));
  }
  return turns;
}
