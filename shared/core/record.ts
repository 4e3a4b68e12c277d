import equal from 'fast-deep-equal';
import { z, type ZodType } from 'zod';
import type { Definition } from './definition';
import { playMove, startGame, type LogEntry } from './game';
import type { Seed } from './random';
import type { GameTypes, Rules } from './rules';
import { SIDES } from './terms';

/** A game as it is kept: its start and its events. */
export interface GameRecord<G extends GameTypes> {
  readonly setup: G['setup'];
  readonly log: readonly LogEntry<G>[];
}

export type Verdict =
  | { readonly genuine: true; readonly steps: number; readonly events: number }
  | { readonly genuine: false; readonly fault: 'fingerprint' | 'result' | 'unreadable' }
  | { readonly genuine: false; readonly fault: 'move' | 'draw'; readonly step: number };

export function entrySchema<G extends GameTypes>({ schemas: { move, event } }: Definition<G>): ZodType<LogEntry<G>> {
  return z.strictObject({ side: z.enum(SIDES).nullable(), move: move.nullable(), events: z.array(event) });
}

export function recordSchema<G extends GameTypes>(game: Definition<G>): ZodType<GameRecord<G>> {
  return z.object({ setup: game.schemas.setup, log: z.array(entrySchema(game)).min(1) });
}

export function eventsOf<G extends GameTypes>({ log }: GameRecord<G>): G['event'][] {
  return log.flatMap(({ events }) => events);
}

/** Plays the game again from its seed and its moves, and compares every event with the record. */
export function verifyDraws<G extends GameTypes>(rules: Rules<G>, seed: Seed, record: GameRecord<G>): Verdict {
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
