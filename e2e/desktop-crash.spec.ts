import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cacheFolder } from '../electron/hosting/folders';
import { appWindow, catchOpenings, catchQuestions, pageAfterCrash } from './support/desktop';
import { expect, test, type Trilane } from './support/fixture';
import { prepare } from './support/prepare';

const ROUTE = '/play/yahtzee/practice';
const logOf = (trilane: Trilane) => join(trilane.dataDir, 'logs', 'trilane.log');

async function crashPage(trilane: Trilane) {
  await (
    await appWindow(trilane)
  ).evaluate(({ webContents }) => {
    webContents.forcefullyCrashRenderer();
    return new Promise((gone) => webContents.once('render-process-gone', () => gone(null)));
  });
}

const comesBack = (trilane: Trilane, route: string, words: string) =>
  expect.poll(() => pageAfterCrash(trilane)).toEqual({ route: `#${route}`, text: expect.stringContaining(words) });

async function sitAtTable(trilane: Trilane, language: 'en' | 'es') {
  const start = { kind: 'yahtzee', mode: 'practice', level: 'easy', seed: 'crash' } as const;
  await prepare(trilane.dataDir, (session) => session.ask('game.start', start), { language });
  const page = await trilane.launch({ pixelScale: 0.5 });
  await trilane.goto(ROUTE);
  await expect(page.locator('[aria-keyshortcuts="r"]')).toBeVisible();
  return page;
}

test('a crashed page comes back to its game and says so, and one that keeps crashing is asked about', async ({
  trilane,
}) => {
  await sitAtTable(trilane, 'es');
  const [questions, opened] = [await catchQuestions(trilane), await catchOpenings(trilane)];
  const asked = () => expect.poll(() => questions.evaluate((all) => all.map(({ message }) => message)));

  await crashPage(trilane);
  await comesBack(trilane, ROUTE, 'La ventana ha fallado');
  for (let crash = 2; crash <= 5; crash++) {
    await crashPage(trilane);
    await comesBack(trilane, '/', 'La ventana ha fallado');
  }
  await crashPage(trilane);
  await asked().toEqual(['La ventana de Trilane falla una y otra vez']);
  await questions.evaluate(([question]) => question.answer('Abrir el registro'));
  await expect.poll(() => opened.jsonValue()).toEqual([logOf(trilane)]);
  await asked().toHaveLength(1);

  expect(await trilane.electron.evaluate(({ crashReporter }) => crashReporter.getUploadToServer())).toBe(false);
  // Only on Linux is a forced crash a real one. Elsewhere Electron tries for a dump, and then kills the page.
  if (process.platform === 'linux') {
    expect(readFileSync(logOf(trilane), 'utf8').match(/crash dump: .*\.dmp/g)).toHaveLength(6);
    expect(readdirSync(join(cacheFolder(trilane.dataDir), 'electron', 'crash-dumps'))).toHaveLength(5);
  }
  await questions.evaluate(([question]) => void setImmediate(() => question.answer('Salir de Trilane')));
  await trilane.ended;
});

test('a page that hangs can be restarted, and a crash of the whole app is told at the next start', async ({
  trilane,
}) => {
  await sitAtTable(trilane, 'en');
  const questions = await catchQuestions(trilane);
  const window = await appWindow(trilane);
  const waiting = () => questions.evaluate((all) => all.map(({ message }) => message));
  // Chromium reports no hang of a page that is being debugged, so its reports are made here.
  const report = (event: string) => window.evaluate(({ webContents }, name) => webContents.emit(name), event);

  await report('unresponsive');
  expect(await waiting()).toEqual(['Trilane’s window is not responding']);
  await report('responsive');
  expect(await waiting()).toEqual([]);

  await window.evaluate(({ webContents }) => {
    void webContents.executeJavaScript('for (;;);').catch(() => {});
  });
  await report('unresponsive');
  await questions.evaluate(([question]) => question.answer('Restart the window'));
  await expect.poll(() => readFileSync(logOf(trilane), 'utf8')).toContain('The page is gone');
  await comesBack(trilane, ROUTE, 'The window stopped responding');

  await trilane.electron.evaluate(() => void setImmediate(() => process.crash()));
  await trilane.ended;
  const page = await trilane.restart();
  await expect(page.getByTestId('toast')).toContainText('Trilane crashed the last time that it ran.');
});
