import { HISTORY_PAGE_SIZE } from '@shared/core/limits';
import { playToEnd, sitDown } from './support/autoplay';
import { expect, test } from './support/fixture';
import { playGame, prepare } from './support/prepare';

const SITTING = { kind: 'blackjack', mode: 'practice', seed: 'by ear' } as const;

test('Back leads to where the player came from, as they left it', async ({ trilane }) => {
  await prepare(trilane.dataDir, async (session) => {
    for (let game = 0; game <= HISTORY_PAGE_SIZE; game++) await playGame(session, SITTING);
  });
  const page = await trilane.launch({ reducedMotion: 'reduce' });
  const title = page.getByRole('heading', { level: 1 });
  const link = (name: string) => page.getByRole('link', { name, exact: true });
  const games = page.getByTestId('history-entry');

  async function follow(...names: string[]) {
    for (const name of names) {
      await link(name).click();
      await expect(title).toHaveText(name);
    }
  }

  async function fromMenu(...names: string[]) {
    await trilane.goto('/');
    await expect(title).toHaveText('Trilane');
    await follow(...names);
  }

  async function backTo(...titles: string[]) {
    for (const name of titles) {
      await page.keyboard.press('Escape');
      await expect(title).toHaveText(name);
    }
  }

  await test.step('from a holder to the Full Deck', async () => {
    await fromMenu('Full Deck');
    await page.getByRole('radio', { name: 'Missing' }).check();
    await page.keyboard.press('PageDown');
    const card = page.locator('.card-button').nth(6);
    await card.click();
    await page.getByRole('dialog').getByRole('link').first().click();
    await expect(title).toHaveText('Card Battle');
    await backTo('Full Deck');
    await expect(page.getByRole('radio', { name: 'Missing' })).toBeChecked();
    await expect(page.getByText('Page 2 of 6')).toBeVisible();
    await expect(card).toBeFocused();
    await backTo('Trilane');
    await expect(link('Full Deck')).toBeFocused();
  });
  await test.step('to the tab of History', async () => {
    await fromMenu('History');
    await page.getByRole('tab', { name: 'Statistics' }).click();
    await page.getByRole('tab', { name: 'Puzzles' }).click();
    await follow('Lessons');
    await backTo('History');
    await expect(page.getByRole('tabpanel', { name: 'Puzzles' })).toBeVisible();
    await backTo('Trilane');
  });
  await test.step('to the level that was chosen', async () => {
    await fromMenu('Yahtzee Lite');
    await page.getByRole('radio', { name: /Master/ }).check({ force: true });
    await follow('How to Play');
    await backTo('Yahtzee Lite');
    await expect(page.getByRole('radio', { name: /Master/ })).toBeChecked();
  });
  await test.step('never in a circle', async () => {
    await fromMenu('My Deck', 'Full Deck', 'My Deck', 'Full Deck');
    await backTo('My Deck', 'Trilane');
  });
  await test.step('with the mouse’s own Back among the steps', async () => {
    await fromMenu('My Deck', 'Full Deck');
    await page.goBack();
    await expect(title).toHaveText('My Deck');
    await backTo('Trilane');
  });
  await test.step('to the parent, when the player came from nowhere', async () => {
    await trilane.goto('/replay/1');
    await expect(title).toHaveText('Replay');
    await backTo('History', 'Trilane');
  });
  await test.step('to the frame of a replay, and the page of History', async () => {
    await fromMenu('History');
    await expect(games).toHaveCount(HISTORY_PAGE_SIZE);
    await page.keyboard.press('PageDown');
    await expect(games).toHaveCount(1);
    await follow('Replay');
    await page.getByRole('slider').fill('3');
    await follow('Review');
    await backTo('Replay');
    await expect(page.getByRole('slider')).toHaveValue('3');
    await backTo('History');
    await expect(games).toHaveCount(1);
    await expect(link('Replay')).toBeFocused();
  });
  await test.step('from a review and a replay to the result', async () => {
    await sitDown(page, SITTING);
    await playToEnd(page, SITTING);
    const log = await page.getByTestId('log').innerText();
    await follow('Review', 'Replay');
    await backTo('Review', 'Blackjack');
    await expect(page.getByRole('button', { name: 'Play again' })).toBeVisible();
    expect(await page.getByTestId('log').innerText()).toBe(log);
  });
  await test.step('History opens on the new game', async () => {
    await fromMenu('History');
    await expect(games).toHaveCount(HISTORY_PAGE_SIZE);
  });
});
