import equal from 'fast-deep-equal';
import { z, type ZodType } from 'zod';
import type { BattleSetup } from './battle/model';
import type { Verdict } from './contract/records';
import { playMove, startGame, type LogEntry } from './core/game';
import type { Seed } from './core/seed';
import { SIDES, type GameKind, type Level } from './core/terms';
import { RULES, SCHEMAS, type AnyGame } from './games';

/** A game as it is kept: its start and its events. */
export interface GameRecord {
  readonly setup: AnyGame['setup'];
  readonly log: readonly LogEntry<AnyGame>[];
}

function recordSchema(kind: GameKind): ZodType<GameRecord> {
  const { setup, move, event } = SCHEMAS[kind];
  const entry = z.strictObject({ side: z.enum(SIDES).nullable(), move: move.nullable(), events: z.array(event) });
  return z.object({ setup, log: z.array(entry).min(1) });
}

export const RECORD_SCHEMAS: Readonly<Record<GameKind, ZodType<GameRecord>>> = {
  battle: recordSchema('battle'),
  blackjack: recordSchema('blackjack'),
  yahtzee: recordSchema('yahtzee'),
};

export function isBattleSetup(setup: AnyGame['setup']): setup is BattleSetup {
  return 'rivalId' in setup;
}

/** Null in Blackjack, whose dealer has no choices. */
export function levelOf(setup: AnyGame['setup']): Level | null {
  return 'level' in setup ? setup.level : null;
}

export function eventsOf({ log }: GameRecord): AnyGame['event'][] {
  return log.flatMap(({ events }) => events);
}

/** Plays the game again from its seed and its moves, and compares every event with the record. */
export function verifyDraws(kind: GameKind, seed: Seed, record: GameRecord): Verdict {
  const rules = RULES[kind];
  let played = startGame(rules, record.setup, seed);
  for (const [step, { side, move, events }] of record.log.entries()) {
    if (step > 0) {
      const next = side && move && playMove(rules, played.state, side, move);
      if (!next?.ok) return { genuine: false, fault: 'move', step };
      played = next.value;
    }
    if (!equal(played.entry.events, events)) return { genuine: false, fault: 'draw', step };
  }
  return { genuine: true, steps: record.log.length, events: eventsOf(record).length };
}
