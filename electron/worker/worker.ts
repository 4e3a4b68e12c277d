import { parentPort, workerData } from 'node:worker_threads';
import { provideCache } from '@shared/core/cache';
import { RefusalError } from '@shared/core/result';
import { errorCode } from '../storage/faults';
import { DiskCache } from './disk-cache';
import { runJob } from './jobs';
import type { JobMessage, JobRequest, WorkerSettings } from './thread';

const { solutionsFolder } = (workerData ?? {}) as WorkerSettings;
if (solutionsFolder) provideCache(new DiskCache(solutionsFolder, __filename));

function send(message: JobMessage): void {
  parentPort?.postMessage(message);
}

parentPort?.on('message', ({ name, input }: JobRequest) => {
  try {
    send({ type: 'done', output: runJob(name, input, (progress) => send({ type: 'progress', progress })) });
  } catch (error) {
    if (error instanceof RefusalError) send({ type: 'refused', refusal: error.refusal });
    else send({ type: 'failed', error: error instanceof Error ? error.stack : error, code: errorCode(error) });
  }
});
