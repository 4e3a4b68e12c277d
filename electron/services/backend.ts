import { randomBytes } from 'node:crypto';
import type { HostEvent } from '@shared/contract';
import { ok, RefusalError, type Refusal } from '@shared/core/result';
import { refusalFor } from '../storage/faults';
import { appendToLog } from '../storage/log';
import { dataPaths } from '../storage/paths';
import { WorkerThread } from '../worker/thread';
import type { Backend, BackendOptions } from './backend-types';
import type { Context, World } from './context';
import { DataFolder } from './data-folder';
import { createDispatcher } from './dispatch';
import { Downloads } from './downloads';
import { watchDate } from './today';
import { scheduleUpkeep } from './upkeep';

/** Many times the longest thinking, so that only a hang reaches it. */
const THINKING_HANGS_AFTER_MS = 120_000;

function realWorld({ workerPath }: BackendOptions): World {
  return {
    now: Date.now,
    newSeed: () => randomBytes(16).toString('hex'),
    openThread: (name) => new WorkerThread(workerPath, name === 'upkeep' ? null : THINKING_HANGS_AFTER_MS),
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
    upkeep: world.openThread('upkeep'),
  };
  /** Only the upkeep thread opens databases. Its successor starts with the next job. */
  async function stopWorkers(reason: Error): Promise<void> {
    await threads.upkeep.close(reason);
    threads.upkeep = world.openThread('upkeep');
  }
  const folder = new DataFolder(paths, { now: world.now, logError, stopWorkers });
  const context: Context = {
    ...world,
    options,
    folder,
    logError,
    threads,
    downloads: new Downloads(paths, logError),
    emit: (event) => listeners.forEach((listener) => listener(event)),
  };

  /** The one place where errors become refusals, and where damage found by anyone is dealt with. */
  async function handleFault(where: string, error: unknown): Promise<Refusal> {
    const refusal = refusalFor(error, paths.root);
    if (!(error instanceof RefusalError)) logError(where, error);
    if (refusal.code !== 'database-damaged') return refusal;
    if (folder.problem || folder.moving) await folder.moving;
    else {
      await folder.setAsideOver(error);
      context.emit({ type: 'status-changed' });
    }
    return folder.problem ?? refusal;
  }

  folder.open();
  const dispatch = createDispatcher(context);
  const stopUpkeep = world.worksInBackground ? scheduleUpkeep(context, (error) => handleFault('upkeep', error)) : null;
  const stopWatchingDate = world.worksInBackground ? watchDate(context) : null;

  return {
    async call(name, request) {
      while (folder.moving) await folder.moving;
      try {
        return ok(await dispatch(name, request));
      } catch (error) {
        const refusal = await handleFault(typeof name === 'string' ? name : 'a call', error);
        // The status is how the renderer learns of damage, so it must be answered even if it found the damage itself.
        return name === 'app.status' && folder.problem && refusal.code === 'database-damaged'
          ? ok(await dispatch(name, request))
          : { ok: false, refusal };
      }
    },
    openDownload: (token) => context.downloads.open(token),
    onEvent(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    logError,
    async close() {
      stopUpkeep?.();
      stopWatchingDate?.();
      await folder.moving;
      await Promise.all(Object.values(threads).map((thread) => thread.close()));
      folder.close();
    },
  };
}
