import { RefusalError } from '@shared/core/result';
import { exclusively, fileJob, type CallsOf, type Context, type Handlers } from './context';
import { renewDailyBackup } from './maintenance';

/** It overtakes no job, so that none is left to hold the database open when it is swapped. */
const LAST_IN_LINE = { background: true };

export function backupHandlers(context: Context): Handlers<CallsOf<'backup' | 'storage'>> {
  const { folder, threads } = context;

  /** Only an open or a damaged database may be replaced: never a newer one, nor one that another launch holds. */
  function requireReplaceable(): void {
    if (folder.problem?.code !== 'database-damaged') folder.requireOpen();
  }

  async function reopen(): Promise<null> {
    await folder.reopen();
    folder.requireOpen();
    return null;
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
      return null;
    },

    async 'backup.delete'({ name }) {
      folder.requireOpen();
      await threads.maintenance.run('deleteBackup', { ...fileJob(context), name });
      context.emit({ type: 'backups-changed' });
      return null;
    },

    'storage.dismissRecovery'() {
      folder.dismissRecovery();
      return null;
    },

    'storage.retry': () =>
      exclusively(context, async () => {
        // Closing a database whose folder has gone would lose it. Every call tries to write it again.
        if (folder.problem && folder.problem.code !== 'folder-gone') return reopen();
        folder.requireOpen();
        return null;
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
