import { GAME_KINDS, GAMES } from '@shared/games';
import { freeName } from '@shared/progress/profile-name';
import { makeBackup } from '../storage/backups';
import { addCollectionSize } from '../storage/collection-sizes';
import { withConnection, type Connection } from '../storage/connection';
import { appendEntry, insertGame, markReviewed } from '../storage/games';
import { reconcileHoldings, writeHoldings } from '../storage/holdings';
import type { DataPaths } from '../storage/paths';
import { insertProfile, profileIdNamed } from '../storage/profiles';
import { addPuzzle, addTry } from '../storage/puzzles';
import { addAchievement, writeTotals } from '../storage/totals';
import { checkExport, type CheckedProfile } from './check';
import { parseGame, type CheckedGame } from './check-game';
import { scanExport } from './scan';

function writeProfile(db: Connection, profile: CheckedProfile, now: number): number {
  const name = freeName(profile.name, (candidate) => profileIdNamed(db, candidate) !== undefined);
  const profileId = insertProfile(db, name, profile.settings, profile.createdAt);
  for (const point of profile.collectionSizes) addCollectionSize(db, profileId, point);
  for (const kind of GAME_KINDS)
    if (GAMES[kind].keeping) writeHoldings(db, profileId, kind, profile.holdings[kind], now);
  writeTotals(db, profileId, profile);
  for (const [id, earnedAt = 0] of Object.entries(profile.achievements)) addAchievement(db, profileId, id, earnedAt);
  return profileId;
}

function writeGame(db: Connection, profileId: number, { header, saved, result }: CheckedGame): void {
  const gameId = insertGame(
    db,
    {
      ...header,
      profileId,
      variant: saved.setup.variant,
      setup: JSON.stringify(saved.setup),
      opponent: (result ?? saved.rules.summarize(saved.state.table, [])).opponent,
      // The file showed the secrets of an unfinished game to anyone who looked. A game for two has no record to protect.
      assisted: header.assisted || (!result && header.mode !== 'duo'),
    },
    result,
  );
  for (const [step, entry] of saved.log.entries()) appendEntry(db, gameId, step, entry);
  for (const puzzle of header.puzzles) addPuzzle(db, profileId, gameId, puzzle);
  for (const tried of header.tries ?? []) addTry(db, gameId, tried);
  if (result && header.reviewed) markReviewed(db, gameId, header.accuracy);
}

/** Checks the whole file, backs up, and then adds it as a new profile in one transaction. Returns its id. */
export function importProfile(
  paths: DataPaths,
  file: string,
  now: number,
  report: (task: 'check' | 'import', fraction: number) => void,
): number {
  const profile = checkExport(file, (fraction) => report('check', fraction));
  makeBackup(paths, 'import', now);
  return withConnection(paths.database, 'write', (db) =>
    db.transaction(() => {
      const profileId = writeProfile(db, profile, now);
      scanExport(file, {
        onGame: (part, index) => writeGame(db, profileId, parseGame(part, index)),
        onProgress: (fraction) => report('import', fraction),
      });
      reconcileHoldings(db, profileId, now);
      return profileId;
    }),
  );
}
