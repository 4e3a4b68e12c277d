import { copyFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { copyLatestGoodBackup } from '../backups';
import { withConnection, type Connection } from '../connection';
import { errorCode } from '../faults';
import { withFile, withScratchFolder } from '../files';
import { checkThoroughly } from '../health';
import { migrate } from '../migrations';
import { lastSettings, updateNotes } from '../notes';
import { DATABASE_FILE, type DataPaths } from '../paths';
import { stage } from '../replace';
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

/** Attaches the latest good backup as `old`, or else an empty database. Returns when that backup was made. */
function attachBackup(paths: DataPaths, db: Connection, folder: string): number | null {
  const [copy, empty] = ['backup.sqlite', 'empty.sqlite'].map((name) => join(folder, name));
  const backup = copyLatestGoodBackup(paths, copy);
  if (!backup) withConnection(empty, 'create', migrate);
  db.run('ATTACH ? AS old', backup ? copy : empty);
  return backup?.madeAt ?? null;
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
        const anything = ['owned_cards', 'progress_copies', 'games'].map((table) => `SELECT 1 FROM ${table}`);
        if (!db.get(anything.join(' UNION ALL '))) return null;
        const madeAt = attachBackup(paths, db, folder);
        const report = db.transaction(() => salvage(db, broken, lastSettings(paths), now));
        const hasHelped = report.step === 'salvaged' && db.get('SELECT 1 FROM old.profiles');
        return { ...report, backupMadeAt: hasHelped ? madeAt : null };
      });
      if (!recovery) return false;
      checkThoroughly(file);
      // Before it is staged: after a kill, the player had better be told twice than never.
      updateNotes(paths, { recovery });
      return true;
    }),
  );
}
