import { isSound, judge } from '@shared/coach/grades';
import { settledRounds } from '@shared/coach/review';
import { PUZZLE_PAGE_SIZE } from '@shared/contract/limits';
import type { PuzzleEntry, PuzzleVerdict } from '@shared/contract/play';
import { RefusalError } from '@shared/core/result';
import { RULES, type AnyGame } from '@shared/games';
import { latestPuzzles, markSolved, puzzlesOfGame, unsolvedCount } from '../storage/puzzles';
import { currentProfileId, type CallsOf, type Context, type Handlers } from './context';
import { loadGame, ownGame } from './live-games';
import { advise } from './thinking';

interface Position {
  readonly table: AnyGame['table'];
  readonly move: AnyGame['move'];
  readonly entry: Omit<PuzzleEntry, 'puzzleId' | 'grade'>;
  readonly kept: PuzzleEntry | undefined;
}

export function puzzleHandlers(context: Context): Handlers<CallsOf<'puzzle'>> {
  const { folder } = context;

  /** Any move of a settled round can be tried again, also before its game's puzzles have been kept. */
  function positionAt({ gameId, step }: { gameId: number; step: number }): Position {
    const row = ownGame(context, gameId);
    const decisions = settledRounds(row.kind, loadGame(folder.db, row).saved).flatMap((round) => round.decisions);
    const decision = decisions.find((each) => each.step === step);
    if (!decision) throw new RefusalError('not-found');
    const kept = puzzlesOfGame(folder.db, gameId).find((puzzle) => puzzle.step === step);
    const entry = { gameId, step, kind: row.kind, solved: kept?.solved ?? false, playedAt: row.playedAt };
    return { ...decision, entry, kept };
  }

  async function judged({ table, entry: { kind } }: Position, move: AnyGame['move']): Promise<PuzzleVerdict> {
    const advice = await advise(context, kind, RULES[kind].knowledge(table, 'me'));
    if (!advice) throw new RefusalError('no-choice-to-make');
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
      const position = positionAt(request);
      const { table, move, entry, kept } = position;
      const { grade } = kept ?? (await judged(position, move));
      return { ...entry, grade, view: RULES[entry.kind].view(table, false), played: move };
    },

    async 'puzzle.answer'(request) {
      const position = positionAt(request);
      const verdict = await judged(position, request.move);
      // Looked up again: the database may have been replaced during the wait.
      const { kept } = positionAt(request);
      if (verdict.solved && kept) folder.write((db) => markSolved(db, kept.puzzleId));
      return verdict;
    },
  };
}
