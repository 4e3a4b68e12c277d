import { app, ipcMain, session } from 'electron';
import { settingsOf, type AppStatus } from '@shared/contract/player';
import type { Settings } from '@shared/contract/settings';
import { refuse } from '@shared/core/result';
import type { Backend } from '../services/backend-types';
import { APP_URL, isAppPage } from './app-protocol';
import { CALL_CHANNEL } from './constants';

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

function settingsIn(name: unknown, reply: unknown): Settings | undefined {
  if (name === 'settings.update') return reply as Settings;
  return name === 'app.status' ? settingsOf(reply as AppStatus) : undefined;
}

/** `onSettings` hears the settings whenever the page does, so that the menu and the frame can follow them. */
export function answerCalls(backend: Backend, onSettings: (settings: Settings) => void): void {
  ipcMain.handle(CALL_CHANNEL, async ({ senderFrame }, name: unknown, request: unknown) => {
    // The frame is null once it has navigated or gone, so it is read before anything is awaited.
    if (!senderFrame || senderFrame.parent || !isAppPage(senderFrame.url))
      return JSON.stringify(refuse('unknown-call'));
    const result = await backend.call(name, request);
    const settings = result.ok && settingsIn(name, result.value);
    if (settings) onSettings(settings);
    return JSON.stringify(result);
  });
}
