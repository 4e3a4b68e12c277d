import { accessSync, constants, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { AppStatus } from '@shared/contract/player';
import { DEFAULT_SETTINGS, type Settings } from '@shared/contract/settings';
import { RefusalError, type Refusal } from '@shared/core/result';
import type { Connection } from '../storage/connection';
import { refusalFor } from '../storage/faults';
import { clearScratch } from '../storage/files';
import { whenReleased } from '../storage/held-files';
import { lockFolder, type FolderLock } from '../storage/lock';
import { readNotes } from '../storage/notes';
import { openDatabase } from '../storage/open';
import type { DataPaths } from '../storage/paths';
import { installStaged, setAside } from '../storage/replace';

interface Surroundings {
  now(): number;
  logError(context: string, error: unknown): void;
  /** Ends every thread that may have the database open. */
  stopWorkers(reason: Error): Promise<void>;
}

/** The lock and the database of one data folder, or the reason why it is not open. */
export class DataFolder {
  problem: Refusal | null = null;
  /** Set while the database's files are being moved. Nothing may be asked until it settles, and it never rejects. */
  moving: Promise<void> | null = null;
  private lock: FolderLock | null = null;
  private connection: Connection | null = null;
  private reserved = false;

  constructor(
    readonly paths: DataPaths,
    private readonly surroundings: Surroundings,
  ) {}

  get db(): Connection {
    return this.requireOpen();
  }

  get notes(): { settings: Settings; recovery: AppStatus['recovery'] } {
    const { settings, recovery, keptAs } = readNotes(this.paths);
    const keptIn = keptAs && join(this.paths.setAside, keptAs);
    return { settings: settings ?? DEFAULT_SETTINGS, recovery: recovery && { ...recovery, keptIn } };
  }

  /** Throws the problem if there is one. */
  requireOpen(): Connection {
    if (this.connection) return this.connection;
    throw new RefusalError(this.problem?.code ?? 'busy', this.problem?.detail);
  }

  /** Never throws: see `problem` afterwards. */
  open(): void {
    if (this.connection) return;
    try {
      mkdirSync(this.paths.root, { recursive: true });
      accessSync(this.paths.root, constants.W_OK);
      if (!this.lock) {
        this.lock = lockFolder(this.paths);
        clearScratch(this.paths);
      }
      this.connection = openDatabase(this.paths, this.surroundings.now());
      this.problem = null;
    } catch (error) {
      if (this.closeOver(error).code !== 'database-damaged') return;
      try {
        this.setDamagedAside();
      } catch (moveError) {
        this.surroundings.logError('setting a damaged database aside', moveError);
      }
    }
  }

  /** For damage that is found in play. Windows moves no folder while a file in it is open, so the workers end first. */
  setAsideOver(error: unknown): Promise<void> {
    const { code, detail } = this.closeOver(error);
    return this.move(
      async () => {
        await this.surroundings.stopWorkers(new RefusalError(code, detail));
        await whenReleased(() => this.setDamagedAside());
      },
      (moveError) => this.surroundings.logError('setting a damaged database aside', moveError),
    );
  }

  requireFree(): void {
    if (this.reserved) throw new RefusalError('busy');
  }

  /** One transaction. */
  write<T>(work: (db: Connection) => T): T {
    const { db } = this;
    this.requireFree();
    return db.transaction(() => work(db));
  }

  /** Hands the database to a worker. Meanwhile other writes are refused, since they could be lost or collide. */
  async reserve<T>(work: () => T | Promise<T>): Promise<T> {
    this.requireFree();
    this.reserved = true;
    try {
      return await work();
    } finally {
      this.reserved = false;
    }
  }

  /** Opens the database anew, or the staged one if there is one. One that was open must have been backed up. */
  reopen(): Promise<void> {
    const wasOpen = this.connection !== null;
    this.closeDatabase();
    return this.move(
      async () => {
        if (this.lock) await whenReleased(() => installStaged(this.paths, this.surroundings.now(), wasOpen));
        this.open();
      },
      (error) => this.closeOver(error),
    );
  }

  close(): void {
    this.closeDatabase();
    this.lock?.release();
    this.lock = null;
  }

  private move(work: () => Promise<void>, onFault: (error: unknown) => void): Promise<void> {
    this.moving = work()
      .catch(onFault)
      .finally(() => (this.moving = null));
    return this.moving;
  }

  /** Closes the database over a fault that play cannot go on with. */
  private closeOver(error: unknown): Refusal {
    this.problem = refusalFor(error, this.paths.root);
    // A second launch writes nothing in the first one's folder.
    if (this.problem.code !== 'already-running') this.surroundings.logError('opening the data folder', error);
    this.closeDatabase();
    return this.problem;
  }

  private setDamagedAside(): void {
    this.problem = { code: 'database-damaged', detail: { path: setAside(this.paths, this.surroundings.now()) } };
  }

  private closeDatabase(): void {
    this.connection?.close();
    this.connection = null;
  }
}
