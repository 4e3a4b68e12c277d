import { contextBridge, ipcRenderer } from 'electron';
import type { Bridge, HostEvent } from '@shared/contract';
import { CALL_CHANNEL, CALL_NAMES_ARGUMENT, EVENT_CHANNEL } from './shell/channels';

// The names come from the main process. Importing them would bring every schema into the page.
const argument = process.argv.find((each) => each.startsWith(CALL_NAMES_ARGUMENT));
const names = argument?.slice(CALL_NAMES_ARGUMENT.length).split(',') ?? [];

const listeners = new Set<(event: HostEvent) => void>();
/** What the shell says while the page is starting, such as why it was started again, waits for the first listener. */
let early: HostEvent[] | null = [];

// Electron's own event object stays here: its `sender` is the whole of ipcRenderer.
ipcRenderer.on(EVENT_CHANNEL, (_event, event: HostEvent) => {
  early?.push(event);
  for (const listener of [...listeners]) listener(event);
});

const ask = (name: string, request: unknown): Promise<string> => ipcRenderer.invoke(CALL_CHANNEL, name, request);

const bridge: Bridge = {
  calls: Object.fromEntries(
    names.map((name) => [name, (request: unknown) => ask(name, request).then(JSON.parse)]),
  ) as Bridge['calls'],
  callsForJson: Object.fromEntries(
    names.map((name) => [name, (request: unknown) => ask(name, request)]),
  ) as Bridge['callsForJson'],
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
