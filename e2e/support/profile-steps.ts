import type { Locator, Page } from '@playwright/test';
import { expect, type Trilane } from './fixture';

export function profileCard(page: Page, name: string): Locator {
  return page.getByRole('listitem', { name, exact: true });
}

export async function createProfile(trilane: Trilane, name: string): Promise<void> {
  const { page } = trilane;
  await trilane.goto('/profiles');
  await page.getByRole('button', { name: 'New profile' }).click();
  await page.getByRole('textbox', { name: 'Name' }).fill(name);
  await page.getByRole('button', { name: 'Create' }).click();
  await expect(profileCard(page, name)).toBeVisible();
}

export async function switchTo(trilane: Trilane, name: string): Promise<void> {
  await trilane.goto('/profiles');
  await profileCard(trilane.page, name).getByRole('button', { name: 'Switch' }).click();
  await expect(profileCard(trilane.page, name)).toHaveAttribute('aria-current', 'true');
}

/** The shortest way to a finished game: one hand of practice Blackjack. */
export async function playOneSitting(trilane: Trilane): Promise<void> {
  const { page } = trilane;
  await trilane.goto('/start/blackjack');
  await page.getByRole('button', { name: 'Use a game code' }).click();
  await page.getByLabel('Game code (optional)').fill('table 301');
  for (const name of ['Start practice', 'Stay', 'Leave Table', 'End the game'])
    await page.getByRole('button', { name }).click();
  await expect(page.getByRole('button', { name: 'Play again' })).toBeVisible();
}
