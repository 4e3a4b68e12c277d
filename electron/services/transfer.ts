import { randomUUID } from 'node:crypto';
import { appendFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { localDate } from '@shared/core/dates';
import { RefusalError } from '@shared/core/result';
import { newScratchFolder, tidyAway } from '../storage/files';
import { whenReleased } from '../storage/held-files';
import { readProfile } from '../storage/profiles';
import { checkImportSize } from '../transfer/read';
import type { Report } from '../worker/jobs';
import { fileJob, exclusively, type CallsOf, type Context, type Handlers } from './context';

interface Upload {
  readonly importId: string;
  readonly file: string;
  readonly size: number;
  readonly received: number;
}

export function transferHandlers(context: Context): Handlers<CallsOf<'export' | 'import'>> {
  const { folder, threads } = context;
  const report: Report = (progress) => context.emit({ type: 'progress', ...progress });
  let upload: Upload | null = null;

  function uploadNamed(importId: string): Upload {
    folder.requireOpen();
    if (upload?.importId !== importId) throw new RefusalError('not-found');
    return upload;
  }

  return {
    async 'export.profile'({ profileId }) {
      const { name } = readProfile(folder.db, profileId);
      let unreadableGames = 0;
      const download = await context.downloads.offer([name, localDate(context.now())], 'json', async (file) => {
        unreadableGames = await threads.maintenance.run(
          'exportProfile',
          { ...fileJob(context), profileId, file },
          { report },
        );
      });
      return { ...download, unreadableGames };
    },

    'import.begin'({ size }) {
      folder.requireOpen();
      checkImportSize(size);
      if (upload) tidyAway(dirname(upload.file));
      upload = { importId: randomUUID(), file: join(newScratchFolder(folder.paths), 'upload'), size, received: 0 };
      writeFileSync(upload.file, '');
      return { importId: upload.importId };
    },

    async 'import.chunk'({ importId, offset, bytes: sent }) {
      const current = uploadNamed(importId);
      const bytes = typeof sent === 'string' ? Buffer.from(sent, 'base64') : sent;
      if (offset !== current.received || offset + bytes.length > current.size) throw new RefusalError('stale-move');
      // A chunk that is half written, as on a full disk, ends the upload. One that is held was not begun.
      upload = null;
      try {
        await whenReleased(() => appendFileSync(current.file, bytes));
      } catch (error) {
        tidyAway(dirname(current.file));
        throw error;
      }
      // Another upload may have begun during the wait.
      if (upload) tidyAway(dirname(current.file));
      else upload = { ...current, received: offset + bytes.length };
    },

    'import.finish': ({ importId }) =>
      exclusively(context, async (job) => {
        const { file, size, received } = uploadNamed(importId);
        if (received < size)
          throw new RefusalError('import-cut-off', { place: `byte ${received}`, cause: 'the rest did not arrive' });
        upload = null;
        try {
          return await threads.maintenance.run('importProfile', { ...job, file }, { report });
        } finally {
          tidyAway(dirname(file));
          // Or the next move would do it, on the main thread.
          threads.maintenance.run('checkpoint', job).catch((error) => context.logError('after an import', error));
        }
      }),
  };
}
