import { isCasino } from '@shared/blackjack/casino/model';
import { isUnplayed } from '@shared/blackjack/casino/table';
import type { GameUpdate } from '@shared/contract/play';
import type { WindowMark } from '@shared/contract/requests';
import { latestRules } from '@shared/core/definition';
import { playMove, restoreGame, startGame, type Played } from '@shared/core/game';
import { fingerprintOf } from '@shared/core/random';
import { RefusalError, unwrap } from '@shared/core/result';
import { brainToMove } from '@shared/core/rules';
import { counts } from '@shared/core/terms';
import { definitionOf, type AnyGame } from '@shared/games';
import { countResult, settleStakes, type Accounts } from '../storage/accounts';
import type { Connection } from '../storage/connection';
import { markEndingSeen, markEndingUnseen, unseenEndings } from '../storage/endings';
import {
  appendEntry,
  deleteGame,
  dropEntriesFrom,
  finishGame,
  gameInSlot,
  insertGame,
  markScore,
  markSetAside,
  nextNumber,
  readGame,
} from '../storage/games';
import { dropPendingFrom, readPending, writePending } from '../storage/pending-moves';
import { readProgress, reconcileProgress, writeProgress } from '../storage/progress';
import { dropTriesFrom } from '../storage/puzzles';
import { resultOf, tryReadSavedGame } from '../storage/saved-game';
import { reviewInBackground } from './coach';
import { currentProfileId, type CallsOf, type Context, type Handlers } from './context';
import {
  finishedGame,
  firstUnseenStep,
  framesIn,
  framesOfSteps,
  gameAtStep,
  liftCurtain,
  loadGame,
  moversSight,
  needsCurtain,
  openSight,
  ownGame,
  RECENT_STEPS,
  recentFrames,
  remember,
  sightAfterMove,
  stillCurrent,
  undoPoint,
  updateOf,
  type LiveGame,
  type Sight,
} from './live-games';
import { dealFor, prepareFor, stopPreparing } from './new-game';
import { opponentMove, thinkAhead, warmCoach } from './thinking';

/**
 * Writes a game's newest log entry with all that follows from it: the stakes, History, totals and achievements.
 * It must run inside one transaction. Returns the achievements that are new.
 */
export function recordMove(db: Connection, game: LiveGame, now: number): string[] {
  const { gameId, profileId } = game.row;
  const accounts: Accounts = {
    read: (part) => readProgress(db, profileId, part),
    write: (part, progress) => writeProgress(db, profileId, part, progress, now),
  };
  const step = game.saved.log.length - 1;
  appendEntry(db, gameId, step, JSON.stringify(game.saved.log[step]), now);
  settleStakes(accounts, game, step, now);
  markScore(db, gameId, game.saved.rules.summarize(game.saved.state.table, []));

  const result = resultOf(game.saved);
  if (!result) return [];
  finishGame(db, gameId, result, nextNumber(db, profileId));
  reconcileProgress(db, profileId, now);
  return countResult(accounts, game, result, now);
}

interface Mover {
  /** Left out where no person has moved. */
  readonly sight?: Sight;
  readonly window?: WindowMark;
}

export function gameHandlers(context: Context): Handlers<CallsOf<'game'>> {
  const { folder } = context;

  /** One move, one transaction. `gameBefore` runs inside it, so that a new game and its deal are saved together. */
  function commit({ state, entry }: Played<AnyGame>, gameBefore: () => LiveGame, mover: Mover = {}): GameUpdate {
    const { game, update } = folder.write((db) => {
      const { row, saved: before } = gameBefore();
      const saved = { ...before, log: [...before.log, entry], state };
      const achievements = recordMove(db, { row, saved }, context.now());
      const after = { row: readGame(db, row.profileId, row.gameId), saved };
      if (after.row.status === 'finished') {
        dropPendingFrom(db, row.gameId, 0);
        markEndingUnseen(db, row);
      }
      const { sight = openSight(saved) } = mover;
      const frames = framesIn(saved, before.state.table, entry.events, sight);
      return { game: after, update: { ...updateOf(after, frames, sightAfterMove(saved, sight)), achievements } };
    });
    remember(context, game);
    if (needsCurtain(game.saved) && !update.curtain) liftCurtain(game.saved, mover.window);
    stopPreparing(context);
    if (game.row.status === 'finished' && counts(game.row.mode)) void reviewInBackground(context, game.row, true);
    if (!update.waitsForOpponent) thinkAhead(context, game);
    return update;
  }

  function withPending(update: GameUpdate): GameUpdate {
    return update.curtain ? update : { ...update, pending: readPending(folder.db, update.gameId, update.step) };
  }

  function resumed(game: LiveGame): GameUpdate {
    return withPending(updateOf(game, recentFrames(game)));
  }

  return {
    'game.prepare'(request) {
      prepareFor(context, request);
    },

    'game.start'(request) {
      const profileId = currentProfileId(context);
      const { kind, mode, setup, seed, dailyDate } = dealFor(context, request);
      const slot = { kind, mode, variant: setup.variant };
      const { rules, rulesVersion } = latestRules(definitionOf(slot));
      const inTheWay = gameInSlot(folder.db, profileId, slot);
      const discard = 'discard' in request && !counts(mode) ? request.discard : undefined;
      // It names the game, since a request does not show which slot it needs.
      if (inTheWay && inTheWay.gameId !== discard)
        throw new RefusalError('game-in-progress', { gameId: inTheWay.gameId });
      const opening = startGame(rules, setup, seed);
      warmCoach(context, setup);
      return commit(opening, () => {
        if (inTheWay) deleteGame(folder.db, inTheWay.gameId);
        const now = context.now();
        const gameId = insertGame(folder.db, {
          ...{ ...slot, profileId, rulesVersion, seed, dailyDate, assisted: false, startedAt: now, playedAt: now },
          setup: JSON.stringify(setup),
          fingerprint: fingerprintOf(seed),
          opponent: rules.summarize(opening.state.table, []).opponent,
        });
        const saved = { rules, setup, log: [], state: restoreGame(rules, setup, seed, []) };
        return { row: readGame(folder.db, profileId, gameId), saved };
      });
    },

    'game.resume'(slot) {
      const row = gameInSlot(folder.db, currentProfileId(context), slot);
      if (!row) return null;
      const game = loadGame(context, row);
      stopPreparing(context);
      thinkAhead(context, game);
      warmCoach(context, game.saved.setup);
      return resumed(game);
    },

    'game.move'(request, window) {
      const game = gameAtStep(context, request);
      const { rules, state } = game.saved;
      if (!definitionOf(game.row).schemas.move.safeParse(request.move).success) throw new RefusalError('illegal-move');
      const sight = moversSight(game.saved, window);
      const played = unwrap(playMove(rules, state, sight.seat, request.move));
      return commit(played, () => game, { sight, window });
    },

    'game.lift'(request, window) {
      const game = gameAtStep(context, request);
      const { saved } = game;
      if (!needsCurtain(saved)) throw new RefusalError('illegal-move');
      liftCurtain(saved, window);
      const sight = moversSight(saved, window);
      const unseen = firstUnseenStep(saved, sight.seat);
      const earlier = framesOfSteps(saved, sight, Math.max(0, unseen - RECENT_STEPS), unseen);
      return { ...withPending(updateOf(game, framesOfSteps(saved, sight, unseen), sight)), earlier };
    },

    async 'game.advance'(request) {
      const game = gameAtStep(context, request);
      const { rules, setup, state } = game.saved;
      const brain = brainToMove(rules, setup, state.table);
      if (!brain) throw new RefusalError('illegal-move');
      const played = await opponentMove(context, game, brain);
      const update = commit(played, () => stillCurrent(context, game));
      return { ...update, opponentFellBack: played.fellBack };
    },

    'game.undo'(request) {
      const game = gameAtStep(context, request);
      const { row, saved } = game;
      if (row.mode !== 'practice') throw new RefusalError('undo-not-allowed');
      const step = undoPoint(game);
      if (step < 0) throw new RefusalError('nothing-to-undo');
      const log = saved.log.slice(0, step);
      const undone = { row, saved: { ...saved, log, state: restoreGame(saved.rules, saved.setup, row.seed, log) } };
      folder.write((db) => {
        dropEntriesFrom(db, row.gameId, step);
        dropTriesFrom(db, row.gameId, step);
        dropPendingFrom(db, row.gameId, step + 1);
      });
      remember(context, undone);
      return resumed(undone);
    },

    'game.keepPending'(request, window) {
      moversSight(gameAtStep(context, request).saved, window);
      folder.write((db) => writePending(db, request.gameId, request.step, request.pending));
    },

    'game.ending'({ gameId }) {
      const row = finishedGame(context, gameId);
      const game = loadGame(context, row);
      const unseen = unseenEndings(folder.db, row.profileId).some((ending) => ending.gameId === gameId);
      if (!unseen) return { ...resumed(game), unseen };
      // They bear the time of the move that earned them.
      const { achievements } = readProgress(folder.db, row.profileId, 'totals');
      const earned = Object.entries(achievements).filter(([, at]) => at === row.playedAt);
      return { ...updateOf(game, recentFrames(game, 1)), achievements: earned.map(([id]) => id), unseen };
    },

    'game.seen'({ gameId }) {
      ownGame(context, gameId);
      folder.write((db) => markEndingSeen(db, gameId));
    },

    'game.withdraw'(slot) {
      const row = gameInSlot(folder.db, currentProfileId(context), slot);
      if (!row) throw new RefusalError('not-found');
      const { table } = loadGame(context, row).saved.state;
      if (!isCasino(table) || !isUnplayed(table)) throw new RefusalError('game-in-progress');
      folder.write((db) => deleteGame(db, row.gameId));
    },

    'game.setAside'(slot) {
      const row = gameInSlot(folder.db, currentProfileId(context), slot);
      if (!row) throw new RefusalError('not-found');
      // Or it would be a way out of a losing game.
      if (tryReadSavedGame(folder.db, row, context.logError)) throw new RefusalError('game-in-progress');
      folder.write((db) => {
        markSetAside(db, row.gameId);
        reconcileProgress(db, row.profileId, context.now());
      });
    },
  };
}
