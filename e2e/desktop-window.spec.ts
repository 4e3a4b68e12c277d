import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { cacheFolder } from '../electron/hosting/folders';
import { ROOT } from '../scripts/launcher/project.js';
import { board, fieldCard } from './support/battle';
import { resumeBattle } from './support/battle-table';
import { clearAway } from './support/clear-away';
import { appWindow, NEEDS_DISPLAY } from './support/desktop';
import { hasPrivateDisplay } from './support/display';
import { electronProgram, electronSwitches } from './support/electron-host';
import { expect, test, type Trilane } from './support/fixture';
import { dealBattle, playOn, plainMove, prepare } from './support/prepare';

const placeFile = (trilane: Trilane) => join(trilane.dataDir, 'trilane-window.json');

function leavePlace(trilane: Trilane, content: string) {
  mkdirSync(dirname(placeFile(trilane)), { recursive: true });
  writeFileSync(placeFile(trilane), content);
}

async function stateOf(trilane: Trilane) {
  return (await appWindow(trilane)).evaluate((window) => {
    if (window.isMinimized()) return 'minimized';
    if (!window.isVisible()) return 'hidden';
    if (window.isFullScreen()) return 'full screen';
    return window.isMaximized() ? 'maximized' : window.getBounds();
  });
}

async function launchAgain(trilane: Trilane) {
  const second = spawn(electronProgram(), [ROOT, '--data-dir', trilane.dataDir, ...electronSwitches()]);
  const [said, [status]] = await Promise.all([text(second.stderr), once(second, 'exit')]);
  expect([said, status]).toEqual([expect.stringContaining('Trilane is already running'), 0]);
  expect(trilane.electron.windows()).toHaveLength(1);
}

test('a second launch says why it opens no window, or gets one if the first is quitting', async ({ trilane }) => {
  await trilane.launch({ native: true });
  await launchAgain(trilane);

  const reopened = trilane.electron.waitForEvent('window');
  // A double of a second launch, since a real one cannot be made to fall within the last backup.
  await trilane.electron.evaluate(({ app }) => {
    app.once('will-quit', () => app.emit('second-instance'));
    app.quit();
  });
  await expect((await reopened).getByRole('link', { name: 'Card Battle' })).toBeVisible();
});

test.describe('under a window manager', () => {
  test.skip(!hasPrivateDisplay(), NEEDS_DISPLAY);

  test('the window comes back in full screen, over maximized, over the place that it had', async ({ trilane }) => {
    const bounds = { x: 210, y: 130, width: 1100, height: 720 };
    const saved = () => expect.poll(() => JSON.parse(readFileSync(placeFile(trilane), 'utf8') || '{}'));
    const act = async (step: Parameters<Awaited<ReturnType<typeof appWindow>>['evaluate']>[0]) =>
      (await appWindow(trilane)).evaluate(step, bounds);
    leavePlace(trilane, '\0{"bounds":');

    const page = await trilane.launch({ native: true });
    await expect.poll(() => stateOf(trilane)).toHaveProperty('x');
    await expect.poll(() => page.evaluate(() => [innerWidth, innerHeight])).toEqual([1280, 800]);
    await act((window, to) => window.setBounds(to));
    await expect.poll(() => readFileSync(placeFile(trilane), 'utf8')).toContain(JSON.stringify(bounds));
    await act((window) => window.maximize());
    await saved().toEqual({ bounds, maximized: true, fullScreen: false, zoom: 0 });
    await act((window) => window.setFullScreen(true));
    await expect.poll(() => stateOf(trilane)).toBe('full screen');

    await trilane.restart();
    await expect.poll(() => stateOf(trilane)).toBe('full screen');
    await trilane.restart();
    await expect.poll(() => stateOf(trilane)).toBe('full screen');
    await act((window) => window.setFullScreen(false));
    await expect.poll(() => stateOf(trilane)).toBe('maximized');
    await act((window) => window.unmaximize());
    await expect.poll(() => stateOf(trilane)).toEqual(bounds);
  });

  test('the place and the zoom outlive the caches', async ({ trilane }) => {
    const bounds = { x: 210, y: 130, width: 1100, height: 720 };
    await trilane.launch({ native: true });
    await expect.poll(() => stateOf(trilane)).toHaveProperty('x');
    await (
      await appWindow(trilane)
    ).evaluate((window, to) => {
      window.setBounds(to);
      window.webContents.setZoomLevel(2);
    }, bounds);
    await expect.poll(() => stateOf(trilane)).toEqual(bounds);
    await trilane.close();
    await clearAway(cacheFolder(trilane.dataDir));

    const page = await trilane.launch();
    await expect.poll(() => stateOf(trilane)).toEqual(bounds);
    await expect.poll(() => page.evaluate(() => devicePixelRatio)).toBeCloseTo(1.2 ** 2);
  });

  test('a window from an unplugged monitor is centred, and a second launch brings it up', async ({ trilane }) => {
    const bounds = { x: 4000, y: -900, width: 1100, height: 720 };
    const centred = { ...bounds, x: 410, y: 180 };
    leavePlace(trilane, JSON.stringify({ bounds, maximized: false, fullScreen: false }));
    await trilane.launch({ native: true });
    await expect.poll(() => stateOf(trilane)).toEqual(centred);
    await (await appWindow(trilane)).evaluate((window) => window.minimize());
    await expect.poll(() => stateOf(trilane)).toBe('minimized');

    await launchAgain(trilane);
    await expect.poll(() => stateOf(trilane)).toEqual(centred);
    await expect.poll(async () => (await appWindow(trilane)).evaluate((window) => window.isFocused())).toBe(true);
  });
});

test('closing the window during the last clash ends the app, and the prize waits', async ({ trilane }) => {
  const { attack, prize } = await prepare(
    trilane.dataDir,
    async (session) => {
      // The player's own attack wins the battle, so nothing is left for the rival to do.
      const { game, moves, view } = await dealBattle(
        session,
        'pip',
        ({ view }) => view.exchange?.prize && view.clashes.at(-1).by === 'me',
      );
      let left = moves.length - 2;
      await playOn(session, game, plainMove, ({ waitsForOpponent }) => !waitsForOpponent && left-- === 0);
      return { attack: moves.at(-2), prize: view.exchange.prize };
    },
    { speed: 'slow' },
  );
  await trilane.launch();
  let page = await resumeBattle(trilane);
  // Frozen timers keep the clash on the screen for as long as the closing takes.
  await fieldCard(page, 'me', attack.from).click();
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 600_000);
  await fieldCard(page, 'them', attack.to).click();
  await page.evaluate(() => window.trilane.call('app.status', {}));
  await expect(board(page)).toHaveAttribute('aria-busy', 'true');
  await expect(page.getByRole('heading', { name: 'Victory' })).toBeHidden();

  await (await appWindow(trilane)).evaluate((window) => void setImmediate(() => window.close()));
  expect(await trilane.ended).toEqual([0, null]);

  await trilane.restart();
  page = await resumeBattle(trilane);
  await expect(page.getByRole('heading', { name: 'Victory' })).toBeVisible();
  await expect(board(page).locator(`.prize-card [data-card="${prize}"]`)).toBeVisible();
});
