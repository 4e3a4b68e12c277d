import { RefusalError } from '@shared/core/result';
import type { Connection } from '../storage/connection';
import { catchUpOnReviews } from './coach';
import { exclusively, fileJob, type CallsOf, type Context, type Handlers } from './context';

/** The menu comes first. */
const FIRST_ROUND_AFTER_MS = 5000;
const ROUND_EVERY_MS = 30 * 60 * 1000;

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

/** `attempt` runs each round, and deals with its faults. Returns a function that stops it. */
export function scheduleMaintenance(context: Context, attempt: (round: () => Promise<void>) => unknown): () => void {
  const round = (): unknown =>
    attempt(async () => {
      await renewDailyBackup(context, { checksFirst: true });
      await catchUpOnReviews(context);
    });
  const timers = [setTimeout(round, FIRST_ROUND_AFTER_MS).unref(), setInterval(round, ROUND_EVERY_MS).unref()];
  return () => timers.forEach(clearTimeout);
}

/** It overtakes no job, so that none is left to hold the database open when it is swapped. */
const LAST_IN_LINE = { background: true };

export function backupHandlers(context: Context): Handlers<CallsOf<'backup' | 'storage'>> {
  const { folder, threads } = context;

  /** Only an open or a damaged database may be replaced: never a newer one, nor one that another launch holds. */
  function requireReplaceable(): void {
    if (folder.problem?.code !== 'database-damaged') folder.requireOpen();
  }

  async function reopen(): Promise<void> {
    await folder.reopen();
    folder.requireOpen();
  }

  return {
    'backup.list': () =>
      threads.maintenance.run('listBackups', { ...fileJob(context), thorough: folder.problem !== null }),

    async 'backup.create'() {
      folder.requireOpen();
      const backup = await threads.maintenance.run('backUp', { ...fileJob(context), reason: 'manual' });
      context.emit({ type: 'backups-changed' });
      return backup;
    },

    async 'backup.restore'({ name, profile }) {
      await exclusively(context, async (job) => {
        if (profile === 'all') {
          requireReplaceable();
          await threads.maintenance.run('stageBackup', { ...job, name, isOpen: !folder.problem }, LAST_IN_LINE);
        } else {
          folder.requireOpen();
          await threads.maintenance.run('restoreProfile', { ...job, name, profileId: profile }, LAST_IN_LINE);
        }
        await reopen();
      });
      // No earlier backup can fill a gap in what was restored.
      if (context.worksInBackground) {
        renewDailyBackup(context, { checksFirst: false }).catch((error) => context.logError('backing up', error));
      }
    },

    async 'backup.delete'({ name }) {
      folder.requireOpen();
      await threads.maintenance.run('deleteBackup', { ...fileJob(context), name });
      context.emit({ type: 'backups-changed' });
    },

    'storage.dismissRecovery'() {
      folder.dismissRecovery();
    },

    'storage.retry': () =>
      exclusively(context, async () => {
        // Closing a database whose folder has gone would lose it. Every call tries to write it again.
        if (folder.problem && folder.problem.code !== 'folder-gone') return reopen();
        folder.requireOpen();
      }),

    'storage.startAfresh': () =>
      exclusively(context, async (job) => {
        if (!folder.problem) throw new RefusalError('illegal-move');
        requireReplaceable();
        await threads.maintenance.run('stageFreshStart', job, LAST_IN_LINE);
        return reopen();
      }),
  };
}
