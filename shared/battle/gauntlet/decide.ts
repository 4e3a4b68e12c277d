import type { Random } from '../../core/random';
import { ok, refuse, type Result } from '../../core/result';
import type { Side } from '../../core/terms';
import type { BattleEvent } from '../model';
import { STEPS } from './limits';
import type { Choice, MoveInBattle, RunEvent, RunMove } from './model';
import { draftOffer, rewardOffer } from './offers';
import { layRoad } from './road';
import { allows, battleRules, evolve, isDecided, recordOf, rewardDue, type RunTable } from './table';

type Decision = Result<RunEvent[]>;

const KEY_DIGITS = 32;

const inBattle = (events: readonly BattleEvent[]): RunEvent[] => events.map((event) => ({ type: 'battle', event }));

/** What comes next without anybody's choosing it. */
function sequelTo(table: RunTable, random: Random): RunEvent[] {
  const { phase, offer, battle, bouts } = table;
  const reward = rewardDue(table);
  if (phase === 'draft' && !offer) return [{ type: 'offered', offer: draftOffer(table) }];
  if (phase === 'reward' && !offer && reward) {
    return [{ type: 'offered', offer: rewardOffer(table, bouts[bouts.length - 1].step, reward) }];
  }
  if (phase === 'battle' && battle?.hands.me.length === 0) return inBattle(battleRules.open(battle, random));
  if (phase === 'battle' && battle?.phase === 'over') return [{ type: 'settled' }];
  return [];
}

function withSequels(table: RunTable, events: readonly RunEvent[], random: Random): RunEvent[] {
  if (events.length === 0) return [];
  const next = events.reduce(evolve, table);
  return [...events, ...withSequels(next, sequelTo(next, random), random)];
}

export function open(table: RunTable, random: Random): RunEvent[] {
  const key = Array.from({ length: KEY_DIGITS }, () => random.below(16).toString(16)).join('');
  return withSequels(table, [{ type: 'laid', key, road: layRoad(table.setup, random) }], random);
}

function fight(table: RunTable, side: Side, move: MoveInBattle, random: Random): Decision {
  if (table.phase !== 'battle' || !table.battle) return refuse('illegal-move');
  const decided = battleRules.decide(table.battle, side, move, random);
  return decided.ok ? ok(withSequels(table, inBattle(decided.value), random)) : decided;
}

function finish(table: RunTable): RunEvent {
  return { type: 'finished', abandoned: !isDecided(table), record: recordOf(table) };
}

/** A battle in progress is conceded first, so that it has a result like any other. A cleared run has nothing to give up. */
function abandon(table: RunTable, random: Random): Decision {
  if (table.step === STEPS) return refuse('illegal-move');
  const conceded = fight(table, 'me', { type: 'concede' }, random);
  const events = conceded.ok ? conceded.value : [];
  return ok([...events, finish(events.reduce(evolve, table))]);
}

function choose(table: RunTable, choice: Choice, random: Random): Decision {
  // The last battle stays on the table, like any other, until the player has seen it.
  if (choice.type === 'rise' && isDecided(table)) return ok([finish(table)]);
  return allows(table, choice) ? ok(withSequels(table, [choice], random)) : refuse('illegal-move');
}

export function decide(table: RunTable, side: Side, move: RunMove, random: Random): Decision {
  if (table.phase === 'over') return refuse('game-over');
  switch (move.type) {
    case 'place':
    case 'attack':
    case 'call':
    case 'concede':
      return fight(table, side, move, random);
    default:
      if (side !== 'me') return refuse('not-your-turn');
      return move.type === 'abandon' ? abandon(table, random) : choose(table, move, random);
  }
}
