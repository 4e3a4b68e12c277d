import { app, session } from 'electron';
import { APP_URL, isAppPage } from './app-protocol';

/** For copying a seed. It does not let the page read the clipboard. */
function isGranted(permission: string, url: string): boolean {
  return permission === 'clipboard-sanitized-write' && isAppPage(url);
}

/** Runs once the app is ready and before any window exists. */
export function lockDown(): void {
  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler((_contents, permission, answer, { requestingUrl }) =>
    answer(isGranted(permission, requestingUrl)),
  );
  defaultSession.setPermissionCheckHandler((_contents, permission, _origin, { requestingUrl = '' }) =>
    isGranted(permission, requestingUrl),
  );
  // A session loads its dictionaries as it is made, whatever a window asks for, and downloads those it lacks.
  defaultSession.setSpellCheckerLanguages([]);
  defaultSession.setSpellCheckerEnabled(false);

  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.on('will-navigate', (event) => {
      // The page may reload itself.
      if (isAppPage(event.url)) return;
      event.preventDefault();
      // Chromium may treat a download link as a navigation.
      if (event.url.startsWith(`${APP_URL}download/`)) contents.downloadURL(event.url);
    });
  });
}
