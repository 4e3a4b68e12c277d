import { setImmediate } from 'node:timers/promises';
import { firstToShow, isSound, judge } from '@shared/coach/grades';
import { reviewRounds, settledRounds, type Decision, type RoundsReview } from '@shared/coach/review';
import type { PuzzleEntry, PuzzleVerdict } from '@shared/contract/play';
import { PUZZLE_PAGE_SIZE, REVIEW_PAGE_SIZE } from '@shared/core/limits';
import { RefusalError } from '@shared/core/result';
import { counts, PROFILE_SEAT } from '@shared/core/terms';
import type { AnyGame } from '@shared/games';
import type { Connection } from '../storage/connection';
import { gameById, markHinted, markReviewed, type GameRow } from '../storage/games';
import { unreviewedGameIds } from '../storage/history';
import {
  addPuzzle,
  addTry,
  dropUnsolvedBut,
  nextPuzzles,
  puzzlesOfGame,
  triesOfGame,
  unsolvedCount,
} from '../storage/puzzles';
import { readSavedGame } from '../storage/saved-game';
import { currentProfileId, type CallsOf, type Context, type Handlers } from './context';
import { gameAtStep, headerOf, hintsLeft, loadGame, ownGame, stillCurrent, type LiveGame } from './live-games';
import { adviseAhead, coachOf, requireAdvice } from './thinking';

/** Keeps the puzzles and the accuracy of a review that covers a whole finished game. */
function keepFindings(context: Context, db: Connection, row: GameRow, { rounds, accuracy }: RoundsReview): void {
  // After a restore the same id may be another game.
  if (!db.isOpen) return;
  try {
    context.folder.write(() => {
      // Its profile may have been deleted meanwhile.
      if (!db.get('SELECT 1 FROM games WHERE id = ?', row.gameId)) return;
      markReviewed(db, row.gameId, row.assisted || !counts(row.mode) ? null : accuracy);
      const solved = new Set(triesOfGame(db, row.gameId).flatMap((tried) => (tried.solved ? tried.step : [])));
      const puzzles = rounds.flatMap(({ moves }) => moves).filter(({ puzzle }) => puzzle);
      dropUnsolvedBut(db, row.gameId, puzzles);
      for (const { step, grade } of puzzles) {
        addPuzzle(db, row.profileId, row.gameId, { step, grade, solved: solved.has(step) });
      }
    });
    context.emit({ type: 'changed' });
  } catch (error) {
    // The review itself is still worth showing, and the game is gone through again later.
    context.logError('keeping a review', error);
  }
}

async function reviewWholeGame(context: Context, row: GameRow, hasJustEnded: boolean): Promise<void> {
  const { db } = context.folder;
  const saved = readSavedGame(db, row, context.logError);
  const rounds = settledRounds(saved.rules, saved);
  const review = await reviewRounds(saved.rules, rounds, coachOf(context, { row, saved }, true));
  keepFindings(context, db, row, review);
  // Its result offers the review, which then opens with nothing left to work out.
  const first = firstToShow(review.rounds.slice(0, REVIEW_PAGE_SIZE).flatMap(({ moves }) => moves));
  const decision = rounds.flatMap(({ decisions }) => decisions).find(({ step }) => step === first?.step);
  if (hasJustEnded && decision) await adviseAhead(context, { row, saved }, decision);
}

/** Not by id alone, which a restore can give to another game. */
const underReview = new Set<string>();

/** So that accuracy and puzzles do not depend on the player opening Review. */
export async function reviewInBackground(context: Context, row: GameRow, hasJustEnded = false): Promise<void> {
  const key = `${row.gameId} ${row.seed} ${row.startedAt}`;
  if (!context.worksInBackground || underReview.has(key)) return;
  underReview.add(key);
  // After the answer to the last move has gone out.
  await setImmediate();
  try {
    await reviewWholeGame(context, row, hasJustEnded);
  } catch (error) {
    if (!(error instanceof RefusalError)) context.logError('reviewing a game', error);
  }
  underReview.delete(key);
}

/** As many as a chart shows. An older game is marked when its review is opened. */
const GAMES_TO_CATCH_UP = 200;

/** Goes through the games that ended just before the app was closed, or that an earlier release marked, one at a time. */
export async function catchUpOnReviews(context: Context): Promise<void> {
  if (context.folder.problem) return;
  const { db } = context.folder;
  for (const gameId of unreviewedGameIds(db, currentProfileId(context), GAMES_TO_CATCH_UP)) {
    const row = db.isOpen ? gameById(db, gameId) : null;
    if (row && !row.reviewed) await reviewInBackground(context, row);
  }
}

/** The coach advises the profile, and in a game for two it would tell one seat's cards and choices to both. */
function coached(game: LiveGame): LiveGame {
  if (game.row.mode === 'duo') throw new RefusalError('no-coach');
  return game;
}

/** One of the player's moves in a settled round. */
function pastDecision(
  context: Context,
  { gameId, step }: { gameId: number; step: number },
): Decision & { game: LiveGame } {
  const game = coached(loadGame(context, ownGame(context, gameId)));
  const decisions = settledRounds(game.saved.rules, game.saved).flatMap((round) => round.decisions);
  const decision = decisions.find((each) => each.step === step);
  if (!decision) throw new RefusalError('not-found');
  return { ...decision, game };
}

export function coachHandlers(context: Context): Handlers<CallsOf<'coach'>> {
  return {
    async 'coach.hint'(request) {
      const game = coached(gameAtStep(context, request));
      const { mode, gameId, hintedStep } = game.row;
      if (mode === 'daily') throw new RefusalError('hint-not-allowed');
      if (hintsLeft(game) === 0 && hintedStep !== request.step) throw new RefusalError('no-hints-left');
      const job = request.inDepth ? 'adviseInDepth' : 'advise';
      const advice = await requireAdvice(context, game, game.saved.state.table, undefined, job);
      stillCurrent(context, game);
      context.folder.write((db) => markHinted(db, gameId, request.step));
      return { ...advice, hintsLeft: hintsLeft(gameAtStep(context, request)) };
    },

    'coach.advice'(request) {
      const { game, table, move } = pastDecision(context, request);
      return requireAdvice(context, game, table, move);
    },

    async 'coach.review'(request) {
      const { db } = context.folder;
      const game = coached(loadGame(context, ownGame(context, request.gameId)));
      const { row, saved } = game;
      const rounds = settledRounds(saved.rules, saved);
      if (rounds.length === 0) throw new RefusalError(row.outcome ? 'no-choice-to-make' : 'game-not-finished');
      const from = request.from === 'last-round' ? rounds.length - 1 : request.from;
      if (from >= rounds.length) throw new RefusalError('not-found');
      const page = rounds.slice(from, from + REVIEW_PAGE_SIZE);
      const review = await reviewRounds(saved.rules, page, coachOf(context, game));
      const isWhole = page.length === rounds.length;
      if (row.status === 'finished' && !row.reviewed) {
        if (isWhole) keepFindings(context, db, row, review);
        else void reviewInBackground(context, row);
      }
      const { unit } = saved.rules.scale(saved.state.table);
      return { ...headerOf(row), ...review, unit, from, roundCount: rounds.length };
    },
  };
}

type Question = ReturnType<typeof pastDecision> & { readonly kept: PuzzleEntry | undefined };

export function puzzleHandlers(context: Context): Handlers<CallsOf<'puzzle'>> {
  const { folder } = context;

  /** Any move of a settled round can be tried again, also before its game's puzzles have been kept. */
  function questionAt(at: { gameId: number; step: number }): Question {
    const decision = pastDecision(context, at);
    return { ...decision, kept: puzzlesOfGame(folder.db, at.gameId).find(({ step }) => step === at.step) };
  }

  async function judged({ game, table }: Question, move: AnyGame['move']): Promise<PuzzleVerdict> {
    const advice = await requireAdvice(context, game, table, move);
    const judgement = judge(move, advice);
    if (!judgement) throw new RefusalError('illegal-move');
    return { solved: isSound(judgement.grade), grade: judgement.grade, share: judgement.share, advice };
  }

  return {
    'puzzle.list'({ kind, after }) {
      const profileId = currentProfileId(context);
      const puzzles = nextPuzzles(folder.db, profileId, PUZZLE_PAGE_SIZE, kind ?? null, after ?? null);
      return { puzzles, unsolved: unsolvedCount(folder.db, profileId) };
    },

    async 'puzzle.open'(request) {
      const question = questionAt(request);
      const { game, step, table, move, kept } = question;
      const { gameId, kind, playedAt } = game.row;
      const tried = triesOfGame(folder.db, gameId).find((each) => each.step === step);
      const solved = (kept ?? tried)?.solved ?? false;
      const { grade } = kept ?? (await judged(question, move));
      const view = game.saved.rules.view(table, PROFILE_SEAT, false);
      return {
        gameId,
        step,
        kind,
        solved,
        failed: tried !== undefined && !solved,
        playedAt,
        grade,
        view,
        played: move,
      };
    },

    async 'puzzle.answer'(request) {
      const { db } = folder;
      const verdict = await judged(questionAt(request), request.move);
      // Looked up again: the profile, the game or the database may have changed during the wait.
      const { step } = questionAt(request);
      if (db.isOpen) folder.write(() => addTry(db, request.gameId, { step, solved: verdict.solved }));
      return verdict;
    },
  };
}
