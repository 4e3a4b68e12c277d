import { z } from 'zod';
import { restoreGame, type GameState } from '@shared/core/game';
import { eventsOf, recordSchema, type GameRecord } from '@shared/core/record';
import { RefusalError } from '@shared/core/result';
import type { Rules, Summary } from '@shared/core/rules';
import { PROFILE_SEAT } from '@shared/core/seats';
import { GAMES, perGame, type AnyGame } from '@shared/games';
import type { Connection } from './connection';
import { readEntries, type GameResult, type GameRow } from './games';

export interface SavedGame extends GameRecord<AnyGame> {
  /** The version that the game began under. */
  readonly rules: Rules<AnyGame>;
  readonly state: GameState<AnyGame>;
}

export const RECORD_SCHEMAS = perGame((kind) => recordSchema(GAMES[kind]));

/** Rebuilds a game from its events. Throws if they make no sense, or if they do not end as `outcome` says. */
export function rebuildGame(
  { kind, seed, rulesVersion, outcome }: Pick<GameRow, 'kind' | 'seed' | 'rulesVersion' | 'outcome'>,
  record: GameRecord<AnyGame>,
): SavedGame {
  const rules = GAMES[kind].rules[rulesVersion - 1];
  if (!rules) throw new Error('it was played under newer rules');
  const state = restoreGame(rules, record.setup, seed, record.log);
  rules.view(state.table, PROFILE_SEAT, false);
  if (rules.outcome(state.table, PROFILE_SEAT) !== outcome) throw new Error('its events do not lead to its result');
  return { ...record, rules, state };
}

export type ErrorLog = (context: string, error: unknown) => void;

/** Null for a game that cannot be read. The reason goes to the log. */
export function tryReadSavedGame(db: Connection, game: GameRow, logError: ErrorLog): SavedGame | null {
  // Outside the try: a fault of the database is not a fault of this one game.
  const entries = readEntries(db, game.gameId);
  try {
    if (!Object.hasOwn(GAMES, game.kind)) throw new Error('this release has no such game');
    const missing = entries.findIndex(({ step }, index) => step !== index);
    if (missing >= 0) throw new Error(`step ${missing} is missing`);
    const log = entries.map(({ entry }): unknown => JSON.parse(entry));
    return rebuildGame(game, RECORD_SCHEMAS[game.kind].parse({ setup: JSON.parse(game.setup) as unknown, log }));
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
export function resultOf(game: SavedGame): (GameResult & Summary) | null {
  const { rules, state } = game;
  const outcome = rules.outcome(state.table, PROFILE_SEAT);
  if (!outcome) return null;
  const summary = rules.summarize(state.table, eventsOf(game));
  return { ...summary, outcome, cardWon: summary.cardWon ?? null, cardLost: summary.cardLost ?? null };
}
