import { accessSync, constants, existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { AppStatus } from '@shared/contract/player';
import { RefusalError, type Refusal, type RefusalCode } from '@shared/core/result';
import type { Connection } from '../storage/connection';
import { refusalFor } from '../storage/faults';
import { whenReleased } from '../storage/held-files';
import { lockFolder, type FolderLock } from '../storage/lock';
import { noteIfPossible, readNotes } from '../storage/notes';
import { openDatabase } from '../storage/open';
import { clearScratch } from '../storage/ownership';
import type { DataPaths } from '../storage/paths';
import { activeProfileId, readSettings } from '../storage/profiles';
import { installStaged, setAside, stageOpenDatabase } from '../storage/replace';
import { watchWhereabouts } from '../storage/whereabouts';

/** A failing disk would otherwise be mended for ever. After so many, only the player can ask for another. */
const MOST_RECOVERIES = 3;
/** These can be put right, and the recovery is then worth another try. */
const PASSING_FAULTS: readonly RefusalCode[] = ['disk-full', 'read-only', 'file-held', 'busy'];

interface Surroundings {
  now(): number;
  logError(context: string, error: unknown): void;
  /** Ends every thread that may have the database open. */
  stopWorkers(reason: Error): Promise<void>;
  /** In a worker. False if nothing can be read of the damaged database. */
  stageRecovery(): Promise<boolean>;
  /** The database or the problem is now another. */
  onChange(): void;
}

/** The lock and the database of one data folder, or the reason why it is not open. */
export class DataFolder {
  problem: Refusal | null = null;
  /** Set while the database's files are being moved. Nothing may be asked until it settles, and it never rejects. */
  moving: Promise<void> | null = null;
  /** Grows whenever the data may have become other data, which can hold the same ids. */
  edition = 0;
  private lock: FolderLock | null = null;
  private connection: Connection | null = null;
  private isOnDisk = (): boolean => true;
  private reserved = false;
  private recoveries = 0;
  private dismissedOn: Connection | undefined;

  constructor(
    readonly paths: DataPaths,
    private readonly surroundings: Surroundings,
  ) {}

  get db(): Connection {
    return this.requireOpen();
  }

  get recovery(): AppStatus['recovery'] {
    const { recovery } = readNotes(this.paths);
    return recovery && this.dismissedOn !== this.connection ? { ...recovery, keptIn: this.keptIn() } : null;
  }

  /** It takes effect even on a full disk, and is then told once more at the next launch. */
  dismissRecovery(): void {
    this.dismissedOn = this.db;
    noteIfPossible(this.paths, { recovery: null, keptAs: null });
  }

  /** Throws the problem if there is one. */
  requireOpen(): Connection {
    if (this.connection && !this.problem) return this.connection;
    throw new RefusalError(this.problem?.code ?? 'busy', this.problem?.detail);
  }

  /** Never throws: see `problem` once nothing is `moving`. */
  open(): void {
    this.tryToOpen();
    if (this.isDamaged()) void this.move(() => this.mend());
  }

  /** For damage that is found in play. */
  recoverFrom(error: unknown): void {
    this.closeOver(error);
    void this.move(() => this.mend());
  }

  /** Writes the open database to its folder again if its files have gone, or else makes that the problem. */
  keepOnDisk(): void {
    const { connection } = this;
    if (!connection || this.moving || (!this.problem && this.isOnDisk())) return;
    void this.move(async () => {
      const gone = new RefusalError('folder-gone', { path: this.paths.root });
      await this.surroundings.stopWorkers(gone);
      try {
        this.releaseLock();
        this.takeLock();
        this.problem = null;
        // It may have been put back meanwhile.
        if (this.isOnDisk()) return;
        stageOpenDatabase(this.paths, connection);
      } catch (error) {
        this.surroundings.logError('writing the database to its folder again', error);
        this.problem = gone.refusal;
        return;
      }
      this.closeDatabase();
      await this.installAndOpen(false);
    });
  }

  /** So that a recovery screen has the player's language, theme and text size. */
  noteSettings(): void {
    if (this.problem || !this.connection) return;
    noteIfPossible(this.paths, { settings: readSettings(this.connection, activeProfileId(this.connection)) });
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
    this.edition++;
    this.recoveries = 0;
    return this.move(async () => {
      this.closeDatabase();
      await this.installAndOpen(wasOpen);
      if (this.isDamaged()) await this.mend();
    });
  }

  close(): void {
    this.closeDatabase();
    this.releaseLock();
  }

  private isDamaged(): boolean {
    return this.problem?.code === 'database-damaged';
  }

  private takeLock(): void {
    mkdirSync(this.paths.root, { recursive: true });
    accessSync(this.paths.root, constants.W_OK);
    if (this.lock) return;
    this.lock = lockFolder(this.paths);
    clearScratch(this.paths);
  }

  private releaseLock(): void {
    this.lock?.close();
    this.lock = null;
  }

  private tryToOpen(): void {
    try {
      this.takeLock();
      this.connection = openDatabase(this.paths, this.surroundings.now());
      this.isOnDisk = watchWhereabouts(this.paths);
      this.problem = null;
      this.noteSettings();
      if (!this.recovery) noteIfPossible(this.paths, { keptAs: null });
    } catch (error) {
      this.closeOver(error);
    }
  }

  private async installAndOpen(liveIsBackedUp: boolean): Promise<void> {
    if (this.lock) await whenReleased(() => installStaged(this.paths, this.surroundings.now(), liveIsBackedUp));
    this.tryToOpen();
  }

  /** Recovers what can be read. Failing that, the damaged database is set aside, and the player offered a backup. */
  private async mend(): Promise<void> {
    const { paths, surroundings } = this;
    this.edition++;
    this.problem = { code: 'recovering' };
    surroundings.onChange();
    // Windows moves no file that a worker has open.
    await surroundings.stopWorkers(new RefusalError('database-damaged', { path: paths.root }));
    if (this.recoveries >= MOST_RECOVERIES) throw new RefusalError('storage-failed', { path: paths.root });
    if (existsSync(paths.database) && (await this.tryToStageRecovery())) {
      this.recoveries++;
      await this.installAndOpen(false);
      if (!this.isDamaged()) return;
    }
    await whenReleased(() => setAside(paths, surroundings.now()));
    noteIfPossible(paths, { recovery: null });
    const path = this.keptIn();
    this.problem = { code: 'database-damaged', detail: path ? { path } : { path: paths.root, missing: 1 } };
  }

  private tryToStageRecovery(): Promise<boolean> {
    return this.surroundings.stageRecovery().catch((error: unknown) => {
      if (PASSING_FAULTS.includes(refusalFor(error, this.paths.root).code)) throw error;
      this.surroundings.logError('recovering a damaged database', error);
      return false;
    });
  }

  private keptIn(): string | null {
    const { keptAs } = readNotes(this.paths);
    const place = keptAs && join(this.paths.setAside, keptAs);
    return place && existsSync(place) ? place : null;
  }

  private move(work: () => Promise<void>): Promise<void> {
    const { connection, problem } = this;
    this.moving = work()
      .catch((error: unknown) => this.closeOver(error))
      .finally(() => {
        this.moving = null;
        // A window answers this with a call, which must not lead to it again.
        const isAsBefore = this.connection === connection && this.problem?.code === problem?.code && !this.isDamaged();
        if (!isAsBefore) this.surroundings.onChange();
      });
    return this.moving;
  }

  /** Closes the database over a fault that play cannot go on with. */
  private closeOver(error: unknown): void {
    this.problem = refusalFor(error, this.paths.root);
    // A second launch writes nothing in the first one's folder.
    if (this.problem.code !== 'already-running') this.surroundings.logError('opening the data folder', error);
    this.closeDatabase();
  }

  private closeDatabase(): void {
    this.connection?.close();
    this.connection = null;
  }
}
