import { parentPort, workerData } from 'node:worker_threads';
import { RefusalError } from '@shared/core/result';
import { provideShelf } from '@shared/core/shelf';
import { errorCode } from '../storage/faults';
import { DiskShelf } from './disk-shelf';
import { runJob } from './jobs';
import type { JobMessage, JobRequest, WorkerSettings } from './messages';

const { shelfFolder } = (workerData ?? {}) as WorkerSettings;
if (shelfFolder) provideShelf(new DiskShelf(shelfFolder, __filename));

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
