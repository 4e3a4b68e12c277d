import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import Database from 'better-sqlite3';
import { IMPORT_CHUNK_BYTES } from '@shared/core/limits';
import { expect, test, type Trilane } from './support/fixture';
import { prepare } from './support/prepare';
import { createProfile, playOneSitting, profileCard } from './support/profile-steps';

const databaseOf = (trilane: Trilane) => join(trilane.dataDir, 'database', 'trilane.sqlite');
const manualBackup = (page: Page) => page.getByRole('listitem').filter({ hasText: 'Made by you' });

async function importFile(page: Page, name: string, buffer: Buffer) {
  const choosing = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Choose a file' }).click();
  await (await choosing).setFiles({ name, mimeType: 'application/json', buffer });
}

test('an exported profile imports beside the first, and what is wrong in a file is told', async ({ trilane }) => {
  const page = await trilane.launch({ reducedMotion: 'reduce' });
  await playOneSitting(trilane);
  await trilane.goto('/data');
  const { text } = await trilane.download(() => page.getByRole('button', { name: 'Export' }).click());
  const outcome = page.getByRole('main').getByRole('alert');

  await importFile(page, 'short.json', Buffer.from(text.slice(0, -40)));
  await expect(outcome).toContainText('short.json was not imported.');
  await expect(outcome).toContainText('cut off');
  await importFile(page, 'edited.json', Buffer.from(text.replace('"TH"', '"ZZ"')));
  await expect(outcome).toContainText('Imported as Player (2). 1 game was left out.');
  await expect(outcome.getByRole('listitem')).toHaveText(['Game 1: a value is not allowed.']);

  // As an editor might save it, and long enough to go in several chunks.
  const resaved = `\uFEFF${' '.repeat(IMPORT_CHUNK_BYTES - 200)}${JSON.stringify(JSON.parse(text), null, 4)}`;
  await importFile(page, 'player.json', Buffer.from(resaved.replaceAll('\n', '\r\n')));
  await expect(outcome).toContainText('Imported as Player (3).');
  await outcome.getByRole('link').click();
  await expect(profileCard(page, 'Player (3)')).toContainText('1 game played');
  await expect(page.getByRole('button', { name: /^Rename/ })).toHaveCount(3);
});

test('a restore takes back one profile unless all are chosen, and backs up the present first', async ({ trilane }) => {
  const page = await trilane.launch({ reducedMotion: 'reduce' });
  await trilane.goto('/data');
  await page.getByRole('button', { name: 'Back up now' }).click();
  await expect(manualBackup(page)).toBeVisible();
  await createProfile(trilane, 'Later');

  await trilane.goto('/data');
  await manualBackup(page).getByRole('button', { name: 'Restore' }).click();
  await expect(page.getByRole('dialog')).toContainText('Other profiles stay as they are.');
  await page.getByRole('dialog').getByRole('button', { name: 'Restore' }).click();
  await expect(page.getByTestId('toast').filter({ hasText: 'Player is back' })).toBeVisible();
  await trilane.goto('/profiles');
  await expect(profileCard(page, 'Later')).toBeVisible();

  await trilane.goto('/data');
  await manualBackup(page).getByRole('button', { name: 'Restore' }).click();
  await page.getByLabel('What to restore').selectOption({ label: 'All profiles' });
  await expect(page.getByRole('dialog')).toContainText('profiles made since then are rolled back');
  await page.getByRole('dialog').getByRole('button', { name: 'Restore' }).click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Before a restore' })).toHaveText([/Later:/, /Later:/]);

  await trilane.goto('/profiles');
  await expect(profileCard(page, 'Player')).toBeVisible();
  await expect(profileCard(page, 'Later')).toBeHidden();
});

test('a database of which nothing can be read is kept, and the latest good backup is offered', async ({ trilane }) => {
  await prepare(trilane.dataDir, async (session) => {
    await session.ask('profile.create', { name: 'Kept' });
    await session.ask('backup.create', {});
  });
  const damaged = readFileSync(databaseOf(trilane)).fill(0x55);
  writeFileSync(databaseOf(trilane), damaged);

  const page = await trilane.launch();
  await expect(page.getByRole('heading', { name: 'Your saved data is damaged' })).toBeVisible();
  await expect(page.getByText('Kept:')).toBeVisible();
  await page.getByRole('button', { name: 'Restore this backup' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Restore' }).click();
  await expect(page.getByRole('link', { name: 'Card Battle' })).toBeVisible();
  await trilane.goto('/profiles');
  await expect(profileCard(page, 'Kept')).toBeVisible();

  const setAside = join(trilane.dataDir, 'set-aside');
  expect(readFileSync(join(setAside, readdirSync(setAside)[0], 'trilane.sqlite')).equals(damaged)).toBe(true);
});

test('after an emptied database the player may start afresh', async ({ trilane }) => {
  await prepare(trilane.dataDir, (session) => session.ask('profile.create', { name: 'Lost' }));
  writeFileSync(databaseOf(trilane), '');

  const page = await trilane.launch();
  await page.getByRole('button', { name: 'Start afresh' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Start afresh' }).click();
  await expect(page.getByRole('link', { name: 'Card Battle' })).toBeVisible();
  await trilane.goto('/profiles');
  await expect(page.getByRole('button', { name: /^Rename/ })).toHaveCount(1);
});

test('a newer database is refused, and opens on another try once that is mended', async ({ trilane }) => {
  const setVersion = (change: number) => {
    const db = new Database(databaseOf(trilane));
    db.pragma(`user_version = ${Number(db.pragma('user_version', { simple: true })) + change}`);
    db.close();
  };
  await prepare(trilane.dataDir);
  setVersion(+1);

  const page = await trilane.launch();
  await expect(page.getByRole('heading', { name: 'Saved by a newer Trilane' })).toBeVisible();
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByText('Your data still cannot be opened.').first()).toBeVisible();
  setVersion(-1);
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByRole('link', { name: 'Card Battle' })).toBeVisible();
});
