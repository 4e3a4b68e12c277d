import { isSound, judge } from '@shared/coach/grades';
import { PUZZLE_PAGE_SIZE } from '@shared/contract/limits';
import type { PuzzleEntry, PuzzleVerdict } from '@shared/contract/play';
import { RefusalError } from '@shared/core/result';
import { PROFILE_SEAT } from '@shared/core/seats';
import type { AnyGame } from '@shared/games';
import { addTry, latestPuzzles, puzzlesOfGame, triesOfGame, unsolvedCount } from '../storage/puzzles';
import { pastDecision } from './coach';
import { currentProfileId, type CallsOf, type Context, type Handlers } from './context';
import { requireAdvice } from './thinking';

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
    'puzzle.list'({ kind, before }) {
      const profileId = currentProfileId(context);
      const found = latestPuzzles(folder.db, profileId, PUZZLE_PAGE_SIZE + 1, kind ?? null, before);
      const puzzles = found.slice(0, PUZZLE_PAGE_SIZE);
      const next = found.length > puzzles.length ? puzzles[puzzles.length - 1].puzzleId : null;
      return { puzzles, next, unsolved: unsolvedCount(folder.db, profileId) };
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
