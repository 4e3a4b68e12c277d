import type { Page } from '@playwright/test';
import { ask } from './support/autoplay';
import { expect, test } from './support/fixture';

const choice = (page: Page, group: string, name: string) =>
  page.getByRole('radiogroup', { name: group }).getByRole('radio', { name, exact: true });
const motionOf = (page: Page) => page.evaluate(() => document.documentElement.style.getPropertyValue('--motion'));
const musicOf = (page: Page) => page.evaluate('window.music?.state');

/** The effects' context is made without options. */
const watchMusic = `window.AudioContext = class extends AudioContext {
  constructor(options) {
    super(options);
    if (options) window.music = this;
  }
}`;

/** A double, since a page that Playwright drives is always visible. */
const showAs = (page: Page, value: DocumentVisibilityState) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'visibilityState', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, value);

test('settings apply at once and are still there after a restart', async ({ trilane }) => {
  let page = await trilane.launch({ music: true, beforeLoad: (context) => context.addInitScript(watchMusic) });
  await page.getByRole('link', { name: 'Settings' }).click();
  await choice(page, 'Theme', 'Light').check();
  await choice(page, 'Animation speed', 'Fast').check();
  await choice(page, 'Text size', 'Larger').check();
  await page.getByRole('slider', { name: 'Effects' }).fill('0.25');
  await page.getByRole('slider', { name: 'Music' }).fill('0.75');
  await expect.poll(() => musicOf(page)).toBe('running');
  await showAs(page, 'hidden');
  await expect.poll(() => musicOf(page)).toBe('suspended');
  await showAs(page, 'visible');
  await expect.poll(() => musicOf(page)).toBe('running');
  await page.getByRole('switch', { name: 'Mute' }).check();
  await expect.poll(() => musicOf(page)).toBe('suspended');
  await page.getByRole('slider', { name: 'Effects' }).fill('0');
  await expect
    .poll(async () => (await ask(page, 'app.status', {})).player?.settings)
    .toMatchObject({ volume: 0, muted: true });
  await page.getByRole('slider', { name: 'Effects' }).fill('0.25');
  await expect(page.getByRole('switch', { name: 'Mute' })).not.toBeChecked();
  await page.getByRole('switch', { name: 'Mute' }).check();
  await choice(page, 'Language', 'Español').check();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Ajustes');
  await expect.poll(async () => (await ask(page, 'app.status', {})).player?.settings.language).toBe('es');

  page = await trilane.restart();
  await page.getByRole('link', { name: 'Ajustes' }).click();
  await expect(page.locator('html')).toHaveAttribute('lang', 'es');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'light');
  await expect(page.locator('body')).toHaveCSS('font-size', '20px');
  await expect(page.getByRole('slider', { name: 'Efectos' })).toHaveAttribute('aria-valuetext', /^25\s%$/);
  await expect(page.getByRole('slider', { name: 'Música' })).toHaveValue('0.75');
  await expect(page.getByRole('switch', { name: 'Silenciar' })).toBeChecked();
  expect(await motionOf(page)).toBe('0.5');
});

test("theme, motion and language follow the system's, and About gives credit", async ({ trilane }) => {
  const page = await trilane.launch({ locale: 'es-MX', colorScheme: 'light' });
  await expect(page.getByRole('link', { name: 'Batalla de cartas' })).toBeVisible();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'light');
  await page.emulateMedia({ colorScheme: 'dark', reducedMotion: 'reduce' });
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await expect.poll(() => motionOf(page)).toBe('0');

  await page.getByRole('link', { name: 'Ajustes' }).click();
  await choice(page, 'Idioma', 'English').check();
  await page.getByRole('link', { name: /^About/ }).click();
  const { version, dataDir } = await ask(page, 'app.status', {});
  for (const text of [`Version ${version}`, dataDir, 'Lorc', 'CC BY 3.0', 'Hasbro', 'model-translated']) {
    await expect(page.getByRole('main')).toContainText(text);
  }
  await page.getByRole('button', { name: 'Licences' }).click();
  for (const text of ['SIL OPEN FONT LICENSE', 'ISC License', 'vue-router']) {
    await expect(page.getByRole('dialog')).toContainText(text);
  }
});
