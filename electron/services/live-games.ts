import { LRUCache } from 'lru-cache';
import type { GameHeader, GameUpdate } from '@shared/contract/play';
import { duoOf } from '@shared/core/duo';
import type { Frame } from '@shared/core/game';
import { RefusalError } from '@shared/core/result';
import { brainToMove, PROFILE_SEAT } from '@shared/core/seats';
import type { AnyGame } from '@shared/games';
import type { Connection } from '../storage/connection';
import { readGame, type GameRow } from '../storage/games';
import { readSavedGame, type SavedGame } from '../storage/saved-game';
import { currentProfileId, type Context } from './context';
import { firstUnseenStep, framesOfSteps, needsCurtain, openSight, viewIn, type Sight } from './seating';

export const RECENT_STEPS = 12;
const GAMES_REMEMBERED = 16;

/** Rebuilding a long sitting for every move or page of a replay would be slow. Each connection has its own, so a restore forgets them. */
const remembered = new WeakMap<Connection, LRUCache<number, SavedGame>>();

export interface LiveGame {
  readonly row: GameRow;
  readonly saved: SavedGame;
}

/** All that a new game starts from. */
export interface Deal extends Pick<GameRow, 'mode' | 'seed' | 'dailyDate'> {
  readonly setup: AnyGame['setup'];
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

export function recentFrames({ saved }: LiveGame, steps = RECENT_STEPS): Frame<AnyGame>[] {
  return framesOfSteps(saved, openSight(saved), -steps);
}

function curtainOf(saved: SavedGame, sight: Sight): Pick<GameUpdate, 'curtain'> {
  if (!sight.isShared || !needsCurtain(saved)) return {};
  return { curtain: { seat: sight.seat, news: framesOfSteps(saved, sight, firstUnseenStep(saved, sight.seat)) } };
}

/** The one way in which a game in progress reaches the renderer. */
export function updateOf(game: LiveGame, frames: readonly Frame<AnyGame>[], sight = openSight(game.saved)): GameUpdate {
  const { row, saved } = game;
  const { rules, setup, state } = saved;
  const duo = duoOf(setup);
  return {
    ...headerOf(row),
    step: state.step,
    frames,
    view: viewIn(saved, state.table, sight),
    waitsForOpponent: brainToMove(rules, setup, state.table) !== undefined,
    opponentFellBack: false,
    canUndo: row.mode === 'practice' && row.status === 'playing' && undoPoint(game) >= 0,
    outcome: row.outcome,
    achievements: [],
    pending: null,
    ...(duo && { duo }),
    ...curtainOf(saved, sight),
  };
}
