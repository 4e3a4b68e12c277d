import type { Page } from '@playwright/test';
import { ALL_WINS, scriptRun } from '@shared/battle/gauntlet/testing/scripted';
import { openGauntlet, saveRun } from '../electron/testing/runs';
import { DAILY_BATTLE } from '../electron/testing/session';
import { ask } from './support/autoplay';
import { expect, test } from './support/fixture';
import { prepare } from './support/prepare';

const ENTRIES = [
  'Card Battle',
  'Blackjack',
  'Yahtzee Lite',
  'My Deck',
  'Full Deck',
  'History',
  'How to Play',
  'Settings',
];

const MOST_CONTROLS = 15;

async function expectFewControls(page: Page) {
  await page.locator('.daily-challenge').waitFor();
  await page.locator('.ladder-progress .count').first().waitFor();
  expect(await page.locator('a, button, input, select').count()).toBeLessThanOrEqual(MOST_CONTROLS);
}

test('every entry of the menu opens its screen, and Escape leads back', async ({ trilane }) => {
  const page = await trilane.launch({ reducedMotion: 'reduce' });
  await expect(page.getByRole('heading', { name: 'Trilane' })).toBeFocused();
  await expect(page.getByRole('link', { name: /^Continue/ })).toHaveCount(0);
  await expectFewControls(page);
  await expect(page.getByRole('main')).toContainText('0 of 10 rivals');
  await expect(page.getByRole('main')).not.toContainText('Gauntlet');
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

test('the latest game is continued from the menu, the others from their game, and Quit stops the app', async ({
  trilane,
}) => {
  await prepare(trilane.dataDir, async (session) => {
    openGauntlet(trilane.dataDir);
    const steps = scriptRun({ outcomes: ALL_WINS });
    const gameId = saveRun(trilane.dataDir, steps.slice(0, -1));
    await session.ask('game.move', { gameId, step: steps.length - 1, move: steps.at(-1).entry.move });
    await session.ask('game.seen', { gameId });
    await session.ask('game.start', DAILY_BATTLE);
    for (const mode of ['regular', 'practice'] as const) {
      await session.ask('game.start', {
        kind: 'battle',
        mode,
        rivalId: 'pip',
        ...(mode === 'practice' && { level: 'easy' }),
      });
      await session.ask('game.start', { kind: 'gauntlet', mode, rank: 1, kit: 'grove' });
      await session.ask('game.start', { kind: 'blackjack', mode });
      await session.ask('game.start', { kind: 'blackjack', mode, variant: 'casino', decks: 1 });
    }
    await session.ask('game.start', { kind: 'yahtzee', mode: 'duo', names: { me: 'Ana', them: 'Bo' } });
  });
  const page = await trilane.launch({ reducedMotion: 'reduce' });
  const link = (name: string | RegExp) => page.getByRole('link', { name });
  await ask(page, 'game.start', { kind: 'yahtzee', mode: 'regular', level: 'hard' });
  await expect(link('The Gauntlet')).toHaveAccessibleDescription('A prize waits');
  await expectFewControls(page);
  await expect(link(/^Continue/)).toHaveAccessibleName('Continue Yahtzee Lite against Computer (Hard)');
  await page.keyboard.press('c');
  await expect(page).toHaveURL(/#\/play\/yahtzee\/regular$/);
  await link('Menu').click();

  await link(/^Daily challenge/).click();
  await link(/^(Continue the challenge|Finish the last one)/).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Card Battle');
  await expect(page.getByRole('button', { name: /^(Hint|Undo)$/ })).toHaveCount(0);
  await link('Menu').click();
  await expect(link(/^Continue/)).toHaveCount(1);

  await page.keyboard.press('g');
  await expect(link('Continue the run')).toContainText(/The Wild Orchard · Act 1 · Step 1 of \d+ · 3 lives left/);
  await page.keyboard.press('p');
  await link('Continue: Rank 1').click();
  await expect(page).toHaveURL(/#\/play\/gauntlet\/practice$/);

  await trilane.goto('/');
  await page.getByRole('button', { name: 'Quit' }).click();
  await trilane.ended;
});
