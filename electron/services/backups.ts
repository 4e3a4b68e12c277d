import { RefusalError } from '@shared/core/result';
import { updateNotes } from '../storage/notes';
import { chore, exclusively, type CallsOf, type Context, type Handlers } from './context';

/** It overtakes no job, so that none is left to hold the database open when it is swapped. */
const LAST_IN_LINE = { background: true };

export function backupHandlers(context: Context): Handlers<CallsOf<'backup' | 'storage'>> {
  const { folder, threads } = context;

  /** Only an open or a damaged database may be replaced: never a newer one, nor one that another launch holds. */
  function requireReplaceable(): void {
    if (folder.problem?.code !== 'database-damaged') folder.requireOpen();
  }

  function announceReopened(): null {
    context.emit({ type: 'status-changed' });
    folder.requireOpen();
    return null;
  }

  return {
    'backup.list': () => threads.upkeep.run('listBackups', { ...chore(context), thorough: folder.problem !== null }),

    'backup.create'() {
      folder.requireOpen();
      return threads.upkeep.run('backUp', { ...chore(context), reason: 'manual' });
    },

    'backup.restore': ({ name }) =>
      exclusively(context, async (job) => {
        requireReplaceable();
        await threads.upkeep.run(
          'stageBackup',
          { ...job, name, backUpAs: folder.problem ? null : 'restore' },
          LAST_IN_LINE,
        );
        await folder.reopen();
        return announceReopened();
      }),

    async 'backup.delete'({ name }) {
      folder.requireOpen();
      await threads.upkeep.run('deleteBackup', { ...chore(context), name });
      return null;
    },

    'storage.dismissRecovery'() {
      folder.requireOpen();
      updateNotes(folder.paths, { recovery: null, keptAs: null });
      return null;
    },

    'storage.retry': () =>
      exclusively(context, async () => {
        if (folder.problem) await folder.reopen();
        return announceReopened();
      }),

    'storage.startAfresh': () =>
      exclusively(context, async (job) => {
        if (!folder.problem) throw new RefusalError('illegal-move');
        requireReplaceable();
        await threads.upkeep.run('stageFreshStart', job, LAST_IN_LINE);
        await folder.reopen();
        return announceReopened();
      }),
  };
}
