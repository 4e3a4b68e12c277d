// The least that Electron can show: one button, whose click changes the same attribute that a move changes in the app.
const { app, BrowserWindow } = require('electron');

const PAGE = '<!doctype html><button data-step="0" onclick="this.textContent = ++this.dataset.step">0</button>';

app.setPath('userData', app.commandLine.getSwitchValue('data-dir'));
app.whenReady().then(() => {
  const window = new BrowserWindow({ width: 1280, height: 800, useContentSize: true });
  return window.loadURL(`data:text/html,${encodeURIComponent(PAGE)}`);
});
