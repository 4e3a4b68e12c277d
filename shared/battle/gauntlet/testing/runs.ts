import { opponentSeedAt, playMove, startGame, type LogEntry } from '../../../core/game';
import { Random, type Seed } from '../../../core/random';
import { unwrap } from '../../../core/result';
import type { BattleView } from '../../rules/model';
import { honablePlaces } from '../deck';
import type { Rank } from '../limits';
import type { MoveInBattle, RunMove, RunView } from '../model';
import { runRules, runSetup, type GauntletGame } from '../rules';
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

/** A legal move from the view alone: the first on offer, or any if `random` is given. It declines nothing. */
export function plainRunMove({ phase, battle, offer, deck, charms, limits }: RunView, random?: Random): RunMove {
  const any = chooser(random);
  if (phase === 'battle' && battle) return plainBattleMove(battle, random);
  if (!offer) return phase === 'road' ? { type: 'sit', way: any([0, 1] as const) } : { type: 'rise' };
  if (offer.kind === 'charm') {
    return { type: 'wear', charm: any(offer.charms), replace: charms.length < limits.charms ? null : any(charms) };
  }
  const card = any(offer.cards);
  if (offer.kind === 'honing') {
    const [first, second] = random?.shuffled(honablePlaces(card)) ?? honablePlaces(card);
    return { type: 'hone', card: card.id, values: [first, second] };
  }
  const drops = offer.kind === 'card' && (deck.length === limits.deck || any([false, true]));
  return { type: 'add', card: card.id, drop: drops ? any(deck).id : null };
}

export interface PlayedRun {
  readonly log: readonly LogEntry<GauntletGame>[];
  /** After each entry of the log. */
  readonly tables: readonly RunTable[];
}

/** Plays a run to its end, with `moveOf` asked for both sides' moves. */
export function playRun(
  rank: Rank,
  seed: Seed,
  moveOf: (table: RunTable, side: 'me' | 'them', random: Random) => RunMove,
): PlayedRun {
  let { state, entry } = startGame(runRules, runSetup(rank), seed);
  const [log, tables] = [[entry], [state.table]];
  for (let side; (side = runRules.toMove(state.table));) {
    const move = moveOf(state.table, side, new Random(opponentSeedAt(state)));
    ({ state, entry } = unwrap(playMove(runRules, state, side, move)));
    log.push(entry);
    tables.push(state.table);
  }
  return { log, tables };
}
