import type { WindowMark } from '@shared/contract/requests';
import { duoOf } from '@shared/core/duo';
import { framesOf, restoreGame, type Frame } from '@shared/core/game';
import { RefusalError } from '@shared/core/result';
import { PROFILE_SEAT } from '@shared/core/seats';
import type { Side } from '@shared/core/terms';
import type { AnyGame } from '@shared/games';
import type { SavedGame } from '../storage/saved-game';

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

export function viewIn({ rules }: SavedGame, table: AnyGame['table'], { seat, isShared }: Sight): AnyGame['view'] {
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
