import type { Page } from '@playwright/test';
import { seedFromText } from '@shared/core/random';
import { ACHIEVEMENT_LIST } from '@shared/progress/totals';
import { expect, test } from './support/fixture';
import { playBattleWith, playGame, prepare } from './support/prepare';

const openTab = (page: Page, name: string) => page.getByRole('tab', { name }).click();
const choose = (page: Page, name: string) => page.getByRole('radio', { name }).check();

/** Waits for a figure's chart, then reads it as a table: the cells of each row, with spaces between. */
async function rowsOf(page: Page, title: string) {
  await expect(page.getByRole('img', { name: `Chart: ${title}.` })).toBeVisible();
  await page.getByRole('button', { name: `Table: ${title}` }).click();
  const rows = page.getByRole('table', { name: title }).locator('tbody tr');
  await expect(rows.first()).toBeVisible();
  return (await rows.allInnerTexts()).map((row) => row.replace(/\s+/g, ' '));
}

test('a new player is told what to do on each page, and practice changes nothing', async ({ trilane }) => {
  await prepare(trilane.dataDir, (session) => playGame(session, { kind: 'yahtzee', mode: 'practice', level: 'easy' }));
  const page = await trilane.launch();
  await trilane.goto('/history?tab=stats');
  await expect(page.getByRole('heading', { name: 'No games yet' })).toBeVisible();
  await openTab(page, 'Puzzles');
  await expect(page.getByRole('heading', { name: 'No puzzles yet' })).toBeVisible();
});

test('finished games show in the charts, their tables and the achievements', async ({ trilane }) => {
  await prepare(trilane.dataDir, async (session) => {
    // Standing on each first roll, these seeds end 48 to 42 and 30 to 74.
    for (const seed of ['ivory', 'felt', 'ivory', 'felt', 'ivory']) {
      session.nextSeeds.push(seedFromText(seed));
      const { gameId } = await playGame(session, { kind: 'yahtzee', mode: 'regular', level: 'normal' });
      await session.ask('coach.review', { gameId, from: 0 });
    }
    await playBattleWith(session, 'pip', 'prize');
  });
  const page = await trilane.launch();
  await trilane.goto('/history?tab=stats');

  const overview = page.getByRole('tabpanel');
  await expect(overview).toContainText(/Best total\s*48/);
  await expect(page.getByRole('region', { name: 'Yahtzee Lite' })).toContainText(/5 games\s*60%/);
  await choose(page, 'Blackjack');
  await expect(page.getByRole('link', { name: 'Choose a game' })).toHaveAttribute('href', /start\/blackjack$/);

  await choose(page, 'Card Battle');
  await expect(overview).toContainText('Your best card is');
  const [before, after] = (await rowsOf(page, 'Cards owned over time')).map((row) => Number(row.split(' ').at(-1)));
  expect(after).toBe(before + 1);

  await choose(page, 'Yahtzee Lite');
  expect(await rowsOf(page, 'Yahtzee Lite opponents')).toEqual(['Normal 3 0 2 1 1']);
  await expect(page.getByText('Your average 40.8')).toBeVisible();
  expect(await rowsOf(page, 'Your Yahtzee Lite totals')).toEqual(['30–39 2', '40–49 3']);
  expect(await rowsOf(page, 'How your turns ended')).toContain('Lost turn 10');

  const twoPercentages = expect.stringMatching(/ \d+% \d+%$/);
  expect(await rowsOf(page, 'Yahtzee Lite: accuracy over time')).toEqual(Array(5).fill(twoPercentages));

  await choose(page, 'All games');
  expect(await rowsOf(page, 'Your dice')).toHaveLength(6);
  await expect(page.getByRole('img', { name: 'Chart: Coin flips won.' })).toBeHidden();
  await expect(page.getByText(/Too few to judge yet\.\s*1 flip\./)).toBeVisible();

  await openTab(page, 'Achievements');
  const medals = page.getByRole('main').getByRole('listitem');
  await expect(medals).toHaveCount(ACHIEVEMENT_LIST.length);
  await expect(medals.filter({ hasText: 'First Blood' })).toContainText(/Earned \w+/);
  await expect(medals.filter({ hasText: 'High Roller' })).toContainText('48 of 80');
  await expect(medals.filter({ hasText: 'Master of Dice' })).toContainText('Not yet earned');
});
