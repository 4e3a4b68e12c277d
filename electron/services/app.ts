import { accessSync } from 'node:fs';
import { RefusalError } from '@shared/core/result';
import { unseenEndings } from '../storage/endings';
import { gamesInProgress } from '../storage/games';
import { lastSettings } from '../storage/notes';
import { readProfile, readSettings } from '../storage/profiles';
import type { Desktop } from './backend-types';
import { currentProfileId, dataIdOf, type CallsOf, type Context, type Handlers } from './context';
import { dailyStatus } from './daily';

export function appHandlers(context: Context): Handlers<CallsOf<'app'>> {
  const { desktop, version, host, dataDir } = context.options;
  const { paths } = context.folder;

  function requireDesktop(): Desktop {
    if (!desktop) throw new RefusalError('desktop-only');
    return desktop;
  }

  return {
    'app.status'() {
      const { problem, recovery } = context.folder;
      const app = { version, host, dataDir, dataId: dataIdOf(context), recovery };
      if (problem) return { ...app, problem, player: null, settings: lastSettings(paths) };
      const { db } = context.folder;
      const profileId = currentProfileId(context);
      const player = {
        profile: readProfile(db, profileId),
        settings: readSettings(db, profileId),
        inProgress: gamesInProgress(db, profileId),
        unseenEndings: unseenEndings(db, profileId),
        daily: dailyStatus(context),
      };
      return { ...app, problem, player };
    },

    'app.quit'() {
      setImmediate(context.options.onQuit);
    },

    'app.reportError'({ message }) {
      context.logError('renderer', message);
    },

    'app.about': () => ({
      electronVersion: desktop?.electronVersion ?? null,
      regionLocale: desktop?.regionLocale?.() ?? null,
      logFile: paths.log,
    }),

    async 'app.open'({ place }) {
      const { electronVersion, open } = requireDesktop();
      const path = place === 'log' ? paths.log : paths.root;
      // So there is a log even if nothing has gone wrong, and whoever is sent it knows what was running.
      if (place === 'log') {
        context.logError('log opened', `Trilane ${version}, Electron ${electronVersion}, ${process.platform}`);
      }
      try {
        accessSync(path);
        await open(path);
      } catch (error) {
        context.logError(`opening ${path}`, error);
        throw new RefusalError('open-failed', { path });
      }
    },

    'app.saveDownload': async ({ token }) => ({ path: await context.downloads.save(token, requireDesktop()) }),
  };
}
