import { RefusalError } from '@shared/core/result';
import { stageNewDatabase } from '../storage/replace';
import { chore, type CallsOf, type Context, type Handlers } from './context';

export function backupHandlers(context: Context): Handlers<CallsOf<'backup' | 'storage'>> {
  const { folder, lanes } = context;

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
    'backup.list': () => lanes.upkeep.run('listBackups', { ...chore(context), thorough: folder.problem !== null }),

    'backup.create'() {
      folder.requireOpen();
      return lanes.upkeep.run('backUp', { ...chore(context), reason: 'manual' });
    },

    'backup.restore': ({ name }) =>
      folder.reserve(async () => {
        requireReplaceable();
        await lanes.upkeep.run('stageBackup', { ...chore(context), name, backUpAs: folder.problem ? null : 'restore' });
        folder.reopenStaged();
        return announceReopened();
      }),

    'storage.retry': () =>
      folder.reserve(() => {
        folder.open();
        return announceReopened();
      }),

    'storage.startAfresh': () =>
      folder.reserve(() => {
        if (!folder.problem) throw new RefusalError('illegal-move');
        requireReplaceable();
        stageNewDatabase(folder.paths, context.now());
        folder.reopenStaged();
        return announceReopened();
      }),
  };
}
