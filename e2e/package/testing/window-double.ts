import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { acrossBridge, emitter, must, strict } from './strict';

/** A double of a BrowserWindow and of its sandboxed page, in which the real preload runs. */
export function createWindow(options, shell) {
  const { preload, additionalArguments = [], sandbox, contextIsolation, nodeIntegration } = options.webPreferences;
  must(sandbox && contextIsolation && !nodeIntegration, 'the page is sandboxed and isolated');
  must(!options.windowStatePersistence || options.name, 'only a named window is remembered');

  const state = {
    options,
    url: '',
    loads: [] as string[],
    downloads: [] as string[],
    /** What the preload has put on the page's `window`. */
    page: {} as any,
    destroyed: false,
    minimized: false,
    shown: 0,
    openHandler: undefined as any,
  };
  let incoming;

  function load(url: string) {
    must(shell.canServe(url), 'a scheme is handled before a page is loaded from it');
    Object.assign(state, { url, page: {}, loads: [...state.loads, url] });
    incoming = emitter('ipcRenderer', ['trilane:event']);
    const ipcRenderer = strict('ipcRenderer', {
      on: incoming.on,
      removeListener: incoming.removeListener,
      invoke: (channel, ...args) => shell.invoke({ url: state.url, parent: null }, channel, ...args),
    });
    const contextBridge = strict('contextBridge', {
      exposeInMainWorld: (name, api) => void (state.page[name] = acrossBridge(api)),
    });
    runInNewContext(`(function (exports) {${readFileSync(preload, 'utf8')}\n})({})`, {
      process: strict('process', { argv: ['renderer', ...additionalArguments] }),
      require(name) {
        must(name === 'electron', `a sandboxed preload cannot load "${name}"`);
        return strict('electron', { contextBridge, ipcRenderer });
      },
    });
    queueMicrotask(() => webContents.emit('dom-ready'));
  }

  const webContents = strict('webContents', {
    ...emitter('webContents', ['dom-ready', 'will-navigate', 'will-attach-webview', 'render-process-gone']),
    setWindowOpenHandler: (handler) => void (state.openHandler = handler),
    downloadURL: (url) => void state.downloads.push(url),
    reload: () => load(state.url),
    send(channel, ...args) {
      must(!state.destroyed, 'a destroyed window takes no messages');
      incoming.emit(channel, { sender: 'ipcRenderer' }, ...structuredClone(args));
    },
  });
  const window = strict('BrowserWindow', {
    webContents,
    loadURL: (url) => Promise.resolve(load(url)),
    isMinimized: () => state.minimized,
    restore: () => void (state.minimized = false),
    show: () => void state.shown++,
  });
  return { window, webContents, state };
}
