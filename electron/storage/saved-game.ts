import { z } from 'zod';
import { restoreGame, type GameState } from '@shared/core/game';
import { eventsOf, recordSchema, type GameRecord } from '@shared/core/record';
import { RefusalError } from '@shared/core/result';
import type { Rules, Summary } from '@shared/core/rules';
import { PROFILE_SEAT } from '@shared/core/terms';
import { ALL_DEFINITIONS, definitionOf, GAMES, type AnyGame } from '@shared/games';
import type { Connection } from './connection';
import { isGameDamaged, readEntries, type GameResult, type GameRow } from './games';

export interface SavedGame extends GameRecord<AnyGame> {
  /** The version that the game began under. */
  readonly rules: Rules<AnyGame>;
  readonly state: GameState<AnyGame>;
}

export type SavedResult = GameResult & Summary;
export type ErrorLog = (context: string, error: unknown) => void;

const RECORD_SCHEMAS = new Map(ALL_DEFINITIONS.map((game) => [game, recordSchema(game)]));

/** Throws unless the table that a game's events have led to can be shown, and has this outcome. */
export function requireEnding(rules: Rules<AnyGame>, table: AnyGame['table'], outcome: GameRow['outcome']): void {
  rules.view(table, PROFILE_SEAT, false);
  if (rules.outcome(table, PROFILE_SEAT) !== outcome) throw new Error('its events do not lead to its result');
}

/** Null for a game that is stored as it was written, and yet cannot be read. The reason goes to the log. */
export function tryReadSavedGame(db: Connection, game: GameRow, logError: ErrorLog): SavedGame | null {
  // Outside the try: a fault of the database is not a fault of this one game.
  if (isGameDamaged(db, game.gameId)) throw new RefusalError('database-damaged');
  const entries = readEntries(db, game.gameId);
  try {
    if (!Object.hasOwn(GAMES, game.kind)) throw new Error('this release has no such game');
    const rules = definitionOf(game).rules[game.rulesVersion - 1];
    if (!rules) throw new Error('it was played under newer rules');
    const missing = entries.findIndex(({ step }, index) => step !== index);
    if (missing >= 0) throw new Error(`step ${missing} is missing`);
    const log = entries.map(({ entry }): unknown => JSON.parse(entry));
    const record = RECORD_SCHEMAS.get(definitionOf(game))!.parse({ setup: JSON.parse(game.setup) as unknown, log });
    const state = restoreGame(rules, record.setup, game.seed, record.log);
    requireEnding(rules, state.table, game.outcome);
    return { ...record, rules, state };
  } catch (error) {
    const reason = error instanceof z.ZodError ? z.prettifyError(new z.ZodError(error.issues.slice(0, 3))) : error;
    logError(`game ${game.gameId} (${game.kind}, rules ${game.rulesVersion}) cannot be read`, reason);
    return null;
  }
}

export function readSavedGame(db: Connection, game: GameRow, logError: ErrorLog): SavedGame {
  const saved = tryReadSavedGame(db, game, logError);
  if (!saved) throw new RefusalError('game-unreadable');
  return saved;
}

/** What History shows of a game, and its tallies. Null until it is over. */
export function resultAt(
  rules: Rules<AnyGame>,
  table: AnyGame['table'],
  events: () => Iterable<AnyGame['event']>,
): SavedResult | null {
  const outcome = rules.outcome(table, PROFILE_SEAT);
  if (!outcome) return null;
  const summary = rules.summarize(table, events());
  return { ...summary, outcome, cardWon: summary.cardWon ?? null, cardLost: summary.cardLost ?? null };
}

export function resultOf(game: SavedGame): SavedResult | null {
  return resultAt(game.rules, game.state.table, () => eventsOf(game));
}
