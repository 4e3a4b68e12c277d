import { LRUCache } from 'lru-cache';
import { hasSettledRound, isReviewable } from '@shared/coach/review';
import type { GameHeader, GameUpdate } from '@shared/contract/play';
import type { WindowMark } from '@shared/contract/requests';
import { duoOf } from '@shared/core/duo';
import { framesOf, restoreGame, type Frame } from '@shared/core/game';
import { RefusalError } from '@shared/core/result';
import { brainToMove } from '@shared/core/rules';
import { PROFILE_SEAT, type Side } from '@shared/core/terms';
import type { AnyGame } from '@shared/games';
import type { Connection } from '../storage/connection';
import { readGame, type GameRow } from '../storage/games';
import { readSavedGame, type SavedGame } from '../storage/saved-game';
import { currentProfileId, type Context } from './context';

/** Whose view a reply holds. */
export interface Sight {
  readonly seat: Side;
  /** Both players may be looking, so it is without that seat's secrets too. */
  readonly isShared: boolean;
}

/**
 * The window in which the seat to move has lifted the curtain, by the state at which it may move. Only memory holds
 * it, so it does not outlast a move by the other seat, a restart or a restore.
 */
const lifted = new WeakMap<SavedGame['state'], { readonly windowId: string | undefined }>();

/** The person whose moves are taken now. */
function seatAtScreen({ rules, setup, state }: SavedGame): Side {
  return (duoOf(setup) && rules.toMove(state.table)) ?? PROFILE_SEAT;
}

export function needsCurtain({ rules, setup, state }: SavedGame): boolean {
  return duoOf(setup) !== undefined && (rules.secrets?.remain(state.table) ?? false);
}

/** For a caller that has lifted nothing. */
export function openSight(saved: SavedGame): Sight {
  return { seat: seatAtScreen(saved), isShared: duoOf(saved.setup) !== undefined };
}

/** It falls in any other window. */
export function liftCurtain({ state }: SavedGame, window?: WindowMark): void {
  lifted.set(state, { windowId: window?.id });
}

/** The sight of the one who may move. Refused while the curtain is down in this window. */
export function moversSight(saved: SavedGame, window?: WindowMark): Sight {
  if (!needsCurtain(saved)) return openSight(saved);
  const lifter = lifted.get(saved.state);
  if (!lifter || lifter.windowId !== window?.id) throw new RefusalError('curtain-down');
  return { seat: seatAtScreen(saved), isShared: false };
}

/** Whoever moves again keeps the screen, and so does whoever ends the game. */
export function sightAfterMove(saved: SavedGame, mover: Sight): Sight {
  const isOver = saved.rules.toMove(saved.state.table) === null;
  return isOver || seatAtScreen(saved) === mover.seat ? mover : openSight(saved);
}

function viewIn({ rules }: SavedGame, table: AnyGame['table'], { seat, isShared }: Sight): AnyGame['view'] {
  const view = rules.view(table, seat, false);
  return isShared && rules.secrets ? rules.secrets.conceal(view) : view;
}

export function framesIn(
  saved: SavedGame,
  table: AnyGame['table'],
  events: readonly AnyGame['event'][],
  sight: Sight,
): Frame<AnyGame>[] {
  const rules = { ...saved.rules, view: (seen: AnyGame['table']): AnyGame['view'] => viewIn(saved, seen, sight) };
  return framesOf(rules, table, events, sight.seat, false);
}

/** Of the steps from `from` up to `to`, which may count from the end. */
export function framesOfSteps(saved: SavedGame, sight: Sight, from: number, to?: number): Frame<AnyGame>[] {
  const { rules, setup, log, state } = saved;
  const { table } = restoreGame(rules, setup, state.seed, log.slice(0, from));
  const events = log.slice(from, to).flatMap((entry) => entry.events);
  return framesIn(saved, table, events, sight);
}

/** The first step that this seat has not watched. */
export function firstUnseenStep({ log }: SavedGame, seat: Side): number {
  return log.findLastIndex(({ side }) => side === seat) + 1;
}

export const RECENT_STEPS = 12;
const GAMES_REMEMBERED = 16;

/** Rebuilding a long sitting for every move or page of a replay would be slow. Each connection has its own, so a restore forgets them. */
const remembered = new WeakMap<Connection, LRUCache<number, SavedGame>>();

export interface LiveGame {
  readonly row: GameRow;
  readonly saved: SavedGame;
}

/** All that a new game starts from. */
export interface Deal extends Pick<GameRow, 'kind' | 'mode' | 'seed' | 'dailyDate'> {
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

export function finishedGame(context: Context, gameId: number): GameRow {
  const row = ownGame(context, gameId);
  if (row.status !== 'finished') throw new RefusalError('game-not-finished');
  return row;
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

/** Null for any number. */
export function hintsLeft({ row, saved: { setup } }: LiveGame): number | null {
  const most = row.mode === 'regular' && 'plan' in setup ? setup.plan.limits.hints : null;
  return most === null ? null : Math.max(0, most - row.hints);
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
    hintsLeft: hintsLeft(game),
    reviewable: isReviewable(row, hasSettledRound(rules, saved)),
    outcome: row.outcome,
    achievements: [],
    pending: null,
    ...(duo && { duo }),
    ...curtainOf(saved, sight),
  };
}
