import { withConnection, type Connection } from '../connection';
import { migrate, SCHEMA_VERSION } from '../migrations';
import type { PageFile, Row, Value } from './pages';

interface Column {
  readonly name: string;
  readonly type: string;
  readonly required: number;
  /** A row that is older than such a column ends before it. */
  readonly hasDefault: number;
  readonly key: number;
}

/** A table or an index, with its columns in the order in which a row stores them. */
interface Tree {
  readonly name: string;
  readonly isTable: boolean;
  readonly hasRowid: boolean;
  readonly columns: readonly Column[];
}

const FIRST_WITH_CHECKSUMS = 5;
const ROWID: Column = { name: 'rowid', type: 'INTEGER', required: 1, hasDefault: 0, key: 0 };

function treesOf(db: Connection): Tree[] {
  // The counters come first, or the rows that they count would make them twice.
  const sql = `SELECT type, name, tbl_name AS owner FROM sqlite_schema WHERE rootpage > 0
               ORDER BY name <> 'sqlite_sequence'`;
  return db.all<{ type: string; name: string; owner: string }>(sql).map(({ type, name, owner }) => {
    const declared = db.all<Column>(
      `SELECT name, type, "notnull" AS required, dflt_value IS NOT NULL AS hasDefault, pk AS key
       FROM pragma_table_info(?)`,
      owner,
    );
    const stored = db.column<number>('SELECT cid FROM pragma_index_xinfo(?)', name).map((at) => declared[at] ?? ROWID);
    return {
      name,
      isTable: type === 'table',
      hasRowid: stored.length === 0,
      columns: stored.length ? stored : declared,
    };
  });
}

function suits(value: Value | undefined, { type, required, hasDefault }: Column): boolean {
  if (value === undefined) return Boolean(hasDefault);
  if (value === null) return !required;
  if (type === 'INTEGER') return Number.isInteger(value);
  return type === '' || typeof value === (type === 'TEXT' ? 'string' : 'number');
}

function fits({ rowid, values }: Row, { hasRowid, columns }: Tree): boolean {
  if (hasRowid !== (rowid !== null) || values.length > columns.length) return false;
  return columns.every((column, at) => suits(values[at], column));
}

function insert(db: Connection, tree: Tree, row: Row): boolean {
  if (!fits(row, tree)) return false;
  const columns = tree.columns.slice(0, row.values.length);
  const names = columns.map(({ name }) => name).join();
  const sql = `INSERT OR IGNORE INTO ${tree.name} (${names}) VALUES (${columns.map(() => '?').join()})`;
  // A column that is the row id is stored as null.
  db.run(sql, ...row.values.map((value, at) => (tree.hasRowid && columns[at].key ? row.rowid : value)));
  return db.column<number>('SELECT changes()')[0] === 1;
}

/** Offers every row below `root`. True if nothing was missing, and `take` took them all. */
function walk(file: PageFile, root: number, seen: Set<number>, take: (row: Row) => boolean): boolean {
  let whole = true;
  for (const waiting = [root]; waiting.length > 0;) {
    const number = waiting.pop()!;
    const page = seen.has(number) ? null : file.read(number);
    seen.add(number);
    if (!page?.whole) whole = false;
    for (const row of page?.rows ?? []) if (!take(row)) whole = false;
    // The first child is the last in order. Rows that come in order are inserted fastest.
    if (page) waiting.push(...page.children.slice(0, 1), ...page.children.slice(1).reverse());
  }
  return whole;
}

/** The rows of each page that no walk has reached, as when the page above it is lost. */
function* strays(file: PageFile, seen: ReadonlySet<number>): Generator<readonly Row[]> {
  const free = file.freePages();
  for (let number = 1; number <= file.pageCount; number++) {
    const rows = seen.has(number) || free.has(number) ? undefined : file.read(number)?.rows;
    if (rows?.length) yield rows;
  }
}

type Schema = Map<Value, { root: number; sql: Value }>;

function readSchema(file: PageFile): { schema: Schema; isWhole: boolean } {
  const schema: Schema = new Map();
  function take({ values: [type, name, , root, sql] }: Row): boolean {
    const isEntry = ['table', 'index', 'view'].includes(String(type)) && typeof root === 'number';
    if (isEntry && !schema.has(name)) schema.set(name, { root, sql });
    return isEntry;
  }
  const seen = new Set<number>();
  const isWhole = walk(file, 1, seen, take);
  if (!isWhole) for (const rows of strays(file, seen)) rows.forEach(take);
  return { schema, isWhole };
}

/** By its tables, since the header that states it may be the very thing that is lost. */
function likeliestVersion(schema: Schema, isWhole: boolean): number {
  return withConnection(':memory:', 'create', (db) => {
    const agreements = Array.from({ length: SCHEMA_VERSION }, (_, before) => {
      migrate(db, before + 1);
      const entries = db.all<{ name: string; sql: Value }>('SELECT name, sql FROM sqlite_schema');
      return entries.filter(({ name, sql }) => schema.get(name)?.sql === sql).length;
    });
    // A later version that fits as well has further tables, which may be the very ones that are lost.
    return agreements[isWhole ? 'indexOf' : 'lastIndexOf'](Math.max(...agreements)) + 1;
  });
}

/**
 * Fills an empty database with every row that can be read from the file, and brings it up to date. Indexes are made
 * anew. Returns the names of the tables that could not be read whole.
 */
export function copyReadableRows(file: PageFile, db: Connection): Set<string> {
  const { schema, isWhole } = readSchema(file);
  const version = likeliestVersion(schema, isWhole);
  migrate(db, version);
  const trees = treesOf(db);
  const seen = new Set<number>();
  const isBroken = (tree: Tree): boolean =>
    !walk(file, schema.get(tree.name)?.root ?? 0, seen, (row) => !tree.isTable || insert(db, tree, row));

  const broken = db.transaction(() => {
    const tables = trees.filter((tree) => tree.isTable && isBroken(tree));
    if (tables.length === 0) return tables;
    // An index's entries can look like a table's rows, so a stray page is taken only where it can be nothing else.
    const claimants = [...tables, ...trees.filter((tree) => !tree.isTable && isBroken(tree))];
    for (const rows of strays(file, seen)) {
      const [owner, rival] = claimants.filter((tree) => rows.every((row) => fits(row, tree)));
      if (owner?.isTable && !rival && owner.name !== 'sqlite_sequence') for (const row of rows) insert(db, owner, row);
    }
    return tables;
  });
  migrate(db);
  if (version < FIRST_WITH_CHECKSUMS) {
    // The migration has vouched for whatever was left.
    db.exec('DELETE FROM progress_copies');
    if (broken.some(({ name }) => name === 'moves')) db.exec('UPDATE games SET checksum = 0');
  }
  return new Set(broken.map(({ name }) => name));
}
