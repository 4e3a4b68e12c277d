import { LRUCache } from 'lru-cache';
import type { GameHeader, GameUpdate } from '@shared/contract/play';
import { framesOf, restoreGame, type Frame } from '@shared/core/game';
import { RefusalError } from '@shared/core/result';
import { brainToMove, PROFILE_SEAT } from '@shared/core/seats';
import type { AnyGame } from '@shared/games';
import type { Connection } from '../storage/connection';
import { readGame, type GameRow } from '../storage/games';
import { readSavedGame, type SavedGame } from '../storage/saved-game';
import { currentProfileId, type Context } from './context';

const RECENT_STEPS = 12;
const GAMES_REMEMBERED = 16;

/** Rebuilding a long sitting for every move or page of a replay would be slow. Each connection has its own, so a restore forgets them. */
const remembered = new WeakMap<Connection, LRUCache<number, SavedGame>>();

export interface LiveGame {
  readonly row: GameRow;
  readonly saved: SavedGame;
}

function memoryOf({ folder: { db } }: Context): LRUCache<number, SavedGame> {
  const memory = remembered.get(db) ?? new LRUCache({ max: GAMES_REMEMBERED });
  remembered.set(db, memory);
  return memory;
}

/** Call only after the commit, so that memory is never ahead of the database. */
export function remember(context: Context, { row, saved }: LiveGame): void {
  memoryOf(context).set(row.gameId, saved);
}

export function loadGame(context: Context, row: GameRow): LiveGame {
  const saved = memoryOf(context).get(row.gameId) ?? readSavedGame(context.folder.db, row, context.logError);
  remember(context, { row, saved });
  return { row, saved };
}

export function ownGame(context: Context, gameId: number): GameRow {
  return readGame(context.folder.db, currentProfileId(context), gameId);
}

/** The game in progress that a request names, if it still stands at the step that the request saw. */
export function gameAtStep(context: Context, { gameId, step }: { gameId: number; step: number }): LiveGame {
  const row = ownGame(context, gameId);
  if (row.status !== 'playing') throw new RefusalError('game-over');
  const game = loadGame(context, row);
  if (game.saved.state.step !== step) throw new RefusalError('stale-move');
  return game;
}

/** After a wait. The step alone will not do: an undo and another move lead to the same number. */
export function stillCurrent(context: Context, { row, saved }: LiveGame): LiveGame {
  const game = gameAtStep(context, { gameId: row.gameId, step: saved.state.step });
  if (game.saved.state !== saved.state) throw new RefusalError('stale-move');
  return game;
}

export function headerOf(row: GameRow): GameHeader {
  const { gameId, kind, variant, mode, assisted, fingerprint, seed, status, dailyDate } = row;
  return { gameId, kind, variant, mode, assisted, fingerprint, dailyDate, seed: status === 'finished' ? seed : null };
}

/** The step of the player's latest move, or -1. */
export function undoPoint({ saved }: LiveGame): number {
  return saved.log.findLastIndex(({ side }) => side === PROFILE_SEAT);
}

export function recentFrames({ row, saved: { rules, setup, log } }: LiveGame, steps = RECENT_STEPS): Frame<AnyGame>[] {
  const { table } = restoreGame(rules, setup, row.seed, log.slice(0, -steps));
  const recent = log.slice(-steps).flatMap(({ events }) => events);
  return framesOf(rules, table, recent, PROFILE_SEAT, false);
}

/** The one way in which a game in progress reaches the renderer. */
export function updateOf(game: LiveGame, frames: readonly Frame<AnyGame>[]): GameUpdate {
  const { row, saved } = game;
  const { rules, setup, state } = saved;
  return {
    ...headerOf(row),
    step: state.step,
    frames,
    view: rules.view(state.table, PROFILE_SEAT, false),
    waitsForOpponent: brainToMove(rules, setup, state.table) !== undefined,
    opponentFellBack: false,
    canUndo: row.mode === 'practice' && row.status === 'playing' && undoPoint(game) >= 0,
    outcome: row.outcome,
    achievements: [],
    pending: null,
  };
}
