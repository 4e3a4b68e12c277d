// Electron loads this before the app. The app then waits for `letAppStart()`, so that its page is watched from the start.
const { app } = require('electron');

const ready = app.whenReady();
const released = new Promise((resolve) => Object.assign(globalThis, { letAppStart: resolve }));
app.whenReady = () => released.then(() => ready);

if (process.env.TRILANE_SHOTS) require('./standstill.cjs');
