import { contextBridge, ipcRenderer } from 'electron';
import type { Bridge, HostEvent } from '@shared/contract';
import { CALL_CHANNEL, EVENT_CHANNEL } from './shell/constants';

const listeners = new Set<(event: HostEvent) => void>();
/** What the shell says while the page is starting, such as why it was started again, waits for the first listener. */
let early: HostEvent[] | null = [];

// Electron's own event object stays here: its `sender` is the whole of ipcRenderer.
ipcRenderer.on(EVENT_CHANNEL, (_event, event: HostEvent) => {
  early?.push(event);
  for (const listener of [...listeners]) listener(event);
});

const bridge: Bridge = {
  call: (name, request) => ipcRenderer.invoke(CALL_CHANNEL, name, request),
  onEvent(listener) {
    const missed = early ?? [];
    early = null;
    listeners.add(listener);
    // Not at once: the listener's own set-up is not over.
    setTimeout(() => missed.forEach((event) => listener(event)));
    return () => void listeners.delete(listener);
  },
};

contextBridge.exposeInMainWorld('trilane', bridge);
