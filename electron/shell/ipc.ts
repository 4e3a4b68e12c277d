import { ipcMain } from 'electron';
import { settingsOf, type AppStatus } from '@shared/contract/player';
import type { Settings } from '@shared/contract/settings';
import { refuse } from '@shared/core/result';
import type { Backend } from '../services/backend-types';
import { isAppPage } from './app-protocol';
import { CALL_CHANNEL } from './channels';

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
