import { copyFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { backupFiles } from '../backup-files';
import { withConnection, type Connection } from '../connection';
import { errorCode } from '../faults';
import { withFile, withScratchFolder } from '../files';
import { checkThoroughly } from '../health';
import { migrate } from '../migrations';
import { lastSettings, updateNotes } from '../notes';
import { DATABASE_FILE, type DataPaths } from '../paths';
import { copyBackup, stage } from '../replace';
import { PageFile } from './pages';
import { copyReadableRows } from './rows';
import { salvage } from './salvage';

/** The damaged file with the commits of its -wal in it. The original is only read. */
function withLatestCommits({ database }: DataPaths, folder: string): string {
  if (!statSync(`${database}-wal`, { throwIfNoEntry: false })?.size) return database;
  const copy = join(folder, DATABASE_FILE);
  for (const suffix of ['', '-wal']) copyFileSync(database + suffix, copy + suffix);
  try {
    withConnection(copy, 'write', (db) => db.exec('PRAGMA wal_checkpoint(TRUNCATE)'));
  } catch (error) {
    // Closing has tried a checkpoint too, and that one needs no schema.
    if (!/^SQLITE_(CORRUPT|NOTADB|ERROR)/.test(errorCode(error))) throw error;
  }
  return copy;
}

/** After a restore or a fresh start, the backups of the past that was left have other games under the same ids. */
function isOfAnotherPast(db: Connection, broken: ReadonlySet<string>): boolean {
  const sql = `SELECT
    EXISTS (SELECT 1 FROM old.profiles AS o JOIN profiles AS p USING (id) WHERE o.created_at <> p.created_at)
    OR EXISTS (SELECT 1 FROM old.games AS o JOIN games AS g USING (id)
               WHERE o.started_at <> g.started_at AND o.seed <> g.seed)
    OR ? AND (SELECT max(id) FROM old.games) > (SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'games')`;
  return db.column<number | null>(sql, Number(!broken.has('sqlite_sequence')))[0] === 1;
}

function attachBestBackup(
  paths: DataPaths,
  db: Connection,
  broken: ReadonlySet<string>,
  folder: string,
): number | null {
  const copy = join(folder, 'backup.sqlite');
  for (const { name, madeAt } of backupFiles(paths)) {
    if (!copyBackup(paths, name, copy)) continue;
    db.run('ATTACH ? AS old', copy);
    if (!isOfAnotherPast(db, broken)) return madeAt;
    db.exec('DETACH old');
  }
  const empty = join(folder, 'empty.sqlite');
  withConnection(empty, 'create', migrate);
  db.run('ATTACH ? AS old', empty);
  return null;
}

/**
 * Stages a sound database made from the damaged live one, which it leaves as it is, and notes what came back.
 * False if nothing in it can be read.
 */
export function stageRecovery(paths: DataPaths, now: number): boolean {
  return withScratchFolder(paths, (folder) =>
    stage(paths, (file) => {
      const recovery = withConnection(file, 'create', (db) => {
        db.exec('PRAGMA foreign_keys = OFF');
        const source = withLatestCommits(paths, folder);
        const broken = withFile(source, 'r', (descriptor) => copyReadableRows(new PageFile(descriptor), db));
        if (!db.get('SELECT 1 FROM owned_cards UNION ALL SELECT 1 FROM games')) return null;
        const attachBackup = (): number | null => attachBestBackup(paths, db, broken, folder);
        return salvage({ db, broken, attachBackup, settings: lastSettings(paths), now });
      });
      if (!recovery) return false;
      checkThoroughly(file);
      // Before it is staged: after a kill, the player had better be told twice than never.
      updateNotes(paths, { recovery });
      return true;
    }),
  );
}
