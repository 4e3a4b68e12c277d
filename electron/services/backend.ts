import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { HostEvent } from '@shared/contract';
import { ok, RefusalError, type Result } from '@shared/core/result';
import { refusalFor } from '../storage/faults';
import { appendToLog } from '../storage/log';
import { dataPaths } from '../storage/paths';
import { thinkingThread, WorkerThread } from '../worker/thread';
import type { Backend, BackendOptions } from './backend-types';
import { renewDailyBackup, scheduleMaintenance } from './backups';
import type { Context, World } from './context';
import { DataFolder } from './data-folder';
import { createDispatcher } from './dispatch';
import { Downloads } from './downloads';
import { openCalendar } from './today';

/** A recovery that takes longer is shown. */
const RECOVERY_UNSEEN_MS = 1000;
const CHANGE_SETTINGS: readonly unknown[] = ['settings.update', 'profile.switch', 'profile.delete'];

function realWorld({ workerPath, solutionsFolder }: BackendOptions): World {
  return {
    now: () => Date.now(),
    newSeed: () => randomBytes(16).toString('hex'),
    openThread: (name) =>
      name === 'maintenance' ? new WorkerThread(workerPath, null) : thinkingThread(workerPath, solutionsFolder),
    worksInBackground: true,
  };
}

export function openBackend(options: BackendOptions, substitutes: Partial<World> = {}): Backend {
  const world = { ...realWorld(options), ...substitutes };
  const paths = dataPaths(options.dataDir);
  const listeners = new Set<(event: HostEvent) => void>();
  const logError = (where: string, error: unknown): void => appendToLog(paths.log, world.now(), where, error);
  const threads = {
    opponent: world.openThread('opponent'),
    coach: world.openThread('coach'),
    maintenance: world.openThread('maintenance'),
  };
  let closing = false;
  /** Only the maintenance thread opens databases. Its successor starts with the next job. */
  async function stopWorkers(reason: Error): Promise<void> {
    await threads.maintenance.close(reason);
    if (!closing) threads.maintenance = world.openThread('maintenance');
  }
  const emit = (event: HostEvent): void => listeners.forEach((listener) => listener(event));
  const folder = new DataFolder(paths, {
    now: world.now,
    logError,
    stopWorkers,
    stageRecovery: () => threads.maintenance.run('stageRecovery', { paths, now: world.now() }),
    onChange: () => emit({ type: 'status-changed' }),
  });
  const context: Context = {
    ...world,
    options,
    folder,
    logError,
    threads,
    downloads: new Downloads(paths, logError),
    calendar: openCalendar(world.now, () => emit({ type: 'changed' })),
    emit,
  };

  async function whenFilesRest(): Promise<void> {
    while (folder.moving) await folder.moving;
  }

  /** The one place where errors become refusals, and where damage or a lost folder is dealt with, whoever meets it. */
  async function attempt(where: string, work: () => unknown): Promise<Result<unknown>> {
    // The window must be able to show a long recovery, and to quit.
    const mayHurry = where.startsWith('app.');
    folder.keepOnDisk();
    if (mayHurry && folder.problem?.code === 'recovering')
      await Promise.race([folder.moving, sleep(RECOVERY_UNSEEN_MS)]);
    while (folder.moving && !(mayHurry && folder.problem?.code === 'recovering')) await folder.moving;
    try {
      const reply = await work();
      // An answer promises that what was done is on disk.
      if (!mayHurry) folder.keepOnDisk();
      if (mayHurry || !folder.moving) return ok(reply);
      await whenFilesRest();
      return folder.problem ? { ok: false, refusal: folder.problem } : ok(reply);
    } catch (error) {
      const refusal = refusalFor(error, paths.root);
      if (!(error instanceof RefusalError)) logError(where, error);
      if (refusal.code !== 'database-damaged') return { ok: false, refusal };
      if (!folder.problem && !folder.moving) folder.recoverFrom(error);
      // The status is how the renderer learns of damage, so it must be answered even if it found the damage itself.
      if (where === 'app.status') return attempt(where, work);
      await whenFilesRest();
      return { ok: false, refusal: folder.problem ?? refusal };
    }
  }

  folder.open();
  const dispatch = createDispatcher(context);
  const stopMaintenance = world.worksInBackground
    ? scheduleMaintenance(context, (round) => attempt('maintenance', round))
    : null;
  const stopWatchingDate = world.worksInBackground ? context.calendar.watch() : null;

  return {
    call: (name, request) =>
      attempt(typeof name === 'string' ? name : 'a call', async () => {
        const reply = await dispatch(name, request);
        if (CHANGE_SETTINGS.includes(name)) folder.noteSettings();
        return reply;
      }),
    openDownload: (token) => context.downloads.open(token),
    onEvent(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    logError,
    async prepareToQuit() {
      // A recovery is not waited for: the next launch makes it again.
      if (folder.problem?.code === 'recovering') return;
      await attempt('backing up at quitting', () => renewDailyBackup(context, { checksFirst: false }));
    },
    async close() {
      closing = true;
      stopMaintenance?.();
      stopWatchingDate?.();
      await Promise.all(Object.values(threads).map((thread) => thread.close()));
      await folder.moving;
      folder.close();
    },
  };
}
