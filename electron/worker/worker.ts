import { constants, getPriority, setPriority } from 'node:os';
import { parentPort, workerData } from 'node:worker_threads';
import { LRUCache } from 'lru-cache';
import { provideCache } from '@shared/core/cache';
import { RefusalError } from '@shared/core/result';
import { errorCode } from '../storage/faults';
import { DiskCache } from './disk-cache';
import { runJob, type JobName } from './jobs';
import type { JobMessage, JobRequest, WorkerSettings } from './thread';

const { solutionsFolder } = (workerData ?? {}) as WorkerSettings;
if (solutionsFolder) provideCache(new DiskCache(solutionsFolder, __filename));
// Checks and backups give way to the window. Only on Linux is a priority one thread's, and not the whole process's.
else if (process.platform === 'linux') setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));

function send(message: JobMessage): void {
  parentPort?.postMessage(message);
}

/** Their answers depend on their input alone, and are asked for ahead of the screen that shows them. */
const REMEMBERED: readonly JobName[] = ['weigh', 'advise', 'freshShoe'];
const answers = new LRUCache<string, { output: unknown }>({ max: 500 });

function outputOf({ name, input }: JobRequest): unknown {
  const work = (): unknown => runJob(name, input, (progress) => send({ type: 'progress', progress }));
  if (!REMEMBERED.includes(name)) return work();
  const key = JSON.stringify([name, input]);
  const known = answers.get(key) ?? { output: work() };
  answers.set(key, known);
  return known.output;
}

parentPort?.on('message', (request: JobRequest) => {
  try {
    send({ type: 'done', output: outputOf(request) });
  } catch (error) {
    if (error instanceof RefusalError) send({ type: 'refused', refusal: error.refusal });
    else send({ type: 'failed', error: error instanceof Error ? error.stack : error, code: errorCode(error) });
  }
});
