import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ask } from './support/autoplay';
import { startBrowserHost } from './support/browser-host';
import { expect, test } from './support/fixture';

const APP = 'trilane://app/';

test('the page is given its calls and its own files, and no window, permission or other page', async ({ trilane }) => {
  const page = await trilane.launch();
  await page.getByRole('button', { name: 'Quit' }).waitFor();
  expect(await page.evaluate(() => Object.keys(window.trilane))).toEqual(['call', 'onEvent']);
  expect(await page.evaluate(() => window.open(location.href))).toBeNull();
  for (const name of ['geolocation', 'camera', 'notifications', 'clipboard-read']) {
    expect(await page.evaluate(async (name) => (await navigator.permissions.query({ name })).state, name)).toBe(
      'denied',
    );
  }

  const fetchFromApp = (url: string, method = 'GET') =>
    trilane.electron.evaluate(
      async ({ net }, [url, method]) => {
        const { status, headers } = await net.fetch(url, { method });
        return { status, policy: headers.get('content-security-policy') };
      },
      [url, method],
    );
  const policy = expect.stringContaining("script-src 'self';");
  expect(await fetchFromApp(`${APP}licenses.txt`)).toEqual({ status: 200, policy });
  for (const path of ['../', '..%2f', '..%5c', '/']) {
    expect((await fetchFromApp(`${APP}${path}main.licenses.txt`)).status, path).toBe(404);
  }
  expect((await fetchFromApp('trilane://other/index.html')).status).toBe(404);
  expect((await fetchFromApp(APP, 'POST')).status).toBe(404);

  // The app's own listener runs first, so this one sees its verdict.
  const prevented = await trilane.electron.evaluate(({ BrowserWindow }, url) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    void webContents.executeJavaScript(`location.href = '${url}'`);
    return new Promise((resolve) => webContents.once('will-navigate', (event) => resolve(event.defaultPrevented)));
  }, `${APP}licenses.txt`);
  expect(prevented).toBe(true);
  // The end of the refused navigation would fail the next one.
  const isLoading = () =>
    trilane.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].webContents.isLoading());
  await expect.poll(isLoading).toBe(false);

  // Only the main process can put another page in the window. That page has the bridge, and gets no answers.
  const answer = await trilane.electron.evaluate(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    await webContents.loadURL('about:blank');
    return webContents.executeJavaScript(`trilane.call('app.status', {}).then(JSON.parse)`);
  });
  expect(answer).toMatchObject({ ok: false });
});

test('the two hosts keep each other out of a data folder', async ({ trilane }) => {
  const browserHost = await startBrowserHost(trilane.dataDir);
  try {
    expect((await ask(await trilane.launch(), 'app.status', {})).problem?.code).toBe('already-running');
  } finally {
    await browserHost.stop();
  }
  await trilane.page.getByRole('button', { name: 'Try again' }).click();
  await expect(trilane.page.getByRole('link', { name: 'Card Battle' })).toBeVisible();
  await expect(startBrowserHost(trilane.dataDir)).rejects.toThrow(/code 1: Trilane is already running/);
});

test('a window opens to say that the data folder cannot be used', async ({ trilane }) => {
  writeFileSync(trilane.dataDir, '');
  const dataDir = join(trilane.dataDir, 'below a file');
  const page = await trilane.launch({ args: [`--data-dir=${dataDir}`] });
  await expect(page.getByRole('button', { name: 'Try again' })).toBeVisible();
  expect(await ask(page, 'app.status', {})).toMatchObject({ dataDir, player: null });
});
