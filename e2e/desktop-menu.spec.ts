import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { BACKGROUNDS } from '../electron/shell/constants';
import { appWindow, catchOpenings, chooseFromMenu, menuBar, NEEDS_DISPLAY } from './support/desktop';
import { activeTitle, hasPrivateDisplay, xdotool } from './support/display';
import { expect, test } from './support/fixture';
import { prepare } from './support/prepare';

const asRgb = (hex: string) => `rgb(${[...Buffer.from(hex.slice(1), 'hex')].join(', ')})`;

/** As the page is painted before its script has set the theme. */
function colourBeforeScript(page: Page) {
  return page.locator('html[data-theme]').evaluate((root) => {
    const { theme } = root.dataset;
    delete root.dataset.theme;
    const { backgroundColor } = getComputedStyle(root);
    root.dataset.theme = theme;
    return backgroundColor;
  });
}

test('the window opens in the chosen theme, and the menu leads to About, its folder and its log', async ({
  trilane,
}) => {
  await prepare(trilane.dataDir, undefined, { theme: 'dark', language: 'es' });
  const page = await trilane.launch({
    native: true,
    beforeLoad: (context) =>
      context.addInitScript("window.wasDark = matchMedia('(prefers-color-scheme: dark)').matches"),
  });
  const colour = async () => (await appWindow(trilane)).evaluate((window) => window.getBackgroundColor().toLowerCase());
  expect(await page.evaluate('wasDark')).toBe(true);
  expect(await colourBeforeScript(page)).toBe(asRgb(BACKGROUNDS.dark));
  expect(await colour()).toBe(BACKGROUNDS.dark);

  const opened = await catchOpenings(trilane);
  await chooseFromMenu(trilane, 'Acerca de Trilane');
  const version = await trilane.electron.evaluate(() => process.versions.electron);
  await expect(page.getByRole('main')).toContainText(`Electron ${version}`);
  for (const name of ['Abrir la carpeta', 'Abrir el registro']) await page.getByRole('button', { name }).click();
  await expect.poll(() => opened.jsonValue()).toEqual([trilane.dataDir, join(trilane.dataDir, 'logs', 'trilane.log')]);

  await chooseFromMenu(trilane, 'Ajustes…');
  await page.getByText('Claro', { exact: true }).click();
  await expect.poll(colour).toBe(BACKGROUNDS.light);
  await expect.poll(() => colourBeforeScript(page)).toBe(asRgb(BACKGROUNDS.light));
  await page.getByText('English', { exact: true }).click();
  await expect.poll(() => menuBar(trilane)).toContain('Game');

  await chooseFromMenu(trilane, 'Main Menu');
  await expect(page.getByRole('link', { name: 'Card Battle' })).toBeVisible();
});

test('Catalan then Spanish gives Spanish throughout, and real keys and clicks work the menus', async ({ trilane }) => {
  test.skip(!hasPrivateDisplay(), NEEDS_DISPLAY);
  const page = await trilane.launch({ native: true, env: { LANGUAGE: 'ca:es', LC_ALL: '', LANG: 'ca_ES.UTF-8' } });
  await expect(page.getByRole('link', { name: 'Batalla de cartas' })).toBeVisible();
  expect(await trilane.electron.evaluate(({ app }) => app.getLocale())).toBe('ca');
  expect(await menuBar(trilane)).toEqual(['Juego', 'Edición', 'Ver', 'Ayuda']);

  await expect.poll(activeTitle).toMatch(/Trilane$/);
  await xdotool('key', 'ctrl+2');
  await expect(page).toHaveURL(/#\/start\/blackjack$/);
  const zoom = async () => (await appWindow(trilane)).evaluate(({ webContents }) => webContents.getZoomLevel());
  for (const [key, level] of Object.entries({ KP_Add: 0.5, KP_0: 0, KP_Subtract: -0.5, equal: 0 })) {
    await xdotool('key', `ctrl+${key}`);
    await expect.poll(zoom).toBe(level);
  }

  // The real menu is shown; this only notes what it holds.
  const shown = await trilane.electron.evaluateHandle(({ Menu }) => {
    const menus: string[][] = [];
    const { popup } = Menu.prototype;
    Menu.prototype.popup = function (options) {
      this.once('menu-will-show', () =>
        menus.push(this.items.filter((item) => item.role && item.enabled).map((item) => item.label)),
      );
      popup.call(this, options);
    };
    return menus;
  });
  await page.locator('.game-code').click();
  const field = page.getByRole('textbox');
  await page.getByRole('heading', { level: 1 }).click({ button: 'right' });
  await field.fill('semilla');
  await field.selectText();
  await field.click({ button: 'right', position: { x: 25, y: 15 } });
  await expect.poll(() => shown.jsonValue()).toEqual([['Deshacer', 'Cortar', 'Copiar', 'Seleccionar todo']]);
  await xdotool('key', 'Down', 'Down', 'Return');
  await expect(field).toHaveValue('');

  await field.click({ button: 'right' });
  await expect.poll(async () => (await shown.jsonValue())[1]).toEqual(['Deshacer', 'Pegar']);
  await xdotool('key', 'Down', 'Down', 'Return');
  await expect(field).toHaveValue('semilla');
});
