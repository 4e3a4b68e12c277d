import type { GameTypes, Rules } from '../core/rules';
import { decide, open } from './decide';
import type {
  BattleEvent,
  BattleInsight,
  BattleKnowledge,
  BattleMove,
  BattleSetup,
  BattleView,
  ShownBattleEvent,
} from './model';
import { summarize } from './summary';
import { evolve, lay, sideToMove, type BattleTable } from './table';
import { knowledge, show, view } from './view';

export interface BattleGame extends GameTypes {
  setup: BattleSetup;
  move: BattleMove;
  event: BattleEvent;
  table: BattleTable;
  shown: ShownBattleEvent;
  view: BattleView;
  knowledge: BattleKnowledge;
  insight: BattleInsight;
}

export const battleRules: Rules<BattleGame> = {
  version: 1,
  lay,
  open,
  decide,
  evolve,
  view,
  show,
  knowledge,
  summarize,
  waitsForOpponent: (table) => sideToMove(table) === 'them',
  opponentThinksAhead: (table) => table.phase === 'pick' && table.rows.them === null,
  roundOutcome: (event) => (event.type === 'ended' ? event.outcome : null),
  outcome: (table) => (table.phase === 'over' ? table.outcome : null),
};
