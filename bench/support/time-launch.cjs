// Electron loads this before the app. It prints when AWAITED was first painted, and quits.
const { app } = require('electron');

/** @param {string} selector */
const painted = (selector) =>
  new Promise((resolve) => {
    const look = () =>
      document.querySelector(selector) ? setTimeout(() => resolve(Date.now())) : requestAnimationFrame(look);
    requestAnimationFrame(look);
  });

app.once('browser-window-created', (_event, { webContents }) => {
  webContents.once('dom-ready', async () => {
    const usable = await webContents.mainFrame.executeJavaScript(
      `(${painted})(${JSON.stringify(process.env.AWAITED)})`,
    );
    console.log(String(usable));
    app.quit();
  });
});
