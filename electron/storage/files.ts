import { closeSync, fsyncSync, mkdirSync, mkdtempSync, openSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { errorCode } from './faults';
import type { DataPaths } from './paths';

const HELD_FILE_TRIES = 20;
const HELD_FILE_PAUSE_MS = 100;

/** On Windows a virus scanner or the indexer holds a fresh file for a moment, and nothing can move it meanwhile. */
export function patiently(change: () => void, platform = process.platform): void {
  for (let tries = 1; ; tries++) {
    try {
      return change();
    } catch (error) {
      const held = platform === 'win32' && ['EPERM', 'EBUSY', 'EACCES'].includes(errorCode(error));
      if (!held || tries === HELD_FILE_TRIES) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, HELD_FILE_PAUSE_MS);
    }
  }
}

export function withFile<T>(path: string, flags: string, work: (descriptor: number) => T): T {
  const descriptor = openSync(path, flags);
  try {
    return work(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

export function syncFile(path: string): void {
  // Windows flushes only a file that is open for writing.
  withFile(path, 'r+', fsyncSync);
}

/** A rename that a power cut cannot undo. */
export function renameDurably(from: string, to: string): void {
  mkdirSync(dirname(to), { recursive: true });
  patiently(() => renameSync(from, to));
  // Windows cannot open a folder to flush it.
  if (process.platform !== 'win32') withFile(dirname(to), 'r', fsyncSync);
}

export function remove(path: string): void {
  patiently(() => rmSync(path, { recursive: true, force: true }));
}

/** Removes what is no longer needed. Failing to is no reason to fail the work that it was for. */
export function tidyAway(path: string): void {
  try {
    remove(path);
  } catch {
    // The next start, or the next rotation, tries again.
  }
}

export function newScratchFolder(paths: DataPaths): string {
  mkdirSync(paths.scratch, { recursive: true });
  return mkdtempSync(join(paths.scratch, 'work-'));
}

export function withScratchFolder<T>(paths: DataPaths, work: (folder: string) => T): T {
  const folder = newScratchFolder(paths);
  try {
    return work(folder);
  } finally {
    tidyAway(folder);
  }
}
