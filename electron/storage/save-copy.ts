import { randomBytes } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { open, realpath, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { RefusalError, type Refusal, type RefusalCode } from '@shared/core/result';
import { cannotFlush, errorCode, refusalFor } from './faults';
import { renameDurably, tidyAway } from './files';
import { whenReleased } from './held-files';

/** The usual refusals speak of the data folder. */
const SAVE_FAULTS: Partial<Record<RefusalCode, RefusalCode>> = {
  'disk-full': 'disk-full',
  'read-only': 'save-forbidden',
  'database-locked': 'file-held',
  'file-held': 'file-held',
  'save-forbidden': 'save-forbidden',
};

export function refusalToSave(error: unknown, path: string): Refusal {
  return { code: SAVE_FAULTS[refusalFor(error, path).code] ?? 'save-failed', detail: { path } };
}

/** The file that saving at `path` replaces, behind any link, with its permissions if it exists. */
async function targetOf(path: string): Promise<{ target: string; mode?: number }> {
  const found = await stat(path).catch((error: unknown) => {
    if (errorCode(error) !== 'ENOENT') throw error;
  });
  if (!found) return { target: path };
  if (!found.isFile()) throw new RefusalError('save-forbidden');
  // A rename would replace even a read-only file. This also finds one that a spreadsheet has open.
  await (await open(path, 'r+')).close();
  return { target: await realpath(path), mode: found.mode };
}

async function writeDraft(source: string, draft: string, mode?: number): Promise<void> {
  const file = await open(draft, 'w', mode);
  try {
    await writeFile(file, createReadStream(source));
    await file.sync().catch((error: unknown) => {
      if (!cannotFlush(error)) throw error;
    });
  } finally {
    await file.close();
  }
}

/** Copies a file to a place of the player's. It gets its name only when it is whole, so a failure harms nothing. */
export async function saveCopy(source: string, path: string): Promise<void> {
  const { target, mode } = await targetOf(path);
  const draft = join(dirname(target), `.trilane-${randomBytes(6).toString('hex')}.part`);
  try {
    await whenReleased(() => writeDraft(source, draft, mode));
    await whenReleased(() => renameDurably(draft, target));
  } finally {
    tidyAway(draft);
  }
}
