import { bestDeck } from '@shared/battle/best-deck';
import { deckOf } from '@shared/battle/campaign/campaign';
import { houseRulesOf } from '@shared/battle/campaign/houses';
import { suggestDeck } from '@shared/battle/campaign/suggest';
import { ask } from './support/autoplay';
import { board, makeMoves, settled } from './support/battle';
import { expect, test } from './support/fixture';
import { prepare } from './support/prepare';
import { beaten, isWin, nearResult, OTHERS } from './support/results';
import { expectFewWords } from './support/words';

test('house rules bring a third star, stand beside Classic, and have decks of their own', async ({ trilane }) => {
  const paid = { 'gift/pip': null, 'gift/marla': null };
  const start = { rivals: beaten(2), paid, owned: OTHERS.slice(0, 20), benched: OTHERS.slice(10, 20) };
  const { moves } = await prepare(trilane.dataDir, (session) => nearResult(session, 'Guest', start, isWin, 1, true));
  const page = await trilane.launch({ reducedMotion: 'reduce' });
  const campaign = async () => (await ask(page, 'collection.get', {})).campaign;
  const houseRules = page.getByRole('radio', { name: 'House rules' });
  const badges = page.locator('.house-choice .term-plate');

  await test.step('the win earns the star, and leads to the next house', async () => {
    await trilane.goto('/ladder');
    await page.getByRole('link', { name: /Continue against Pip/ }).click();
    await settled(page);
    for (const move of moves) {
      await expectFewWords(page);
      await makeMoves(page, [move]);
    }
    await expect(board(page).getByRole('img', { name: 'Three stars' })).toBeVisible();
    await expectFewWords(page);
    await page.getByRole('button', { name: /House rules.*Old Marla/ }).click();
    await expect(houseRules).toBeChecked();
    await expect(badges.nth(1)).toHaveAccessibleName(/^Elements/);
  });

  await test.step('the third rival offers both before it is beaten, and the choice is remembered', async () => {
    await trilane.goto('/ladder?rival=bram');
    await page.reload();
    await expect(houseRules).toBeChecked();
    await page.keyboard.press('h');
    await expect(badges).toHaveCount(0);
    await expect(page.locator('.rival-stakes')).toContainText('your best placed card');
    await page.keyboard.press('h');
    await expect(page.locator('.rival-stakes')).toContainText('your best drawn card');
  });

  await test.step('the deck builder reckons with talents, and finds the cards with one', async () => {
    await page.keyboard.press('d');
    await expect(page.getByRole('combobox', { name: 'Against' })).toHaveValue('bram/house');
    const best = bestDeck(await campaign(), 'bram', houseRulesOf('bram'));
    expect(best.toSorted()).not.toEqual(suggestDeck(await campaign(), 'bram').sort());
    await page.keyboard.press('s');
    await expect.poll(async () => deckOf(await campaign()).sort()).toEqual(best.sort());
    await page.getByRole('combobox', { name: 'Talent' }).selectOption('inferno');
    await expect(page.locator('.card-zone .battle-card')).toHaveAttribute('data-card', 'pyre-wyrm');
    await expect(page.locator('.talent-note')).toContainText(/Inferno.*only under the rule Talents/);
    await page.keyboard.press('Escape');
    await expect(houseRules).toBeChecked();
    await page.keyboard.press('b');
    await settled(page);
    const game = await ask(page, 'game.resume', { kind: 'battle', mode: 'regular' });
    expect(game).toMatchObject({ view: { setup: { rivalId: 'bram', tableRules: houseRulesOf('bram') } } });
  });

  await test.step('practice takes any rules, and keeps them for the next game', async () => {
    await trilane.goto('/ladder?rival=marla');
    await page.getByRole('radio', { name: 'Classic' }).check();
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
