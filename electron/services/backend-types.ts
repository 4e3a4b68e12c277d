import type { Readable } from 'node:stream';
import type { HostEvent } from '@shared/contract';
import type { Result } from '@shared/core/result';

export type FileType = 'csv' | 'json';

/** What only the desktop app can do. */
export interface Desktop {
  readonly electronVersion: string;
  /** For numbers and dates, where the system sets that apart from its languages. */
  readonly regionLocale?: () => string;
  /** Null if the player cancels. */
  askWhereToSave(fileName: string, type: FileType): Promise<string | null>;
  /** Opens a file or a folder in the program that the system has for it. */
  readonly open: (path: string) => Promise<void>;
}

export interface BackendOptions {
  readonly dataDir: string;
  readonly host: 'electron' | 'browser';
  readonly desktop?: Desktop;
  readonly version: string;
  /** The built bundle of `electron/worker/worker.ts`. */
  readonly workerPath: string;
  /** Where brains may keep what they work out. Without it, each thread and each launch starts afresh. */
  readonly solutionsFolder?: string;
  /** The player has asked to quit. Called after that request has been answered. */
  readonly onQuit: () => void;
}

export interface OpenDownload {
  /** Safe as a file name on every system. It may hold letters beyond ASCII. */
  readonly fileName: string;
  readonly contentType: string;
  readonly body: Readable;
}

/** All that a host needs. Opening one never throws: a problem is reported by `app.status`. */
export interface Backend {
  /** Checks the name and the request itself, and never rejects. */
  call(name: unknown, request: unknown): Promise<Result<unknown>>;
  /** Null for a token that is unknown or used. */
  openDownload(token: string): OpenDownload | null;
  onEvent(listener: (event: HostEvent) => void): () => void;
  /** Writes to the rotating local log. */
  logError(context: string, error: unknown): void;
  /** Leaves a backup. A host calls it once its window has gone, and may still open another. It never rejects. */
  prepareToQuit(): Promise<void>;
  close(): Promise<void>;
}
