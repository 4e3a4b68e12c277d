import { accessSync, constants, existsSync, mkdtempSync, rmdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { RefusalError } from '@shared/core/result';
import { errorCode } from './faults';

// On Windows a virus scanner or the indexer holds a fresh file, and meanwhile it cannot be opened, moved or removed.

/** Scanning a backup of some hundred megabytes takes seconds. */
const PATIENCE_MS = 30_000;
const FIRST_PAUSE_MS = 10;
const LONGEST_PAUSE_MS = 250;

let mayBlock = true;

/** Windows reports no folder's permissions, so the folder is tried. */
function isForbidden(path: string): boolean {
  try {
    if (existsSync(path)) accessSync(path, constants.W_OK);
    rmdirSync(mkdtempSync(join(dirname(path), '.trilane-')));
    return false;
  } catch {
    return true;
  }
}

/** Gives the pause to make after each failure, and throws once waiting is of no use. */
function newPatience(): (error: unknown) => number {
  let waited = 0;
  return (error) => {
    const code = errorCode(error);
    if (process.platform !== 'win32' || !['EBUSY', 'EPERM', 'EACCES', 'ENOTEMPTY'].includes(code)) throw error;
    const { path, dest } = error as { path?: string; dest?: string };
    // A held file and a forbidden one answer with the same codes.
    if (waited === 0 && code !== 'EBUSY' && [path, dest].some((each) => each && isForbidden(each))) throw error;
    if (waited >= PATIENCE_MS) throw new RefusalError('file-held', path ? { path } : undefined);
    const pause = Math.min(waited + FIRST_PAUSE_MS, LONGEST_PAUSE_MS);
    waited += pause;
    return pause;
  };
}

/** Blocks its thread while it waits, so it is for workers and for the start, before there is a window. */
export function patiently<T>(step: () => T): T {
  if (!mayBlock) return step();
  for (const pauseAfter = newPatience(); ;) {
    try {
      return step();
    } catch (error) {
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pauseAfter(error));
    }
  }
}

function withoutBlocking<T>(work: () => T): T {
  const before = mayBlock;
  mayBlock = false;
  try {
    return work();
  } finally {
    mayBlock = before;
  }
}

/** Waits without freezing the window. The first try is made at once, and all of `work` must be safe to repeat. */
export async function whenReleased<T>(work: () => T | Promise<T>): Promise<T> {
  for (const pauseAfter = newPatience(); ;) {
    try {
      return await withoutBlocking(work);
    } catch (error) {
      const pause = pauseAfter(error);
      await new Promise((resume) => setTimeout(resume, pause));
    }
  }
}
