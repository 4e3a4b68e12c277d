import { accessSync } from 'node:fs';
import type { HostReplies } from '@shared/contract/host';
import { RefusalError } from '@shared/core/result';
import type { Desktop } from './backend-types';
import type { Context, Handlers } from './context';

export function hostHandlers(context: Context): Handlers<keyof HostReplies> {
  const { desktop, version } = context.options;
  const { paths } = context.folder;

  function requireDesktop(): Desktop {
    if (!desktop) throw new RefusalError('desktop-only');
    return desktop;
  }

  return {
    'app.quit'() {
      setImmediate(context.options.onQuit);
      return null;
    },

    'app.reportError'({ message }) {
      context.logError('renderer', message);
      return null;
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
      return null;
    },

    'app.saveDownload': async ({ token }) => ({ path: await context.downloads.save(token, requireDesktop()) }),
  };
}
