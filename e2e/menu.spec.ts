import { MAX_NAME_LENGTH } from '@shared/core/limits';
import { DAILY_BATTLE } from '../electron/testing/session';
import { ask } from './support/autoplay';
import { expect, test } from './support/fixture';
import { prepare } from './support/prepare';
import { renameProfile } from './support/records';

const ENTRIES = [
  'Card Battle',
  'Blackjack',
  'Yahtzee Lite',
  'My Deck',
  'Full Deck',
  'History',
  'Puzzles',
  'Statistics',
  'Achievements',
  'How to Play',
  'Settings',
];

test('every entry of the menu opens its screen, and Escape leads back', async ({ trilane }) => {
  const page = await trilane.launch({ reducedMotion: 'reduce' });
  await expect(page.getByRole('heading', { name: 'Trilane' })).toBeFocused();
  await expect(page.getByRole('link', { name: /^Continue/ })).toHaveCount(0);
  for (const name of ENTRIES) {
    await page.getByRole('link', { name, exact: true }).click();
    await expect(page.getByRole('heading', { level: 1, name })).toBeVisible();
    await page.keyboard.press('Escape');
  }

  await page.getByRole('link', { name: 'Settings' }).waitFor();
  await page.keyboard.press('?');
  const keys = page.getByRole('dialog', { name: 'Keys' });
  await expect(keys.getByRole('term')).toContainText(['Card Battle', 'Blackjack', 'Yahtzee Lite']);
  await page.keyboard.press('2');
  await page.keyboard.press('Escape');
  await expect(keys).toBeHidden();
  await page.keyboard.press('3');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Yahtzee Lite');
});

test('each game in progress can be continued, and Quit stops the app', async ({ trilane }) => {
  await prepare(trilane.dataDir, (session) => session.ask('game.start', DAILY_BATTLE));
  const page = await trilane.launch({ reducedMotion: 'reduce' });
  await ask(page, 'game.start', { kind: 'yahtzee', mode: 'regular', level: 'hard' });
  await page.getByRole('link', { name: /^Daily challenge/ }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Card Battle');
  await expect(page.getByRole('button', { name: /^(Hint|Undo)$/ })).toHaveCount(0);
  await page.getByRole('link', { name: 'Menu' }).click();

  await expect(page.getByRole('link', { name: /^Continue daily .*Card Battle against/ })).toBeVisible();
  await page.getByRole('link', { name: 'Continue Yahtzee Lite against Computer (Hard)' }).click();
  await expect(page).toHaveURL(/#\/play\/yahtzee\/regular$/);
  await page.getByRole('link', { name: 'Menu' }).click();

  await page.getByRole('button', { name: 'Quit' }).click();
  await trilane.ended;
});

test('the widest name leaves the Gauntlet’s door clear, in the largest Spanish in the smallest window', async ({
  trilane,
}) => {
  await prepare(trilane.dataDir, (session) => renameProfile(session, 'W'.repeat(MAX_NAME_LENGTH)), {
    textSize: 'larger',
  });
  const page = await trilane.launch({ locale: 'es-ES', viewport: { width: 1024, height: 640 } });
  await page.locator('.gauntlet-door').waitFor();
  const [name, door, table] = await Promise.all(
    ['.profile', '.gauntlet-door', '.table'].map((part) => page.locator(part).boundingBox()),
  );
  expect(name.y + name.height).toBeLessThanOrEqual(door.y);
  expect(door.y + door.height).toBeLessThanOrEqual(table.y);
});
