import type { Connection } from '../storage/connection';
import { unreviewedGameIds } from '../storage/history';
import { reviewInBackground } from './coach';
import { currentProfileId, fileJob, type Context } from './context';
import { ownGame } from './live-games';

/** The menu comes first. */
const FIRST_ROUND_AFTER_MS = 5000;
const ROUND_EVERY_MS = 30 * 60 * 1000;
const GAMES_TO_CATCH_UP = 10;

/** How each database stood at its latest daily backup. No clock is asked, as it may be wrong. */
const backedUpAt = new WeakMap<Connection, string>();

/** Unless nothing has been written since the last time. `checksFirst` also finds damage that a copy would hide. */
export async function renewDailyBackup(context: Context, { checksFirst }: { checksFirst: boolean }): Promise<void> {
  const { folder, threads } = context;
  if (folder.problem) return;
  const { db } = folder;
  const { changeMark } = db;
  if (backedUpAt.get(db) === changeMark) return;
  if (checksFirst) await threads.maintenance.run('checkDatabase', fileJob(context), { background: true });
  await threads.maintenance.run('backUp', { ...fileJob(context), reason: 'daily' }, { background: true });
  backedUpAt.set(db, changeMark);
  context.emit({ type: 'backups-changed' });
}

/** Reviews games that ended just before the app was last closed. */
function catchUpOnReviews(context: Context): void {
  if (context.folder.problem) return;
  for (const gameId of unreviewedGameIds(context.folder.db, currentProfileId(context), GAMES_TO_CATCH_UP)) {
    reviewInBackground(context, ownGame(context, gameId));
  }
}

/** `attempt` runs each round, and deals with its faults. Returns a function that stops it. */
export function scheduleMaintenance(context: Context, attempt: (round: () => Promise<void>) => unknown): () => void {
  const round = (): unknown =>
    attempt(async () => {
      await renewDailyBackup(context, { checksFirst: true });
      catchUpOnReviews(context);
    });
  const timers = [setTimeout(round, FIRST_ROUND_AFTER_MS).unref(), setInterval(round, ROUND_EVERY_MS).unref()];
  return () => timers.forEach(clearTimeout);
}
