import type { Locator, Page } from '@playwright/test';
import { newCampaign } from '@shared/battle/campaign/campaign';
import { suggestDeck } from '@shared/battle/campaign/suggest';
import { STARTER_CARDS } from '@shared/battle/content/catalog';
import { expect, test } from './support/fixture';
import { changeCampaign, prepare } from './support/prepare';
import { centreOf, slip } from './support/touch';

const TWELVE = [...STARTER_CARDS, 'wick-sprite', 'gloam-bat', 'russet-fox', 'zephyr-hummer', 'pyre-wyrm'];

const inPlay = (page: Page) => page.getByRole('region', { name: 'In play' });
const bench = (page: Page) => page.getByRole('region', { name: 'Bench' });
const album = (page: Page) => page.getByRole('list', { name: 'Cards' });
const card = (place: Locator, name: string) => place.getByRole('button', { name: new RegExp(`^${name}`) });
const cardIds = (place: Locator) =>
  place.locator('[data-card]').evaluateAll((all) => all.map((each) => each.dataset.card));

async function ownTwelve(dataDir: string): Promise<void> {
  await prepare(dataDir);
  changeCampaign(dataDir, (campaign) => ({ ...campaign, owned: TWELVE }));
}

test('cards are benched and fielded by click, drag and key, down to ten, and stay so', async ({ trilane }) => {
  await ownTwelve(trilane.dataDir);
  const page = await trilane.launch();
  await trilane.goto('/deck');

  await card(inPlay(page), 'Cellar Rat').click();
  await page.getByRole('button', { name: 'Bench Cellar Rat' }).dblclick();
  await expect(bench(page)).toContainText('1 card');
  await card(inPlay(page), 'Bold Acorn').dragTo(bench(page));
  await expect.poll(() => cardIds(bench(page))).toEqual(['bold-acorn', 'cellar-rat']);

  await card(inPlay(page), 'Pyre Wyrm').dragTo(bench(page));
  await expect(page.getByTestId('toast')).toContainText('Ten cards must stay in play.');

  await card(bench(page), 'Bold Acorn').focus();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await expect(card(inPlay(page), 'Cellar Rat')).toBeFocused();
  await page.keyboard.press('Home');
  await page.keyboard.press('b');
  await expect(card(bench(page), 'Pyre Wyrm')).toBeFocused();

  await page.reload();
  await expect.poll(() => cardIds(bench(page))).toEqual(['pyre-wyrm', 'bold-acorn']);
  await page.getByRole('button', { name: 'Suggest the best deck' }).click();
  await expect.poll(() => cardIds(inPlay(page))).toEqual(suggestDeck({ ...newCampaign(), owned: TWELVE }, 'pip'));
});

test('a finger drags a card to the bench, until a battle for stakes freezes the deck', async ({ trilane }) => {
  await ownTwelve(trilane.dataDir);
  const page = await trilane.launch({ hasTouch: true });
  await trilane.goto('/deck');
  await test.step('a finger that slips still chooses', async () => {
    await slip(card(inPlay(page), 'Cellar Rat'), 'touch', 25);
    await expect(card(inPlay(page), 'Cellar Rat')).toHaveAttribute('aria-current', 'true');
  });
  const [from, to] = [await centreOf(card(inPlay(page), 'Gloam Bat')), await centreOf(bench(page))];
  const screen = await page.context().newCDPSession(page);
  await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
  await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [to] });
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expect.poll(() => cardIds(bench(page))).toEqual(['gloam-bat']);

  await trilane.goto('/ladder');
  await page.getByRole('button', { name: 'Battle for stakes' }).click();
  await expect(page.getByTestId('play')).toHaveAttribute('data-busy', 'false');
  await trilane.goto('/deck');
  await expect(page.getByRole('link', { name: 'Finish your battle to change the deck' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Suggest the best deck' })).toBeDisabled();
  await card(bench(page), 'Gloam Bat').press('Enter');
  await expect(page.getByTestId('toast')).toContainText('Your deck cannot change');
});

test('(R) the player can view their own deck, and portions of the Full Deck', async ({ trilane }) => {
  await prepare(trilane.dataDir);
  const page = await trilane.launch();
  await page.getByRole('link', { name: 'My Deck' }).click();
  await expect.poll(() => cardIds(inPlay(page))).toEqual([...STARTER_CARDS].sort());
  await expect(page.getByText(/A starter card, yours since/)).toBeVisible();

  await page.getByRole('link', { name: 'Full Deck' }).click();
  const seen: string[] = [];
  for (let portion = 1; portion <= 6; portion++) {
    await expect(page.getByText(`Page ${portion} of 6`)).toBeVisible();
    seen.push(...(await cardIds(album(page))));
    expect(new Set(seen).size).toBe(10 * portion);
    await page.keyboard.press('PageDown');
  }
});

test('the album searches, filters and sorts, and leads to whoever holds a missing card', async ({ trilane }) => {
  await prepare(trilane.dataDir);
  const page = await trilane.launch();
  await trilane.goto('/album');
  await expect(page.getByRole('progressbar', { name: 'Grove' })).toHaveAttribute('aria-valuenow', '2');

  await page.getByRole('searchbox').fill('  ÓLD   fáthom ');
  await expect.poll(() => cardIds(album(page))).toEqual(['old-fathom']);
  await expect(card(album(page), 'Old Fathom')).toHaveAccessibleDescription('Held by Old Marla');
  await page.getByRole('radio', { name: 'Owned' }).check();
  await page.getByRole('button', { name: 'Show all cards' }).click();
  await expect(page.getByRole('searchbox')).toBeEmpty();

  await page.getByRole('button', { name: 'Next' }).click();
  await page.getByRole('radio', { name: 'Missing' }).check();
  await expect(page.getByText('Page 1 of 6')).toBeVisible();
  await page.getByRole('combobox', { name: 'Tier' }).selectOption('Tier 1 · Iron');
  await page.getByRole('combobox', { name: 'Sort' }).selectOption('Highest attack left');
  await expect
    .poll(() => cardIds(album(page)))
    .toEqual(['gloam-bat', 'wick-sprite', 'reef-lancer', 'runaway-kite', 'pebble-snail']);
  await page.getByRole('combobox', { name: 'Type' }).selectOption('Tide');
  await expect.poll(() => cardIds(album(page))).toEqual(['reef-lancer']);

  await card(album(page), 'Reef Lancer').click();
  await page.getByRole('dialog').getByRole('link', { name: 'Old Marla' }).click();
  await expect(page.getByRole('radio', { name: 'Old Marla' })).toBeChecked();
});
