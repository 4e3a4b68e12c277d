// The least that Electron can show.
const { readFileSync } = require('node:fs');
const { app, BrowserWindow } = require('electron');

const PAGE = readFileSync(`${__dirname}/empty.html`, 'utf8');

app.setPath('userData', app.commandLine.getSwitchValue('data-dir'));
app.whenReady().then(() => {
  const window = new BrowserWindow({ width: 1280, height: 800, useContentSize: true });
  return window.loadURL(`data:text/html,${encodeURIComponent(PAGE)}`);
});
