import { deckOf } from '@shared/battle/campaign/campaign';
import { suggestDeck } from '@shared/battle/campaign/suggest';
import { ask } from './support/autoplay';
import { board, makeMoves, settled } from './support/battle';
import { expect, test } from './support/fixture';
import { prepare } from './support/prepare';
import { beaten, isWin, nearResult, OTHERS } from './support/results';

test('a beaten rival offers house rules, a deck for them, and a third star', async ({ trilane }) => {
  const paid = { 'gift/pip': null, 'gift/marla': null };
  const start = { rivals: beaten(2), paid, owned: OTHERS.slice(0, 20), benched: OTHERS.slice(10, 20) };
  const { moves } = await prepare(trilane.dataDir, (session) => nearResult(session, 'Guest', start, isWin, 1, true));
  const page = await trilane.launch({ reducedMotion: 'reduce' });
  const campaign = async () => (await ask(page, 'collection.get', {})).campaign;
  const houseRules = page.getByRole('dialog', { name: /^House rules/ });

  await test.step('the win earns the star, and leads to the next house', async () => {
    await trilane.goto('/ladder');
    await page.getByRole('link', { name: /Continue against Pip/ }).click();
    await makeMoves(page, moves);
    await expect(board(page).getByRole('img', { name: 'Three stars' })).toBeVisible();
    await expect(board(page)).toContainText('A deck for Reverse is a poor one elsewhere.');
    await page.getByRole('button', { name: /House rules.*Old Marla/ }).click();
    await expect(houseRules.locator('.term-plate')).toContainText(['Reserves', 'Elements']);
  });

  await test.step('the deck builder reckons under them, and Back returns to the offer', async () => {
    await page.keyboard.press('d');
    await expect(page.getByRole('combobox', { name: 'Against' })).toHaveValue('marla/house');
    const best = suggestDeck(await campaign(), 'marla', ['reserves', 'elements']);
    expect(best).not.toEqual(suggestDeck(await campaign(), 'marla'));
    await page.keyboard.press('s');
    await expect.poll(async () => deckOf(await campaign()).sort()).toEqual(best.sort());
    await page.keyboard.press('Escape');
    await expect(houseRules).toContainText('all five that you draw are at stake');
    await page.keyboard.press('b');
    await settled(page);
    const game = await ask(page, 'game.resume', { kind: 'battle', mode: 'regular' });
    expect(game).toMatchObject({ view: { setup: { rivalId: 'marla', tableRules: ['reserves', 'elements'] } } });
  });

  await test.step('practice takes any rules, and keeps them for the next game', async () => {
    await trilane.goto('/ladder?rival=bram');
    await page.getByRole('button', { name: 'Practice' }).click();
    for (const name of ['Open', 'Herald']) await page.getByRole('checkbox', { name }).check();
    await page.getByRole('button', { name: 'Start practice' }).click();
    await makeMoves(page, [{ type: 'concede' }]);
    await page.getByRole('button', { name: 'Play again' }).click();
    await expect(board(page)).toHaveAttribute('data-phase', 'pick');
    const game = await ask(page, 'game.resume', { kind: 'battle', mode: 'practice', variant: 'table-rules' });
    expect(game).toMatchObject({ view: { setup: { tableRules: ['herald', 'open'] } } });
  });
});
