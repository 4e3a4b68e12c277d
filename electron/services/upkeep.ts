import { localDate } from '@shared/core/dates';
import { backupFiles } from '../storage/backups';
import { unreviewedGameIds } from '../storage/history';
import { reviewInBackground } from './coach';
import { chore, currentProfileId, type Context } from './context';
import { ownGame } from './live-games';

/** The menu comes first. */
const FIRST_ROUND_AFTER_MS = 5000;
const ROUND_EVERY_MS = 30 * 60 * 1000;
const GAMES_TO_CATCH_UP = 10;

/** Checks the database and brings today's backup up to date, if it lacks any move. */
export async function keepUp(context: Context): Promise<void> {
  const { folder, lanes } = context;
  if (folder.problem) return;
  await lanes.upkeep.run('checkDatabase', chore(context), { background: true });
  const latest = backupFiles(folder.paths).find(({ reason }) => reason === 'daily');
  const [lastPlayed] = folder.db.column<number | null>(`
    SELECT max(played_at) FROM games WHERE id IN (SELECT id FROM games ORDER BY id DESC LIMIT 50)`);
  const current = latest && localDate(latest.madeAt) === localDate(context.now()) && latest.madeAt >= (lastPlayed ?? 0);
  if (!current) await lanes.upkeep.run('backUp', { ...chore(context), reason: 'daily' }, { background: true });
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
    keepUp(context)
      .then(() => catchUpOnReviews(context))
      .catch(onFault);
  };
  const timers = [setTimeout(round, FIRST_ROUND_AFTER_MS).unref(), setInterval(round, ROUND_EVERY_MS).unref()];
  return () => timers.forEach(clearTimeout);
}
