import { crc32 } from 'node:zlib';
import Sqlite, { type Database, type Statement, type Transaction } from 'better-sqlite3';

/** Long enough for another program's short write, short enough not to freeze the window. */
const BUSY_TIMEOUT_MS = 250;
const KEPT_WAL_BYTES = 8 * 1024 ** 2;

/** SQL's `checksum(...)`. Its results are stored, so it never changes. It is against accidents, not forgery. */
export const checksum = (...values: unknown[]): number => crc32(values.join('\n'));

/** One SQLite connection with its prepared statements. Values reach SQL as parameters only. */
export class Connection {
  private readonly sqlite: Database;
  private readonly within: Transaction<(work: () => unknown) => unknown>;
  private readonly statements = new Map<string, Statement>();

  constructor(path: string, access: 'read' | 'write' | 'create') {
    const options = { readonly: access === 'read', fileMustExist: access !== 'create', timeout: BUSY_TIMEOUT_MS };
    this.sqlite = new Sqlite(path, options);
    this.sqlite.function('checksum', { deterministic: true, varargs: true }, checksum);
    this.within = this.sqlite.transaction((work: () => unknown) => work());
    if (access === 'read') return;
    try {
      // In WAL mode the library's default is NORMAL, which can lose the last commits at a power cut.
      this.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON');
      // Without this, a sync on macOS stops at the drive's cache.
      this.exec('PRAGMA fullfsync = ON');
      // Or a large import would leave a -wal of its own size behind.
      this.exec(`PRAGMA journal_size_limit = ${KEPT_WAL_BYTES}`);
    } catch (error) {
      this.close();
      throw error;
    }
  }

  get isOpen(): boolean {
    return this.sqlite.open;
  }

  /** Differs whenever this connection or another has written. */
  get changeMark(): string {
    return `${this.column<number>('SELECT total_changes()')[0]} ${this.pragma<number>('data_version')}`;
  }

  get<Row>(sql: string, ...values: unknown[]): Row | undefined {
    return this.prepared(sql).get(...values) as Row | undefined;
  }

  all<Row>(sql: string, ...values: unknown[]): Row[] {
    return this.prepared(sql).all(...values) as Row[];
  }

  iterate<Row>(sql: string, ...values: unknown[]): IterableIterator<Row> {
    return this.prepared(sql).iterate(...values) as IterableIterator<Row>;
  }

  /** The first column of every row. */
  column<Value>(sql: string, ...values: unknown[]): Value[] {
    return this.all<Record<string, Value>>(sql, ...values).map((row) => Object.values(row)[0]);
  }

  /** Returns the id of an inserted row. */
  run(sql: string, ...values: unknown[]): number {
    return Number(this.prepared(sql).run(...values).lastInsertRowid);
  }

  exec(script: string): void {
    this.sqlite.exec(script);
  }

  pragma<Value>(name: string): Value {
    return this.sqlite.pragma(name, { simple: true }) as Value;
  }

  /** All or nothing. A writer takes its lock first, so a locked database refuses before any work is done. */
  transaction<T>(work: () => T): T {
    return this.within[this.sqlite.readonly ? 'deferred' : 'immediate'](work) as T;
  }

  close(): void {
    this.sqlite.close();
  }

  private prepared(sql: string): Statement {
    const statement = this.statements.get(sql) ?? this.sqlite.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }
}

export function withConnection<T>(path: string, access: 'read' | 'write' | 'create', work: (db: Connection) => T): T {
  const db = new Connection(path, access);
  try {
    return work(db);
  } finally {
    db.close();
  }
}
