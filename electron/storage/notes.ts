import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import equal from 'fast-deep-equal';
import { z } from 'zod';
import { RECOVERY_STEPS } from '@shared/contract/player';
import { DEFAULT_SETTINGS, type Settings } from '@shared/contract/settings';
import { count, time } from '@shared/core/schemas';
import { backupFiles } from './backup-files';
import { withConnection } from './connection';
import { renameDurably } from './files';
import { whenReleased } from './held-files';
import type { DataPaths } from './paths';
import { activeProfileId, readSettings, storedSettingsSchema } from './profiles';

const recoverySchema = z.object({
  step: z.enum(RECOVERY_STEPS),
  games: count,
  gamesRewound: count,
  gamesWithoutMoves: count,
  gamesLost: count,
  rebuilt: z.array(z.string()).readonly(),
  backupMadeAt: time.nullable(),
});

const notesSchema = z.object({
  /** Those last shown, so that a recovery can be read by whoever was playing. */
  settings: storedSettingsSchema.nullable().catch(null),
  /** Not yet read by the player. */
  recovery: recoverySchema.nullable().catch(null),
  /** The folder in `set-aside` that holds the database of this recovery, or of one that is still to be made. */
  keptAs: z.string().nullable().catch(null),
});

/** What must be known while the database cannot be read. */
type Notes = z.infer<typeof notesSchema>;

export function readNotes(paths: DataPaths): Notes {
  try {
    return notesSchema.parse(JSON.parse(readFileSync(paths.notes, 'utf8')));
  } catch {
    return { settings: null, recovery: null, keptAs: null };
  }
}

export function updateNotes(paths: DataPaths, changes: Partial<Notes>): void {
  const before = readNotes(paths);
  const after = { ...before, ...changes };
  if (equal(before, after)) return;
  const draft = `${paths.notes}.part`;
  writeFileSync(draft, JSON.stringify(after));
  renameDurably(draft, paths.notes);
}

/** For a note that is no reason to fail, or to wait for, the work that it is about. */
export function noteIfPossible(paths: DataPaths, changes: Partial<Notes>): void {
  whenReleased(() => updateNotes(paths, changes)).catch(() => undefined);
}

/** The first release kept no notes, but its latest backup has the settings too. */
export function lastSettings(paths: DataPaths): Settings {
  const { settings } = readNotes(paths);
  if (settings) return settings;
  try {
    const [{ name }] = backupFiles(paths);
    return withConnection(join(paths.backups, name), 'read', (db) => readSettings(db, activeProfileId(db)));
  } catch {
    return DEFAULT_SETTINGS;
  }
}
