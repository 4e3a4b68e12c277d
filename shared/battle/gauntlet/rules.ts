import type { GameTypes, Rules } from '../../core/rules';
import { SHARE_SCALE } from '../../core/scale';
import { seatsOf } from '../../core/seats';
import { CLASSIC, outcomeFor } from '../../core/terms';
import { FULL_DECK } from '../catalog';
import type { Holdings } from '../holdings';
import type { BattleInsight } from '../insight';
import { decide, open } from './decide';
import { planOf } from './difficulty';
import { STEPS, type Rank } from './limits';
import type { GauntletCalls } from './lobby';
import type { RunEvent, RunKnowledge, RunMove, RunSetup, RunStart, RunView, ShownRunEvent } from './model';
import { summarize } from './summary';
import { battleRules, evolve, lay, type RunTable } from './table';
import { knowledge, show, view } from './view';

export interface GauntletGame extends GameTypes {
  kind: 'gauntlet';
  within: 'battle';
  start: RunStart;
  setup: RunSetup;
  move: RunMove;
  event: RunEvent;
  table: RunTable;
  shown: ShownRunEvent;
  view: RunView;
  knowledge: RunKnowledge;
  insight: BattleInsight;
  holdings: Holdings;
  calls: GauntletCalls;
}

export function runSetup(rank: Rank): RunSetup {
  const pool = FULL_DECK.map(({ id, type, tier, attack, defend }) => ({ id, type, tier, attack, defend }));
  return { variant: CLASSIC, rank, pool, plan: planOf(rank) };
}

/** A run is one game, whose rounds are its battles. */
export const runRules: Rules<GauntletGame> = {
  lay,
  // The most that any table asks for. Each table's own level reaches the brain in its knowledge.
  seats: () => seatsOf({ level: 'master' }),
  open,
  decide,
  evolve,
  view,
  show,
  knowledge,
  summarize,
  toMove({ phase, battle }) {
    if (phase === 'over') return null;
    return phase === 'battle' && battle ? battleRules.toMove(battle) : 'me';
  },
  opponentThinksAhead: ({ phase, battle }) =>
    phase === 'battle' && battle !== null && (battleRules.opponentThinksAhead?.(battle) ?? false),
  chapter: (event, { battle }) => (event.type === 'sit' && battle ? battle.setup.rivalId : null),
  scale: () => SHARE_SCALE,
  roundResult: (event, seat) => (event.type === 'battle' ? battleRules.roundResult(event.event, seat) : null),
  outcome: ({ phase, step }, seat) => (phase === 'over' ? outcomeFor(seat, step === STEPS ? 'win' : 'loss') : null),
};
