import { DEFAULT_SETTINGS } from '@shared/contract/settings';
import { RefusalError, unwrap } from '@shared/core/result';
import { tidyName } from '@shared/progress/names';
import type { Connection } from '../storage/connection';
import { emptyVisitCount } from '../storage/history';
import {
  activateProfile,
  createProfile,
  listProfiles,
  profileIdNamed,
  readProfile,
  readSettings,
  renameProfile,
  writeSettings,
} from '../storage/profiles';
import { currentProfileId, exclusively, type CallsOf, type Context, type Handlers } from './context';

function requireFreeName(db: Connection, typed: string, ownerId?: number): string {
  const name = unwrap(tidyName(typed));
  const holder = profileIdNamed(db, name);
  if (holder !== undefined && holder !== ownerId) throw new RefusalError('name-taken');
  return name;
}

export function profileHandlers(context: Context): Handlers<CallsOf<'profile' | 'settings'>> {
  const { folder } = context;
  return {
    'profile.list': () =>
      listProfiles(folder.db).map((each) => ({
        ...each,
        games: each.games - emptyVisitCount(folder.db, each.profileId),
      })),

    'profile.create': ({ name }) =>
      folder.write((db) => {
        // Whoever is at the screen must still be able to read it after switching.
        const { language, textSize } = readSettings(db, currentProfileId(context));
        const settings = { ...DEFAULT_SETTINGS, language, textSize };
        return readProfile(db, createProfile(db, requireFreeName(db, name), context.now(), settings));
      }),

    'profile.rename': ({ profileId, name }) =>
      folder.write((db) => {
        renameProfile(db, profileId, requireFreeName(db, name, profileId));
        return readProfile(db, profileId);
      }),

    'profile.switch': ({ profileId }) =>
      folder.write((db) => {
        activateProfile(db, profileId);
        return readProfile(db, profileId);
      }),

    'profile.delete': ({ profileId }) =>
      exclusively(context, async (job) => {
        readProfile(folder.db, profileId);
        if (listProfiles(folder.db).length === 1) throw new RefusalError('last-profile');
        await context.threads.maintenance.run('deleteProfile', { ...job, profileId });
      }),

    'settings.update': (changes) =>
      folder.write((db) => {
        const profileId = currentProfileId(context);
        // IPC carries an undefined value through, and that means no change.
        const given = Object.entries<unknown>(changes).filter(([, value]) => value !== undefined);
        writeSettings(db, profileId, { ...readSettings(db, profileId), ...Object.fromEntries(given) });
        return readSettings(db, profileId);
      }),
  };
}
