import { cpSync, existsSync } from 'node:fs';
import equal from 'fast-deep-equal';
import { restoreGame } from '@shared/core/game';
import { withConnection, type Connection } from '../../electron/storage/connection';
import { remove } from '../../electron/storage/files';
import { readGame } from '../../electron/storage/games';
import { migrate } from '../../electron/storage/migrations';
import { dataPaths } from '../../electron/storage/paths';
import { listProfiles } from '../../electron/storage/profiles';
import { readSavedGame } from '../../electron/storage/saved-game';
import { audit } from '../../electron/testing/audit';
import type { Answered } from './player';

const PLAYER = 1;

function lostAnswers(db: Connection, answered: Answered, gamesInImport: number): string[] {
  const faults: string[] = [];
  for (const { gameId, step, view } of answered.games.values()) {
    const row = readGame(db, PLAYER, gameId);
    const { rules, setup, log } = readSavedGame(db, row, console.error);
    const { table } = restoreGame(rules, setup, row.seed, log.slice(0, step));
    const kept = log.length >= step && equal(rules.view(table, 'me', false), view);
    if (!kept) faults.push(`game ${gameId} has lost its answered step ${step}`);
  }
  const imported = listProfiles(db).filter(({ profileId }) => profileId !== PLAYER);
  if (imported.some(({ games }) => games !== gamesInImport)) faults.push('an import is half done');
  for (const id of answered.importedProfiles) {
    if (!imported.some(({ profileId }) => profileId === id)) faults.push(`the imported profile ${id} is gone`);
  }
  return faults;
}

/** Works on a copy, so that recovering from the kill is left to the next start of the real host. */
export function inspect(
  dataDir: string,
  answered: Answered,
  gamesInImport: number,
): { version: number; faults: string[] } {
  const { live } = dataPaths(dataDir);
  if (!existsSync(live)) return { version: 0, faults: answered.games.size > 0 ? ['the database is gone'] : [] };
  const copy = dataPaths(`${dataDir}-copy`);
  cpSync(live, copy.live, { recursive: true });
  try {
    return withConnection(copy.database, 'write', (db) => {
      const version = db.pragma<number>('user_version');
      // A migration that was half applied would fail here.
      migrate(db);
      const faults = audit(db);
      return { version, faults: faults.length > 0 ? faults : lostAnswers(db, answered, gamesInImport) };
    });
  } finally {
    remove(copy.root);
  }
}
