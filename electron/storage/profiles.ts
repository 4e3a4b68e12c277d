import { z } from 'zod';
import type { Profile } from '@shared/contract/player';
import { DEFAULT_SETTINGS, type Settings } from '@shared/contract/settings';
import { settingsSchema } from '@shared/contract/settings-schema';
import { RefusalError } from '@shared/core/result';
import { freeName, nameKey, visibleName } from '@shared/progress/names';
import { PARTS } from '@shared/progress/parts';
import type { Connection } from './connection';
import { freshProgress, writeProgress } from './progress';

/** SQL for a number that no backup has yet, small enough for JavaScript to hold. */
export const NEW_LINEAGE = 'random() >> 16';

const SELECT_PROFILES = `
  SELECT id AS profileId, name, created_at AS createdAt,
    (SELECT count(*) FROM owned_cards WHERE profile_id = profiles.id AND NOT captive) AS cards,
    coalesce((SELECT max(number) FROM games WHERE profile_id = profiles.id), 0) AS games
  FROM profiles`;

export function listProfiles(db: Connection): Profile[] {
  return db.all(`${SELECT_PROFILES} ORDER BY id`);
}

export function readProfile(db: Connection, profileId: number): Profile {
  const profile = db.get<Profile>(`${SELECT_PROFILES} WHERE id = ?`, profileId);
  if (!profile) throw new RefusalError('not-found');
  return profile;
}

export function activeProfileId(db: Connection): number {
  return db.column<number>('SELECT id FROM profiles ORDER BY last_used DESC, id LIMIT 1')[0];
}

export function activateProfile(db: Connection, profileId: number): void {
  db.run('UPDATE profiles SET last_used = (SELECT max(last_used) + 1 FROM profiles) WHERE id = ?', profileId);
}

export function profileIdNamed(db: Connection, name: string): number | undefined {
  return db.column<number>('SELECT id FROM profiles WHERE name_key = ?', nameKey(name)).at(0);
}

/** The name itself or, if another profile has it, the same with a number. */
export function availableName(db: Connection, name: string, ownerId?: number): string {
  return freeName(name, (candidate) => (profileIdNamed(db, candidate) ?? ownerId) !== ownerId);
}

export function insertProfile(
  db: Connection,
  name: string,
  settings: Settings,
  createdAt: number,
  profileId?: number,
): number {
  const sql = `INSERT INTO profiles (id, name, name_key, settings, created_at, lineage)
               VALUES (?, ?, ?, ?, ?, ${NEW_LINEAGE})`;
  return db.run(sql, profileId ?? null, name, nameKey(name), JSON.stringify(settings), createdAt);
}

export function createProfile(db: Connection, name: string, now: number, settings = DEFAULT_SETTINGS): number {
  const profileId = insertProfile(db, name, settings, now);
  for (const part of PARTS) writeProgress(db, profileId, part, freshProgress(part, now), now);
  return profileId;
}

export function renameProfile(db: Connection, profileId: number, name: string): void {
  db.run('UPDATE profiles SET name = ?, name_key = ? WHERE id = ?', name, nameKey(name), profileId);
}

/** The first release took names that look blank, or that differ from another by a blank alone. */
export function repairNames(db: Connection): void {
  for (const { profileId, name } of listProfiles(db)) {
    if (visibleName(name) !== name) renameProfile(db, profileId, availableName(db, visibleName(name), profileId));
  }
}

export function deleteProfile(db: Connection, profileId: number): void {
  db.run('DELETE FROM profiles WHERE id = ?', profileId);
}

/** As any release stored or exported them: one that is missing has its default, and one that is gone is dropped. */
export const storedSettingsSchema = z
  .object(settingsSchema.shape)
  .partial()
  // Before there was music, a volume of 0 meant silence.
  .transform((stored): Settings => ({ ...DEFAULT_SETTINGS, ...(stored.volume === 0 && { music: 0 }), ...stored }));

/** Unreadable settings are no reason not to play. */
export function readSettings(db: Connection, profileId: number): Settings {
  const [stored] = db.column<string>(
    "SELECT iif(json_valid(settings), settings, '{}') FROM profiles WHERE id = ?",
    profileId,
  );
  return storedSettingsSchema.safeParse(JSON.parse(stored)).data ?? DEFAULT_SETTINGS;
}

export function writeSettings(db: Connection, profileId: number, settings: Settings): void {
  db.run('UPDATE profiles SET settings = ? WHERE id = ?', JSON.stringify(settings), profileId);
}
