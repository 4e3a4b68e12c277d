import { createHash } from 'node:crypto';
import type { Page } from '@playwright/test';
import { ask, gameIn, playToEnd, sitDown, tableAtRest } from './support/autoplay';
import { expect, test } from './support/fixture';
import { prepare, rewriteGames } from './support/prepare';

const DICE = { kind: 'yahtzee', mode: 'practice', level: 'easy', seed: 'play screen' } as const;

const stepOf = async (page: Page) => (await gameIn(page, DICE))?.step;
const spoken = (page: Page) => page.getByTestId('announcer').locator('p');
const logged = (page: Page) => page.getByTestId('log').getByRole('listitem');

test('a click or a key skips an animation and does nothing else', async ({ trilane }) => {
  const page = await trilane.launch();
  const { step } = await sitDown(page, DICE);
  // With the page's timers stopped, only a skip can end an animation.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 3_600_000);
  const roll = page.locator('[aria-keyshortcuts="r"]');
  const rolling = page.locator('[data-event]');

  await roll.dblclick();
  await expect(rolling).toBeVisible();
  await expect(spoken(page)).toHaveCount(0);
  await roll.dblclick({ force: true });
  await expect(tableAtRest(page)).toBeVisible();
  expect(await stepOf(page)).toBe(step + 1);

  await page.keyboard.down('r');
  await expect(rolling).toBeVisible();
  await page.keyboard.down('r');
  await page.keyboard.up('r');
  await page.keyboard.down('s');
  await expect(tableAtRest(page)).toBeVisible();
  await page.keyboard.down('s');
  await page.keyboard.up('s');
  expect(await stepOf(page)).toBe(step + 2);
  await page.clock.resume();
  await expect(spoken(page)).toHaveText(await logged(page).allTextContents());
});

test('help, undo, a move made elsewhere and the seed all keep the game in step', async ({ trilane }) => {
  await prepare(trilane.dataDir);
  const page = await trilane.launch();
  const { gameId, step, fingerprint } = await sitDown(page, DICE);
  const table = tableAtRest(page);

  await page.keyboard.press('F1');
  await expect(page.getByRole('dialog', { name: 'How to Play: Yahtzee Lite' })).toContainText('Mess');
  await page.keyboard.press('r');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.keyboard.press('t');
  await expect(spoken(page)).toHaveCount(1);
  expect(await stepOf(page)).toBe(step);

  await page.keyboard.press('r');
  await expect(table).toHaveAttribute('data-step', String(step + 1));
  await page.keyboard.press('u');
  await expect(logged(page).last()).toHaveText('Your move is undone.');

  // As from a second tab.
  const ahead = await ask(page, 'game.move', { gameId, step: (await stepOf(page))!, move: { type: 'roll' } });
  await expect(table).toHaveAttribute('data-step', String(ahead.step));

  async function openProof() {
    await page.getByRole('button', { name: 'Fair play' }).click();
    await page.getByRole('button', { name: 'How it works' }).click();
  }
  await openProof();
  await expect(page.getByTestId('fingerprint')).toHaveText(fingerprint);
  await expect(page.getByTestId('seed')).toBeHidden();
  await page.keyboard.press('Escape');
  await playToEnd(page, DICE);
  await expect(page.getByRole('button', { name: 'Play again' })).toBeFocused();
  await openProof();
  const seed = await page.getByTestId('seed').innerText();
  expect(createHash('sha256').update(seed).digest('hex')).toBe(fingerprint);

  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Play again' }).click();
  await expect(logged(page)).toHaveCount(0);
  await openProof();
  await expect(page.getByTestId('fingerprint')).not.toHaveText(fingerprint);
});

test('How to Play has a tab for each game', async ({ trilane }) => {
  const page = await trilane.launch({ reducedMotion: 'reduce' });
  await trilane.goto('/help/blackjack');
  await expect(page.getByRole('tabpanel', { name: 'Blackjack' })).toContainText(/dealer/i);
  await page.getByRole('tab', { name: 'Blackjack' }).press('ArrowRight');
  await expect(page.getByRole('tabpanel', { name: 'Yahtzee Lite' })).toContainText('Mess');
  await page.getByRole('tab', { name: 'Card Battle' }).click();
  await expect(page.getByRole('tabpanel', { name: 'Card Battle' })).toContainText(/attack/i);
});

test('a game that cannot be read is set aside, and a new one can start', async ({ trilane }) => {
  await prepare(trilane.dataDir, (session) => session.ask('game.start', DICE));
  rewriteGames(trilane.dataDir, `UPDATE moves SET entry = '{"side":'`);
  const page = await trilane.launch();
  await page.getByRole('link', { name: /^Continue practice/ }).click();
  await expect(page.getByRole('main')).toContainText('Your cards and other games are safe.');
  await page.getByRole('button', { name: 'Set it aside and start anew' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Set it aside' }).click();
  await expect(page).toHaveURL(/#\/start\/yahtzee$/);
  await sitDown(page, DICE);
});
