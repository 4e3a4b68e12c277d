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

/** Signs that the attached backup is of a past that a restore or a fresh start has left behind. */
const SIGNS_OF_ANOTHER_PAST = {
  otherProfile: 'old.profiles AS saved JOIN profiles AS found USING (id) WHERE saved.created_at <> found.created_at',
  // One difference alone may be the damage.
  otherGame: `old.games AS saved JOIN games AS found USING (id)
              WHERE saved.started_at <> found.started_at AND saved.seed <> found.seed`,
  laterGame: `old.games WHERE @counterIsWhole
              AND id > (SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'games')`,
  laterEnd:
    "old.games AS saved JOIN games AS found USING (id) WHERE saved.status = 'finished' AND found.status = 'playing'",
  // Only in practice can a move be undone.
  otherMove: `old.moves AS saved JOIN old.games ON id = saved.game_id LEFT JOIN moves AS found USING (game_id, step)
              WHERE mode <> 'practice' AND iif(found.entry IS NULL,
                @movesAreWhole AND id IN (SELECT id FROM main.games WHERE status = 'playing'),
                found.entry <> saved.entry AND json_valid(found.entry))`,
};

function isOfAnotherPast(db: Connection, broken: ReadonlySet<string>): boolean {
  const known = { counterIsWhole: Number(!broken.has('sqlite_sequence')), movesAreWhole: Number(!broken.has('moves')) };
  return Object.values(SIGNS_OF_ANOTHER_PAST).some((sign) => db.get(`SELECT 1 FROM ${sign}`, known));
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
