import { restoreGame, type GameState } from '@shared/core/game';
import { RefusalError } from '@shared/core/result';
import type { Summary } from '@shared/core/rules';
import { RULES, type AnyGame } from '@shared/games';
import { eventsOf, RECORD_SCHEMAS, type GameRecord } from '@shared/record';
import type { Connection } from './connection';
import { readEntries, type GameResult, type GameRow } from './games';

export interface SavedGame extends GameRecord {
  readonly state: GameState<AnyGame>;
}

/** Rebuilds a game from its events. Throws if they make no sense, or if they do not end as `outcome` says. */
export function rebuildGame(
  { kind, seed, rulesVersion, outcome }: Pick<GameRow, 'kind' | 'seed' | 'rulesVersion' | 'outcome'>,
  record: GameRecord,
): SavedGame {
  const rules = RULES[kind];
  if (rulesVersion > rules.version) throw new Error('it was played under newer rules');
  const state = restoreGame(rules, record.setup, seed, record.log);
  rules.view(state.table, false);
  if (rules.outcome(state.table) !== outcome) throw new Error('its events do not lead to its result');
  return { ...record, state };
}

export function readSavedGame(db: Connection, game: GameRow): SavedGame {
  // Outside the try: a fault of the database is not a fault of this one game.
  const entries = readEntries(db, game.gameId);
  try {
    if (entries.some(({ step }, index) => step !== index)) throw new Error('a move is missing');
    const log = entries.map(({ entry }): unknown => JSON.parse(entry));
    return rebuildGame(game, RECORD_SCHEMAS[game.kind].parse({ setup: JSON.parse(game.setup) as unknown, log }));
  } catch {
    throw new RefusalError('game-unreadable');
  }
}

/** Null for a game that cannot be read. */
export function tryReadSavedGame(db: Connection, game: GameRow): SavedGame | null {
  try {
    return readSavedGame(db, game);
  } catch (error) {
    if (error instanceof RefusalError) return null;
    throw error;
  }
}

/** What History shows of a game, and its tallies. Null until it is over. */
export function resultOf(kind: GameRow['kind'], game: SavedGame): (GameResult & Summary) | null {
  const outcome = RULES[kind].outcome(game.state.table);
  if (!outcome) return null;
  const events = eventsOf(game);
  return {
    ...RULES[kind].summarize(game.state.table, events),
    outcome,
    cardWon: events.find((event) => event.type === 'prize')?.card ?? null,
    cardLost: events.find((event) => event.type === 'captured')?.card ?? null,
  };
}
