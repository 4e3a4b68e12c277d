import type { GameTypes, Rules } from '../core/rules';
import { SHARE_SCALE, shareResult } from '../core/scale';
import { seatsOf } from '../core/seats';
import { outcomeFor } from '../core/terms';
import type { CollectionCalls } from './collection';
import { decide, open } from './decide';
import { secrets } from './duo/secrets';
import { exchangeOfRules1, exchangeOfRules2 } from './exchange';
import type { Holdings } from './holdings';
import type { BattleInsight } from './insight';
import type { LessonCalls } from './lessons/calls';
import type {
  BattleEvent,
  BattleKnowledge,
  BattleMove,
  BattleSetup,
  BattleStart,
  BattleView,
  ShownBattleEvent,
} from './model';
import { summarize } from './summary';
import { evolve, lay, sideToMove, type BattleTable } from './table';
import { knowledge, show, view } from './view';

export interface BattleGame extends GameTypes {
  kind: 'battle';
  start: BattleStart;
  setup: BattleSetup;
  move: BattleMove;
  event: BattleEvent;
  table: BattleTable;
  shown: ShownBattleEvent;
  view: BattleView;
  knowledge: BattleKnowledge;
  insight: BattleInsight;
  holdings: Holdings;
  calls: CollectionCalls & LessonCalls;
}

const rules2: Rules<BattleGame> = {
  lay,
  seats: seatsOf,
  open,
  decide: decide.bind(null, exchangeOfRules2),
  evolve,
  view,
  show,
  knowledge,
  secrets,
  summarize,
  toMove: sideToMove,
  opponentThinksAhead: (table) => table.phase === 'pick' && table.rows.them === null,
  scale: () => SHARE_SCALE,
  roundResult: (event, seat) => (event.type === 'ended' ? shareResult(event.outcome, seat) : null),
  outcome: ({ phase, outcome }, seat) => (phase === 'over' && outcome ? outcomeFor(seat, outcome) : null),
};

/** By version. Whatever plays a saved game names one of these, so that a new version changes none. */
export const BATTLE_RULES: Readonly<Record<1 | 2, Rules<BattleGame>>> = {
  1: { ...rules2, decide: decide.bind(null, exchangeOfRules1) },
  2: rules2,
};

/** The latest, for battles that are not saved. */
export const battleRules = BATTLE_RULES[2];
