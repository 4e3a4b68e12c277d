import { opponentSeedAt, playMove, startGame, type LogEntry } from '../../../core/game';
import { Random, type Seed } from '../../../core/random';
import { unwrap } from '../../../core/result';
import type { BattleView } from '../../rules/model';
import { dealsAt } from '../deals';
import type { MoveInBattle, RunMove, RunSetup, RunView } from '../model';
import { runRules, type GauntletGame } from '../rules';
import type { RunTable } from '../table';

type Chooser = <T>(items: readonly T[]) => T;

const chooser = (random?: Random): Chooser => (random ? (items) => random.pick(items) : (items) => items[0]);

export function plainBattleMove({ phase, hand, attacks, calls = [] }: BattleView, random?: Random): MoveInBattle {
  if (phase === 'pick') {
    const [left, center, right] = (random?.shuffled(hand) ?? hand).map(({ id }) => id);
    return { type: 'place', lineup: [left, center, right] };
  }
  return chooser(random)<MoveInBattle>([
    ...attacks.map(({ from, to }) => ({ type: 'attack', from, to }) as const),
    ...calls.map((call) => ({ type: 'call', ...call }) as const),
  ]);
}

/** A legal move from the view alone: the first on offer, or any if `random` is given. It declines only where it must. */
export function plainRunMove(view: RunView, random?: Random): RunMove {
  const { phase, battle, offer, fork } = view;
  const any = chooser(random);
  if (phase === 'battle' && battle) return plainBattleMove(battle, random);
  if (!offer) return fork ? { type: 'sit', way: any(([0, 1] as const).slice(0, fork.length)) } : { type: 'rise' };
  const deals = dealsAt(view).filter(({ type }) => type !== 'decline');
  if (deals.length === 0) return { type: 'decline' };
  // Each thing on offer is as likely as another, however many ways there are to take it.
  const byItem = Map.groupBy(deals, (deal) => ('charm' in deal ? deal.charm : deal.type === 'add' ? deal.card : ''));
  const ways = any([...byItem.values()]);
  return any([ways[0], any(ways)]);
}

export interface PlayedRun {
  readonly log: readonly LogEntry<GauntletGame>[];
  /** After each entry of the log. */
  readonly tables: readonly RunTable[];
}

/** Plays a run to its end, with `moveOf` asked for both sides' moves. */
export function playRun(
  setup: RunSetup,
  seed: Seed,
  moveOf: (table: RunTable, side: 'me' | 'them', random: Random) => RunMove,
): PlayedRun {
  let { state, entry } = startGame(runRules, setup, seed);
  const [log, tables] = [[entry], [state.table]];
  for (let side; (side = runRules.toMove(state.table));) {
    const move = moveOf(state.table, side, new Random(opponentSeedAt(state)));
    ({ state, entry } = unwrap(playMove(runRules, state, side, move)));
    log.push(entry);
    tables.push(state.table);
  }
  return { log, tables };
}
