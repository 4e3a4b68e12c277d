import { expect, test } from './support/fixture';
import { createProfile, playOneSitting, profileCard, switchTo } from './support/profile-steps';

test('two profiles do not touch each other', async ({ trilane }) => {
  let page = await trilane.launch({ reducedMotion: 'reduce' });
  await playOneSitting(trilane);
  await trilane.goto('/start/blackjack');
  await page.getByRole('button', { name: 'Sit down' }).click();
  await expect(page.getByTestId('play')).toBeVisible();
  await trilane.goto('/settings');
  await page.getByRole('radio', { name: 'Light' }).check();

  await createProfile(trilane, 'Second');
  await switchTo(trilane, 'Second');
  await expect(profileCard(page, 'Second')).toContainText('No games yet');
  await trilane.goto('/settings');
  await page.getByRole('radio', { name: 'Dark' }).check();
  await trilane.goto('/start/blackjack');
  await expect(page.getByRole('button', { name: 'Sit down' })).toBeVisible();

  page = await trilane.restart();
  await trilane.goto('/profiles');
  await expect(profileCard(page, 'Second')).toHaveAttribute('aria-current', 'true');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await switchTo(trilane, 'Player');
  await expect(profileCard(page, 'Player')).toContainText('1 game played');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
  await trilane.goto('/start/blackjack');
  await expect(page.getByRole('button', { name: 'Back to your seat' })).toBeVisible();
});

test('a bad name is refused with the reason, and any other stays text', async ({ trilane }) => {
  const page = await trilane.launch({ reducedMotion: 'reduce' });
  await createProfile(trilane, '=1+1');
  await page.getByRole('button', { name: 'Rename Player' }).click();
  const name = page.getByRole('textbox', { name: 'Name' });
  for (const [typed, reason] of [
    ['   ', 'Type a name.'],
    [' =1+1 ', 'already has that name'],
    ['x'.repeat(41), '40 characters at most'],
  ]) {
    await name.fill(typed);
    await name.press('Enter');
    await expect(page.getByRole('dialog').getByRole('alert')).toContainText(reason);
  }
  await name.fill('<b>x</b>');
  await name.press('Enter');
  await expect(profileCard(page, '<b>x</b>').getByRole('heading')).toHaveText('<b>x</b>');

  await switchTo(trilane, '=1+1');
  await page.getByRole('button', { name: 'Delete <b>x</b>' }).click();
  await expect(page.getByRole('dialog', { name: 'Delete <b>x</b>?' })).toBeVisible();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await page.getByRole('button', { name: 'Delete <b>x</b>' }).click();
  await page.getByRole('button', { name: 'Delete profile' }).click();
  await expect(profileCard(page, '<b>x</b>')).toBeHidden();
  await expect(page.getByRole('button', { name: /^Delete/ })).toHaveCount(0);

  await trilane.goto('/data');
  const backup = page.getByRole('listitem').filter({ hasText: 'Before a deletion' });
  await expect(backup).toContainText(/<b>x<\/b>: \d+ cards, no games · =1\+1: /);
  await trilane.goto('/');
  await expect(page.getByRole('link', { name: 'Profile: =1+1' })).toBeVisible();
});
