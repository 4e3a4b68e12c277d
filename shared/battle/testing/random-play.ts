import { playMove, startGame, type GameState, type LogEntry } from '../../core/game';
import { Random, seedFromText } from '../../core/random';
import { unwrap } from '../../core/result';
import type { Side } from '../../core/terms';
import { afterEvent, type Campaign } from '../campaign/campaign';
import { legalMoves } from '../rules/field';
import type { BattleMove, BattleSetup } from '../rules/model';
import { battleRules, type BattleGame } from '../rules/rules';
import { fieldOf, sideToMove, type BattleTable } from '../rules/table';

export interface PlayedBattle {
  /** After each entry of the log. */
  readonly states: GameState<BattleGame>[];
  readonly log: LogEntry<BattleGame>[];
  readonly end: BattleTable;
}

function randomMove(table: BattleTable, side: Side, random: Random): BattleMove {
  if (table.phase === 'exchange') return { type: 'take', card: random.pick([null, ...table.exchange.offer]) };
  if (table.phase === 'battle') return random.pick(legalMoves(fieldOf(table), side));
  const [left, center, right] = random.shuffled(table.hands[side]);
  return { type: 'place', lineup: [left.id, center.id, right.id] };
}

/** Both sides make any legal move. Before each, the player gives up with the chance given. */
export function playAtRandom(setup: BattleSetup, seedText: string, concedeChance = 0): PlayedBattle {
  const random = new Random(seedFromText(`moves ${seedText}`));
  let played = startGame(battleRules, setup, seedFromText(seedText));
  const states = [played.state];
  const log = [played.entry];
  for (let side = sideToMove(played.state.table); side; side = sideToMove(played.state.table)) {
    const { state } = played;
    const concedes = state.table.outcome === null && random.fraction() < concedeChance;
    played = unwrap(
      concedes
        ? playMove(battleRules, state, 'me', { type: 'concede' })
        : playMove(battleRules, state, side, randomMove(state.table, side, random)),
    );
    states.push(played.state);
    log.push(played.entry);
  }
  return { states, log, end: played.state.table };
}

export function campaignAfter(campaign: Campaign, setup: BattleSetup, { events }: LogEntry<BattleGame>): Campaign {
  return events.reduce((before, event) => afterEvent(before, setup, event), campaign);
}
