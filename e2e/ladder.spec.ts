import type { Page } from '@playwright/test';
import { FULL_DECK } from '@shared/battle/catalog';
import { RIVALS } from '@shared/battle/rivals';
import { board, makeMove, makeMoves, settled } from './support/battle';
import { expect, test } from './support/fixture';
import { changeCampaign, dealBattle, hasEvent, playBattleWith, prepare } from './support/prepare';

const rung = (page: Page, name: string) => page.getByRole('radio', { name });
const captives = (page: Page) => page.getByRole('region', { name: 'Your cards held captive' }).locator('[data-card]');
const cardIds = (cards) => cards.evaluateAll((all) => all.map((card) => card.dataset.card));

async function hand(page: Page): Promise<string[]> {
  await settled(page);
  await expect(board(page).locator('.hand-card')).toHaveCount(5);
  return cardIds(board(page).locator('.hand-card [data-card]'));
}

test('a second win against the first rival opens the second', async ({ trilane }) => {
  const { moves } = await prepare(trilane.dataDir, async (session) => {
    await playBattleWith(session, 'pip', 'prize');
    return dealBattle(session, 'pip', hasEvent('prize'));
  });
  const page = await trilane.launch();
  await trilane.goto('/ladder');
  await expect(page.getByRole('main').getByText('One more win opens Old Marla.')).toBeVisible();

  await rung(page, 'Pip the Jester').press('ArrowUp');
  await expect(page.getByRole('main').getByText('Beat Pip the Jester twice to open this rival.')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Practice' })).toBeHidden();
  await page.getByRole('button', { name: 'Show Pip the Jester' }).click();
  await page.getByRole('link', { name: 'Continue against Pip the Jester' }).click();
  await makeMoves(page, moves);
  await page.getByRole('link', { name: 'Rivals' }).click();

  await expect(rung(page, 'Old Marla')).toBeChecked();
  await expect(rung(page, 'Pip the Jester')).toHaveAccessibleName(/2 wins/);
  await expect(rung(page, 'Bram Ironside')).toHaveAccessibleName(/Locked/);
  await page.getByRole('button', { name: 'Battle for stakes' }).click();
  await settled(page);
  await expect(board(page)).toContainText('Old Marla');
});

test('a lost card is held captive until a win brings it home', async ({ trilane }) => {
  const loss = await prepare(trilane.dataDir, (session) => dealBattle(session, 'pip', hasEvent('captured')));
  const { card } = loss.events.find(({ type }) => type === 'captured');
  let page = await trilane.launch();
  await trilane.goto('/play/battle/regular');
  await makeMoves(page, loss.moves);
  await page.getByRole('link', { name: 'Rivals' }).click();
  await expect(captives(page)).toHaveAttribute('data-card', card);
  await expect(page.getByRole('main').getByText('Free every captive, and take a new card.')).toBeVisible();
  await page.getByRole('link', { name: 'My Deck' }).click();
  await expect(page.getByRole('region', { name: 'In play' })).toContainText('6 cards');
  await trilane.close();

  const win = await prepare(trilane.dataDir, (session) => dealBattle(session, 'pip', hasEvent('freed')));
  page = await trilane.launch();
  await trilane.goto('/play/battle/regular');
  await makeMoves(page, win.moves);
  await page.getByRole('link', { name: 'Rivals' }).click();
  await expect(page.getByText('No captives')).toBeVisible();
  await page.getByRole('link', { name: 'My Deck' }).click();
  await expect(page.getByRole('region', { name: 'In play' })).toContainText('8 cards');
  await expect(page.getByRole('region', { name: 'In play' }).locator(`[data-card="${card}"]`)).toBeVisible();
});

test('practice from a typed seed repeats its deal and costs nothing', async ({ trilane }) => {
  await prepare(trilane.dataDir);
  const page = await trilane.launch();
  const hands: string[][] = [];
  await trilane.goto('/ladder');
  for (const seed of ['Rainy Day', '  rainy   day ']) {
    await page.getByRole('button', { name: 'Practice' }).click();
    await page.getByRole('dialog').getByRole('radio', { name: 'Normal' }).check();
    await page.getByLabel('Game code (optional)').fill(seed);
    await page.keyboard.press('Enter');
    hands.push(await hand(page));
    await makeMove(page, { type: 'concede' });
    await page.getByRole('link', { name: 'Rivals' }).click();
    await expect(page.getByText('No captives')).toBeVisible();
  }
  expect(hands[1]).toEqual(hands[0]);
});

test('the daily challenge counts once, without undo or hints, and a retry is practice on the same deal', async ({
  trilane,
}) => {
  await prepare(trilane.dataDir);
  const page = await trilane.launch();
  const date = new Date().toDateString();
  await trilane.goto('/ladder');
  await page.getByRole('button', { name: 'Daily challenge' }).click();
  const dealt = await hand(page);
  await expect(page).toHaveURL(/play\/battle\/daily/);
  await expect(page.getByRole('button', { name: /^(Hint|Undo)/ })).toHaveCount(0);
  await makeMove(page, { type: 'concede' });
  await page.getByRole('link', { name: 'Rivals' }).click();
  await expect(page.getByText('No captives')).toBeVisible();

  await page.getByRole('button', { name: 'Daily challenge' }).click();
  const again = await hand(page);
  test.skip(date !== new Date().toDateString(), 'Midnight brought a new challenge');
  expect(again).toEqual(dealt);
  await expect(page).toHaveURL(/play\/battle\/practice/);
});

test('each ending plays once, and can be seen again from its trophy', async ({ trilane }) => {
  await prepare(trilane.dataDir);
  changeCampaign(trilane.dataDir, (campaign) => ({
    ...campaign,
    owned: FULL_DECK.map(({ id }) => id),
    benched: [],
    rivals: Object.fromEntries(RIVALS.map(({ id }) => [id, { wins: 2, ties: 0, captives: [] }])),
  }));
  const page = await trilane.launch();
  await trilane.goto('/ladder');
  for (const name of ['Champion of the Three Lanes', 'Keeper of the Full Deck']) {
    await page.getByRole('dialog', { name }).getByRole('button', { name: 'Continue' }).click();
  }
  await page.getByRole('link', { name: 'My Deck' }).click();
  await expect(page.getByRole('region', { name: 'In play' })).toContainText('60 cards');
  await page.reload();
  await page.getByRole('link', { name: 'Back' }).click();
  await page.getByRole('button', { name: 'See the full set’s ending again' }).click();
  await expect(page.getByRole('dialog')).toHaveAccessibleName('Keeper of the Full Deck');
});
