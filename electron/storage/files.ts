import {
  closeSync,
  fsyncSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readSync,
  renameSync,
  statSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { removeAtOnce } from '../system/remove';
import { cannotFlush, errorCode } from './faults';
import { patiently, whenReleased } from './held-files';
import type { DataPaths } from './paths';

export const SCRATCH_PREFIX = 'trilane-work-';
const COMPARED_AT_ONCE = 1 << 20;

export function withFile<T>(path: string, flags: string, work: (descriptor: number) => T): T {
  const descriptor = patiently(() => openSync(path, flags));
  try {
    return work(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** None for a folder that is missing or closed to us, which must not keep the player out. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

export function syncFile(path: string): void {
  try {
    // Windows flushes only a file that is open for writing.
    withFile(path, 'r+', fsyncSync);
  } catch (error) {
    if (!cannotFlush(error)) throw error;
  }
}

function syncFolder(path: string): void {
  // Windows cannot open a folder to flush it.
  if (process.platform === 'win32') return;
  try {
    withFile(path, 'r', fsyncSync);
  } catch (error) {
    // Some file systems refuse to open a folder, or to flush what was opened for reading.
    if (!cannotFlush(error) && !['EISDIR', 'EBADF', 'EACCES', 'EPERM'].includes(errorCode(error))) throw error;
  }
}

/** A rename that a power cut cannot undo, where the file system can promise that. */
export function renameDurably(from: string, to: string): void {
  mkdirSync(dirname(to), { recursive: true });
  patiently(() => renameSync(from, to));
  syncFolder(dirname(to));
}

export function remove(path: string): void {
  patiently(() => removeAtOnce(path));
}

/** Removes what is no longer needed. Nobody waits for a held file, so its name must never be used again. */
export function tidyAway(path: string): void {
  // Failing is no reason to fail the work that it was for. The next start, or the next rotation, tries again.
  whenReleased(() => remove(path)).catch(() => undefined);
}

export function haveSameBytes(first: string, second: string): boolean {
  const { size } = statSync(first);
  if (statSync(second).size !== size) return false;
  const pieceOf = (path: string, position: number): Buffer =>
    withFile(path, 'r', (descriptor) => {
      const piece = Buffer.alloc(COMPARED_AT_ONCE);
      readSync(descriptor, piece, { position });
      return piece;
    });
  for (let at = 0; at < size; at += COMPARED_AT_ONCE) if (!pieceOf(first, at).equals(pieceOf(second, at))) return false;
  return true;
}

export function newScratchFolder(paths: DataPaths): string {
  mkdirSync(paths.scratch, { recursive: true });
  return mkdtempSync(join(paths.scratch, SCRATCH_PREFIX));
}

export function withScratchFolder<T>(paths: DataPaths, work: (folder: string) => T): T {
  const folder = newScratchFolder(paths);
  try {
    return work(folder);
  } finally {
    tidyAway(folder);
  }
}
