import type { GameHeader, GameUpdate } from '@shared/contract/play';
import { framesOf, restoreGame, type Frame } from '@shared/core/game';
import { RefusalError } from '@shared/core/result';
import { RULES, type AnyGame } from '@shared/games';
import type { Connection } from '../storage/connection';
import { readGame, type GameRow } from '../storage/games';
import { readSavedGame, type SavedGame } from '../storage/saved-game';
import { currentProfileId, type Context } from './context';

const RECENT_STEPS = 12;
const GAMES_REMEMBERED = 16;

/** Rebuilding a long sitting for every move or page of a replay would be slow. Each connection has its own, so a restore forgets them. */
const remembered = new WeakMap<Connection, Map<number, SavedGame>>();

export interface LiveGame {
  readonly row: GameRow;
  readonly saved: SavedGame;
}

function memoryOf(db: Connection): Map<number, SavedGame> {
  const memory = remembered.get(db) ?? new Map<number, SavedGame>();
  remembered.set(db, memory);
  return memory;
}

/** Keeps the games that were used last. Call only after the commit, so that memory is never ahead of the database. */
export function remember(db: Connection, { row, saved }: LiveGame): void {
  const memory = memoryOf(db);
  memory.delete(row.gameId);
  memory.set(row.gameId, saved);
  for (const gameId of [...memory.keys()].slice(0, -GAMES_REMEMBERED)) memory.delete(gameId);
}

export function loadGame(db: Connection, row: GameRow): LiveGame {
  const game = { row, saved: memoryOf(db).get(row.gameId) ?? readSavedGame(db, row) };
  remember(db, game);
  return game;
}

export function ownGame(context: Context, gameId: number): GameRow {
  return readGame(context.folder.db, currentProfileId(context), gameId);
}

/** The game in progress that a request names, if it still stands at the step that the request saw. */
export function gameAtStep(context: Context, { gameId, step }: { gameId: number; step: number }): LiveGame {
  const row = ownGame(context, gameId);
  if (row.status !== 'playing') throw new RefusalError('game-over');
  const game = loadGame(context.folder.db, row);
  if (game.saved.state.step !== step) throw new RefusalError('stale-move');
  return game;
}

/** After a wait. The step alone will not do: an undo and another move lead to the same number. */
export function stillCurrent(context: Context, { row, saved }: LiveGame): LiveGame {
  const game = gameAtStep(context, { gameId: row.gameId, step: saved.state.step });
  if (game.saved.state !== saved.state) throw new RefusalError('stale-move');
  return game;
}

export function headerOf({ gameId, kind, mode, assisted, fingerprint, seed, status, dailyDate }: GameRow): GameHeader {
  return { gameId, kind, mode, assisted, fingerprint, dailyDate, seed: status === 'finished' ? seed : null };
}

/** The step of the player's latest move, or -1. */
export function undoPoint({ saved }: LiveGame): number {
  return saved.log.findLastIndex(({ side }) => side === 'me');
}

export function recentFrames({ row, saved: { setup, log } }: LiveGame): Frame<AnyGame>[] {
  const rules = RULES[row.kind];
  const { table } = restoreGame(rules, setup, row.seed, log.slice(0, -RECENT_STEPS));
  return framesOf(
    rules,
    table,
    log.slice(-RECENT_STEPS).flatMap(({ events }) => events),
    false,
  );
}

/** The one way in which a game in progress reaches the renderer. */
export function updateOf(game: LiveGame, frames: readonly Frame<AnyGame>[]): GameUpdate {
  const { row, saved } = game;
  const rules = RULES[row.kind];
  return {
    ...headerOf(row),
    step: saved.state.step,
    frames,
    view: rules.view(saved.state.table, false),
    waitsForOpponent: rules.waitsForOpponent(saved.state.table),
    opponentFellBack: false,
    canUndo: row.mode === 'practice' && row.status === 'playing' && undoPoint(game) >= 0,
    outcome: row.outcome,
    achievements: [],
  };
}
