import { contextBridge, ipcRenderer, type IpcRendererEvent } from 'electron';
import type { Bridge, HostEvent } from '@shared/contract';
import { CALL_CHANNEL, CALL_NAMES_ARGUMENT, EVENT_CHANNEL } from './shell/channels';

// The names come from the main process. Importing them would bring every schema into the page.
const argument = process.argv.find((each) => each.startsWith(CALL_NAMES_ARGUMENT));
const names = argument?.slice(CALL_NAMES_ARGUMENT.length).split(',') ?? [];

const bridge: Bridge = {
  calls: Object.fromEntries(
    names.map((name) => [name, (request: unknown) => ipcRenderer.invoke(CALL_CHANNEL, name, request)]),
  ) as Bridge['calls'],
  onEvent(listener) {
    // Electron's own event object stays here: its `sender` is the whole of ipcRenderer.
    const relay = (_event: IpcRendererEvent, event: HostEvent): void => listener(event);
    ipcRenderer.on(EVENT_CHANNEL, relay);
    return () => void ipcRenderer.removeListener(EVENT_CHANNEL, relay);
  },
};

contextBridge.exposeInMainWorld('trilane', bridge);
