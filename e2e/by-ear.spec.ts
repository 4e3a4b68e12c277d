import type { Page } from '@playwright/test';
import { sitDown } from './support/autoplay';
import { sitAtBattle } from './support/battle-table';
import { expect, test } from './support/fixture';
import { prepare } from './support/prepare';

// No screen reader runs here. These hold what Orca goes by: it lets keys through while the focus is in a toolbar.
const focusForKeys = (page: Page) => page.getByRole('toolbar').locator(':focus');
const heard = (page: Page) => page.getByTestId('announcer').locator('> *');

async function press(page: Page, key: string, answer: string | RegExp): Promise<void> {
  await page.keyboard.press(key);
  await expect(heard(page).last()).toContainText(answer);
  await expect(focusForKeys(page)).toHaveCount(1);
}

test('a battle says what can be done and why a key did nothing, and keeps the focus where keys arrive', async ({
  trilane,
}) => {
  const { page } = await sitAtBattle(trilane, ({ view }) => view.first === 'me');
  await expect(heard(page).last()).toContainText('Pick three cards');
  await press(page, 'c', 'Confirm: not possible now.');
  await press(page, '1', /Chosen: .+ Attack: left \d/);

  await page.keyboard.press('k');
  await expect(page.getByRole('dialog').locator(':focus')).toHaveCount(1);
  // A toolbar that was hidden behind the dialog would not be found by its role.
  await expect(page.getByRole('toolbar')).toHaveAttribute('aria-live', 'off');
  await expect(focusForKeys(page)).toHaveCount(0);
  await page.keyboard.press('Escape');
  await expect(focusForKeys(page)).toHaveCount(1);

  for (const key of 'a2s3') await page.keyboard.press(key);
  await press(page, 'd', 'C confirms.');
  await press(page, 'c', 'Your turn. Cards standing: 3 to 3.');
  await press(page, 'a', 'Choose your attacker first.');
  await press(page, '1', /Key A: left lane, \d+ against a hidden value/);
  await press(page, 'd', 'That card is out of reach.');

  // Orca drops words that are just like the last.
  await press(page, 't', 'Card Battle against');
  await page.keyboard.press('t');
  await expect(heard(page).filter({ hasText: 'Card Battle against' })).toHaveCount(2);
  const [once, again] = (await heard(page).allTextContents()).slice(-2);
  expect(again).not.toBe(once);
});

test('keys arrive from the menu to the replay and the review, while prose is left for browsing', async ({
  trilane,
}) => {
  await prepare(trilane.dataDir);
  const page = await trilane.launch();
  await expect(focusForKeys(page)).toHaveText('Trilane');
  await press(page, '1', 'B battles');
  await press(page, 'Escape', '2 for Blackjack');
  await press(page, '3', 'P plays');
  await press(page, 'p', 'Your turn, 1 of 5.');
  await press(page, 'r', 'As they lie');
  await press(page, '3', /Keeping \d\./);

  await press(page, 'Escape', '2 for Blackjack');
  await press(page, '2', 'The dealer stays on every 17.');
  await sitDown(page, { kind: 'blackjack', mode: 'practice', seed: 'by ear' });
  await expect(heard(page).last()).toContainText('H hits, S stays.');
  await press(page, 's', 'D deals the next hand');
  await page.keyboard.press('l');
  await expect(page.getByRole('button', { name: 'Cancel' })).toBeFocused();
  await page.keyboard.press('Tab');
  await press(page, 'Enter', 'P plays again');
  await press(page, 'v', /Accuracy: .+ Stay, /);
  await press(page, 'y', 'Space plays or pauses');

  for (const route of ['/help', '/about', '/history?tab=stats']) {
    await trilane.goto(route);
    await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
    await expect(page.getByRole('toolbar')).toHaveCount(0);
  }
});

test('the focus is not lost while a move is played out', async ({ trilane }) => {
  const { page } = await sitAtBattle(trilane, () => true, { settings: { speed: 'normal' } });
  for (const key of '1a2s3d') await page.keyboard.press(key);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await page.keyboard.press('c');
  await expect(focusForKeys(page)).toHaveText('Any key skips an animation.');
});
