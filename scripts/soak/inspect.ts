import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import equal from 'fast-deep-equal';
import type { SavedCampaign } from '@shared/battle/campaign/collection';
import { prizeId } from '@shared/battle/campaign/gauntlet-progress';
import type { BackupReason } from '@shared/contract/player';
import { restoreGame } from '@shared/core/game';
import { SIDES } from '@shared/core/terms';
import { backupFiles } from '../../electron/storage/backup-files';
import { withConnection, type Connection } from '../../electron/storage/connection';
import { remove } from '../../electron/storage/files';
import { readGame } from '../../electron/storage/games';
import { checkThoroughly } from '../../electron/storage/health';
import { SCHEMA_VERSION } from '../../electron/storage/migrations';
import { dataPaths, type DataPaths } from '../../electron/storage/paths';
import { listProfiles } from '../../electron/storage/profiles';
import { readProgress } from '../../electron/storage/progress';
import { readSavedGame } from '../../electron/storage/saved-game';
import { audit } from '../../electron/testing/audit';
import { Session } from '../../electron/testing/session';
import { GAMES_IN_IMPORT, type Answered } from './player';

const PLAYER = 1;

function lostAnswers(db: Connection, answered: Answered): string[] {
  const faults: string[] = [];
  for (const { gameId, step, view, duo } of answered.games.values()) {
    if (!db.get('SELECT 1 FROM games WHERE id = ?', gameId)) return [`game ${gameId} is gone`];
    const row = readGame(db, PLAYER, gameId);
    const { rules, setup, log, state } = readSavedGame(db, row, console.error);
    const { table } = restoreGame(rules, setup, row.seed, log.slice(0, step));
    // A game for two is answered with either seat's view, or with what both may see.
    const seats = SIDES.map((seat) => rules.view(table, seat, false));
    const views = duo ? [...seats, ...seats.map((each) => rules.secrets?.conceal(each))] : seats.slice(0, 1);
    const kept = log.length >= step && views.some((each) => equal(each, view));
    if (!kept) faults.push(`game ${gameId} has lost its answered step ${step}`);
    // A deal changes a run's score, which is stored beside its moves.
    const points = rules.summarize(state.table, []).tallies.points ?? null;
    if (row.points !== points) faults.push(`game ${gameId} has a score that its moves do not give`);
  }
  const { lessons, earned, gauntlet } = (readProgress(db, PLAYER, 'battle') as SavedCampaign).progress;
  for (const id of answered.lessons) if (!lessons.includes(id)) faults.push(`the solved lesson ${id} is gone`);
  const keptOf = (clearing: number): string[] => earned.filter((reward) => reward.startsWith(prizeId(clearing, '')));
  for (const [clearing, cards] of answered.prizes) {
    const claimed = cards.map((card) => prizeId(clearing, card));
    if (!equal(keptOf(clearing), claimed)) faults.push(`prize ${clearing} is not as it was claimed`);
  }
  for (const { clearing } of gauntlet?.prizes ?? []) {
    if (keptOf(clearing).length > 0) faults.push(`prize ${clearing} was paid, and still waits`);
  }
  const imported = listProfiles(db).filter(({ profileId }) => profileId !== PLAYER);
  if (imported.some(({ games }) => games !== GAMES_IN_IMPORT)) faults.push('an import is half done');
  for (const id of answered.importedProfiles) {
    if (!imported.some(({ profileId }) => profileId === id)) faults.push(`the imported profile ${id} is gone`);
  }
  return faults;
}

function missingFromBackup(paths: DataPaths, reason: BackupReason, answered: Answered): string[] {
  const latest = backupFiles(paths).find((file) => file.reason === reason);
  if (!latest) return [`there is no ${reason} backup`];
  const faults = withConnection(join(paths.backups, latest.name), 'read', (db) => lostAnswers(db, answered));
  return faults.map((fault) => `in the ${reason} backup, ${fault}`);
}

/** A restore is all or nothing, and what it undoes is in a backup. Brings `answered` up to date with it. */
function faultsIn(paths: DataPaths, db: Connection, answered: Answered): string[] {
  const { restore, hasQuit } = answered;
  const lost = lostAnswers(db, answered);
  if (hasQuit) return [...lost, ...missingFromBackup(paths, 'daily', answered)];
  if (!restore) return lost;
  if (lost.length === 0) return restore.finished ? ['the restore was answered, and not made'] : [];
  const undone = missingFromBackup(paths, 'restore', answered);
  Object.assign(answered, restore.to);
  return [...undone, ...lostAnswers(db, answered)];
}

export interface Findings {
  /** A new or an old database was yet to be brought up to date. */
  readonly unopened: boolean;
  /** The kill fell while one database was taking the place of another. */
  readonly midSwap: boolean;
  readonly faults: readonly string[];
}

function versionAt({ database }: DataPaths): number {
  // A journal is left for the services to find.
  if (!existsSync(database) || existsSync(`${database}-journal`)) return 0;
  return withConnection(database, 'read', (db) => db.pragma<number>('user_version'));
}

/** Starts the services on a copy, so that the real host's next start meets what the kill left too. */
export async function inspect(dataDir: string, answered: Answered): Promise<Findings> {
  const copy = dataPaths(`${dataDir}-copy`);
  cpSync(dataDir, copy.root, { recursive: true, filter: (path) => !path.endsWith('scratch') });
  try {
    const midSwap = existsSync(copy.staged);
    const unopened = answered.games.size === 0 && !answered.damaged && versionAt(copy) < SCHEMA_VERSION;
    const session = new Session(copy.root);
    const { problem, recovery } = await session.ask('app.status');
    await session.close();
    if (problem) return { unopened, midSwap, faults: [`it does not start: ${problem.code}`] };

    for (const { name } of backupFiles(copy).slice(0, 1)) checkThoroughly(join(copy.backups, name));
    const faults = withConnection(copy.database, 'write', (db) => {
      const unsound = audit(db);
      return unsound.length > 0 ? unsound : faultsIn(copy, db, answered);
    });
    // An unasked recovery could make good a fault of the kill's, and so hide it.
    if (recovery && !answered.damaged) faults.push('the kill damaged the database');
    if (!recovery?.keptIn && answered.damaged) faults.push('the damaged file was not kept, or the player is not told');
    Object.assign(answered, { damaged: false, restore: null, hasQuit: false });
    return { unopened, midSwap, faults };
  } finally {
    remove(copy.root);
  }
}
