import type { GameRecord } from '@shared/core/record';
import { PROFILE_SEAT } from '@shared/core/terms';
import type { AnyGame } from '@shared/games';
import { GAME_PARTS } from '@shared/progress/parts';
import { totalsByVariant } from '@shared/progress/totals';
import { readCollectionSizes } from '../storage/collection-sizes';
import type { Connection } from '../storage/connection';
import { everyGame, type GameRow } from '../storage/games';
import { readProfile, readSettings } from '../storage/profiles';
import { readProgress } from '../storage/progress';
import { puzzlesOfGame, triesOfGame } from '../storage/puzzles';
import { tryReadSavedGame, type ErrorLog } from '../storage/saved-game';
import { EXPORT_FORMAT, EXPORT_VERSION, gameSchema } from './format';
import { writeTextFile } from './text-file';

const GAMES_BETWEEN_REPORTS = 500;

function profilePart(db: Connection, profileId: number): object {
  const { name, createdAt } = readProfile(db, profileId);
  const totals = readProgress(db, profileId, 'totals');
  const { classic, ...variants } = totalsByVariant(totals);
  return {
    name,
    createdAt,
    settings: readSettings(db, profileId),
    ...Object.fromEntries(GAME_PARTS.flatMap((part) => Object.entries(readProgress(db, profileId, part)))),
    collectionSizes: readCollectionSizes(db, profileId),
    ...classic,
    variants,
    achievements: totals.achievements,
  };
}

function gamePart(db: Connection, game: GameRow, { setup, log }: GameRecord<AnyGame>): object {
  const { kind, mode, rulesVersion, seed, fingerprint, dailyDate, assisted, startedAt, playedAt } = game;
  const { outcome, reviewed, accuracy, hints, hintedStep } = game;
  const isAtOwnMove = ({ step }: { step: number }): boolean => mode !== 'duo' && log[step]?.side === PROFILE_SEAT;
  const puzzles = puzzlesOfGame(db, game.gameId)
    .filter(isAtOwnMove)
    .map(({ step, grade, solved }) => ({ step, grade, solved }));
  const tries = triesOfGame(db, game.gameId).filter(isAtOwnMove);
  const header = { kind, mode, rulesVersion, seed, fingerprint, dailyDate, assisted, startedAt, playedAt };
  const ifAny = { ...(tries.length > 0 && { tries }), ...(hints > 0 && { hints, hintedStep }) };
  return { ...header, outcome, reviewed, accuracy, puzzles, ...ifAny, setup, log };
}

/** Writes one game a line. Returns how many games were left out because they cannot be read. */
export function exportProfile(
  db: Connection,
  profileId: number,
  file: string,
  { report, logError }: { report: (fraction: number) => void; logError: ErrorLog },
): number {
  let unreadable = 0;
  function* pieces(): Generator<string> {
    const { games } = readProfile(db, profileId);
    yield `{"format":"${EXPORT_FORMAT}","version":${EXPORT_VERSION},\n`;
    yield `"profile":${JSON.stringify(profilePart(db, profileId))},\n"games":[`;
    let written = 0;
    for (const game of everyGame(db, profileId)) {
      const saved = game.status === 'set-aside' ? null : tryReadSavedGame(db, game, logError);
      const part = saved && gamePart(db, game, saved);
      // What an export calls good, an import takes.
      if (!gameSchema.safeParse(part).success) {
        unreadable++;
        continue;
      }
      yield `${written === 0 ? '' : ','}\n${JSON.stringify(part)}`;
      if (++written % GAMES_BETWEEN_REPORTS === 0) report(Math.min(1, written / games));
    }
    yield '\n]}\n';
  }
  // One snapshot, so that a move made meanwhile cannot leave a game and the collection at odds.
  db.transaction(() => writeTextFile(file, pieces()));
  report(1);
  return unreadable;
}
