import { statSync } from 'node:fs';
import { localDate } from '@shared/core/dates';
import { backupFiles } from '../storage/backups';
import { unreviewedGameIds } from '../storage/history';
import type { DataPaths } from '../storage/paths';
import { reviewInBackground } from './coach';
import { chore, currentProfileId, type Context } from './context';
import { ownGame } from './live-games';

/** The menu comes first. */
const FIRST_ROUND_AFTER_MS = 5000;
const ROUND_EVERY_MS = 30 * 60 * 1000;
const GAMES_TO_CATCH_UP = 10;

function lastWritten({ database }: DataPaths): number {
  return Math.max(
    ...[database, `${database}-wal`].map((path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0),
  );
}

/** Checks the database and renews today's backup, so that damage costs half an hour at most. */
async function checkAndBackUp(context: Context): Promise<void> {
  const { folder, threads } = context;
  if (folder.problem) return;
  const madeAt = backupFiles(folder.paths).find(({ reason }) => reason === 'daily')?.madeAt ?? 0;
  if (localDate(madeAt) === localDate(context.now()) && madeAt > lastWritten(folder.paths)) return;
  await threads.upkeep.run('checkDatabase', chore(context), { background: true });
  await threads.upkeep.run('backUp', { ...chore(context), reason: 'daily' }, { background: true });
}

/** Reviews games that ended just before the app was last closed. */
function catchUpOnReviews(context: Context): void {
  if (context.folder.problem) return;
  for (const gameId of unreviewedGameIds(context.folder.db, currentProfileId(context), GAMES_TO_CATCH_UP)) {
    reviewInBackground(context, ownGame(context, gameId));
  }
}

/** Returns a function that stops it. */
export function scheduleUpkeep(context: Context, onFault: (error: unknown) => void): () => void {
  const round = (): void => {
    checkAndBackUp(context)
      .then(() => catchUpOnReviews(context))
      .catch(onFault);
  };
  const timers = [setTimeout(round, FIRST_ROUND_AFTER_MS).unref(), setInterval(round, ROUND_EVERY_MS).unref()];
  return () => timers.forEach(clearTimeout);
}
