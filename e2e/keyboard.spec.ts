import type { Page } from '@playwright/test';
import { FULL_DECK } from '@shared/battle/content/catalog';
import { sitDown, tableAtRest } from './support/autoplay';
import { handCard } from './support/battle';
import { expect, test } from './support/fixture';
import { changeCampaign, playBattleWith, prepare } from './support/prepare';

const SHIFT = 8;
const CONTROL_AND_ALT = 3;

/** Playwright's own keyboard is American. This key types `key`, at the place that `code` names. */
async function strike(page: Page, key: string, code: string, modifiers = 0) {
  const keyboard = await page.context().newCDPSession(page);
  for (const type of ['rawKeyDown', 'keyUp'] as const) {
    await keyboard.send('Input.dispatchKeyEvent', { type, key, code, modifiers });
  }
}

async function compose(page: Page, text: string) {
  const inputMethod = await page.context().newCDPSession(page);
  await inputMethod.send('Input.imeSetComposition', { text, selectionStart: 1, selectionEnd: 1 });
}

test('keys work on any layout and wherever the focus is, and leave an input method alone', async ({ trilane }) => {
  const { gameId } = await prepare(trilane.dataDir, (session) => playBattleWith(session, 'pip', 'prize'));
  changeCampaign(trilane.dataDir, (campaign) => ({ ...campaign, owned: FULL_DECK.slice(0, 25).map(({ id }) => id) }));
  const page = await trilane.launch();
  const title = page.getByRole('heading', { level: 1 });
  const dialog = page.getByRole('dialog');
  const dice = page.locator('.tray-die');
  const cards = page.locator('.card-button');

  async function open(route: string) {
    await trilane.goto('/about');
    await expect(title).toHaveText('About');
    await trilane.goto(route);
    await expect(title).not.toHaveText('About');
  }

  await test.step('Russian rolls', async () => {
    const { step } = await sitDown(page, { kind: 'yahtzee', mode: 'practice', level: 'easy', seed: 'play screen' });
    await strike(page, 'к', 'KeyR');
    await expect(tableAtRest(page)).not.toHaveAttribute('data-step', String(step));
  });
  await test.step('the table says how dice are kept', async () => {
    await expect(page.locator('.yahtzee-board').getByText('Click a die to keep it')).toBeVisible();
  });
  await test.step('French, Persian and an input method keep dice', async () => {
    await strike(page, '&', 'Digit1');
    await strike(page, '۳', 'Digit3');
    await strike(page, 'Process', 'Digit5');
    for (const place of [0, 2, 4]) await expect(dice.nth(place)).toHaveAttribute('aria-pressed', 'true');
  });
  await test.step('Greek places a card', async () => {
    const { view } = await sitDown(page, { kind: 'battle', mode: 'practice', rivalId: 'pip', level: 'easy' });
    await page.keyboard.press('2');
    await strike(page, 'σ', 'KeyS');
    await expect(handCard(page, 'attacks' in view ? view.hand[1].id : '')).toHaveAccessibleName(/In the center lane/);
  });
  await test.step('the arrows lead to the cards from outside them', async () => {
    await page.getByRole('link', { name: 'Menu' }).focus();
    await page.keyboard.press('ArrowLeft');
    await expect(page.locator('.table-card:focus')).toHaveCount(1);
  });
  for (const [key, code, modifiers] of [
    ['؟', 'Slash', SHIFT],
    ['?', 'KeyW', CONTROL_AND_ALT],
  ] as const) {
    await test.step(`${key} on ${code} lists the keys`, async () => {
      await strike(page, key, code, modifiers);
      await expect(dialog).toHaveAccessibleName('Keys');
      await page.keyboard.press('Escape');
      await expect(dialog).toBeHidden();
    });
  }

  await test.step('PgDn on a card of the Full Deck keeps the focus in its place', async () => {
    await open('/album');
    await cards.nth(3).press('PageDown');
    await expect(page.getByText('Page 2 of 6')).toBeVisible();
    await expect(cards.nth(3)).toBeFocused();
  });
  await test.step('PgDn and / work on Sort', async () => {
    await open('/album');
    const sort = page.getByRole('combobox', { name: 'Sort' });
    await sort.press('PageDown');
    await expect(page.getByText('Page 2 of 6')).toBeVisible();
    await sort.press('PageUp');
    // On macOS an arrow opens the system's own list, which Playwright's keys do not reach.
    if (process.platform === 'darwin') await sort.selectOption({ index: 1 });
    else await sort.press('ArrowDown');
    await sort.press('PageUp');
    await expect(sort.locator(':checked')).toHaveText('Highest attack left');
    await sort.press('/');
    await expect(page.getByRole('searchbox')).toBeFocused();
  });
  await test.step('Esc empties the search, and then goes back', async () => {
    await open('/album');
    await page.getByRole('searchbox').fill('rat');
    await page.keyboard.press('Escape');
    await expect(page.getByText('Page 1 of 6')).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(title).toHaveText('Trilane');
  });
  await test.step('Space presses a link', async () => {
    await open('/');
    await page.getByRole('link', { name: 'Full Deck' }).press('Space');
    await expect(title).toHaveText('Full Deck');
  });
  await test.step('PgDn and PgUp turn the pages of My Deck', async () => {
    await open('/deck');
    await cards.nth(3).press('PageDown');
    await expect(page.getByRole('region', { name: 'In play' })).toContainText(/2 ?(\/|of) ?3/);
    await page.keyboard.press('PageDown');
    await expect(cards).toHaveCount(1);
    await expect(cards).toBeFocused();
    await page.getByRole('combobox', { name: 'Against' }).press('PageUp');
    await expect(cards).toHaveCount(12);
  });
  await test.step('the arrows and Space work the replay after a click on Show hidden cards', async () => {
    await open(`/replay/${gameId}`);
    const reveal = page.getByRole('switch', { name: 'Show hidden cards' });
    await reveal.click();
    await page.keyboard.press('ArrowRight');
    await expect(page.getByRole('slider')).toHaveValue('1');
    await page.keyboard.press('End');
    await expect(page.locator('.battle-board')).toHaveAttribute('data-phase', 'over');
    await page.keyboard.press('Space');
    await expect(page.getByRole('button', { name: 'Pause' })).toBeVisible();
    await expect(reveal).toBeChecked();
  });
  await test.step('a replay lists no keys of the game', async () => {
    await open(`/replay/${gameId}`);
    await page.locator('.hand-card').first().waitFor();
    await page.keyboard.press('?');
    await expect(dialog).toContainText('Step forward');
    await expect(dialog).not.toContainText(/Choose a card|Move between/);
    await page.keyboard.press('Escape');
  });

  for (const key of ['Enter', 'Escape']) {
    await test.step(`${key} while composing a name is the input method’s`, async () => {
      await open('/profiles');
      await page.keyboard.press('n');
      const name = dialog.getByRole('textbox');
      await name.fill(key);
      await compose(page, 'か');
      await page.keyboard.press(key);
      await page.keyboard.insertText('蚊');
      await expect(name).toHaveValue(`${key}蚊`);
      await page.keyboard.press('Enter');
      await expect(page.getByRole('main')).toContainText(`${key}蚊`);
    });
  }
});
