import { closeSync, fsyncSync, mkdirSync, mkdtempSync, openSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { DataPaths } from './paths';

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
  renameSync(from, to);
  // Windows cannot open a folder to flush it.
  if (process.platform !== 'win32') withFile(dirname(to), 'r', fsyncSync);
}

export function remove(path: string): void {
  rmSync(path, { recursive: true, force: true });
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
    remove(folder);
  }
}
