// The least that Electron can show.
const { readFileSync } = require('node:fs');
const { availableParallelism } = require('node:os');
const { app, BrowserWindow } = require('electron');

const PAGE = readFileSync(`${__dirname}/empty.html`, 'utf8');

app.setPath('userData', app.commandLine.getSwitchValue('data-dir'));
// As in electron/main.ts.
if (availableParallelism() < 4) app.commandLine.appendSwitch('num-raster-threads', '2');
app.whenReady().then(() => {
  const window = new BrowserWindow({ width: 1280, height: 800, useContentSize: true });
  return window.loadURL(`data:text/html,${encodeURIComponent(PAGE)}`);
});
