import { readFileSync, writeFileSync } from 'node:fs';
import { z } from 'zod';
import { REBUILT_PARTS, RECOVERY_STEPS } from '@shared/contract/data';
import { count, time } from '@shared/core/schemas';
import { renameDurably } from './files';
import type { DataPaths } from './paths';
import { storedSettingsSchema } from './profiles';

const recoverySchema = z.object({
  step: z.enum(RECOVERY_STEPS),
  games: count,
  gamesWithoutMoves: count,
  gamesLost: count,
  rebuilt: z.array(z.enum(REBUILT_PARTS)).readonly(),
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
export type Notes = z.infer<typeof notesSchema>;

export function readNotes(paths: DataPaths): Notes {
  try {
    return notesSchema.parse(JSON.parse(readFileSync(paths.notes, 'utf8')));
  } catch {
    return { settings: null, recovery: null, keptAs: null };
  }
}

export function updateNotes(paths: DataPaths, changes: Partial<Notes>): void {
  const draft = `${paths.notes}.part`;
  writeFileSync(draft, JSON.stringify({ ...readNotes(paths), ...changes }));
  renameDurably(draft, paths.notes);
}
