import type { Page } from '@playwright/test';
import { expect, test, type Trilane } from './support/fixture';

/** 2 and 4 against a 10 over a queen; then a 5 and a 10 make 21. */
const DRAWS_TO_21 = 'table 290';
/** 10 and 6 against a jack over a 9; then an 8. */
const SIXTEEN = 'table 301';
/** Staying on every hand, the deck runs out while the dealer draws in hand 11. */
const RUNS_OUT = 'table 11';
/** After staying on the first hand, 12 against a 2 is a Stay, where a fresh deck says Hit. */
const OVERTURNED = 'table 46';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const cardsOf = (page: Page, hand: string) => page.getByRole('group', { name: hand }).getByRole('img');
const board = (page: Page) => page.locator('.blackjack-board');
const banner = (page: Page) => page.locator('.table-banner');
const atRest = (page: Page) => expect(page.getByTestId('play')).toHaveAttribute('data-busy', 'false');

async function expectCards(page: Page, hand: string, names: string[]) {
  await expect
    .poll(() => cardsOf(page, hand).evaluateAll((cards) => cards.map((card) => card.ariaLabel)))
    .toEqual(names);
}

async function practise(trilane: Trilane, seed: string) {
  const page = await trilane.launch({ reducedMotion: 'reduce' });
  await trilane.goto('/start/blackjack');
  await page.getByRole('button', { name: 'Use a game code' }).click();
  await page.getByLabel('Game code (optional)').fill(seed);
  await button(page, 'Start practice').click();
  await atRest(page);
  return page;
}

async function makeMove(page: Page, act: () => Promise<void>) {
  const step = Number(await page.getByTestId('play').getAttribute('data-step'));
  await act();
  await expect(page.getByTestId('play')).toHaveAttribute('data-step', String(step + 1));
  await atRest(page);
}

test('the deck is dealt to its last card, and reshuffled in the middle of a hand', async ({ trilane }) => {
  const page = await practise(trilane, RUNS_OUT);
  await expect(page.getByTestId('play').getByText('48 cards left')).toBeVisible();
  while (!(await page.getByRole('heading', { name: 'Hand 11' }).isVisible())) {
    const key = (await button(page, 'Stay').isVisible()) ? 's' : 'd';
    await makeMove(page, () => page.keyboard.press(key));
  }
  await expect(page.getByTestId('play').getByText('1 card left')).toBeVisible();
  await expect(board(page)).not.toContainText('Reshuffled');

  await button(page, 'Stay').click();
  await expect(banner(page)).toContainText('The dealer busts with 26');
  await expect(board(page)).toContainText('Reshuffled');
  await expect(page.getByText('The dealer reshuffles 47 cards.').first()).toBeAttached();
  await expect(page.getByTestId('play').getByText('46 cards left')).toBeVisible();

  await page.keyboard.press('l');
  await expect(page.getByRole('dialog', { name: 'Leave the table?' })).toBeVisible();
  await button(page, 'Cancel').click();
  await button(page, 'Leave Table').click();
  await button(page, 'End the game').click();
  await expect(banner(page)).toContainText('You finish behind');
  await expect(banner(page)).toContainText('2 won, 8 lost, 1 pushed');
});

test('a hand goes on unchanged after a kill, with the hole card kept out of the page', async ({ trilane }) => {
  let page = await practise(trilane, DRAWS_TO_21);
  await makeMove(page, () => button(page, 'Hit').click());

  page = await trilane.restart('kill');
  await trilane.goto('/start/blackjack');
  await button(page, 'Continue practice').click();
  await expectCards(page, 'Your hand', ['2 of hearts', '4 of spades', '5 of hearts']);
  await expectCards(page, "Dealer's hand", ['10 of spades', 'a face-down card']);
  await expect(cardsOf(page, "Dealer's hand").last().locator('.face')).toHaveCount(0);
  expect(await page.locator('body').innerHTML()).not.toMatch(/queen|QC/);

  await makeMove(page, () => button(page, 'Hit').click());
  await button(page, 'Stay').click();
  await expect(banner(page)).toContainText('21 beats 20');
  await expectCards(page, "Dealer's hand", ['10 of spades', 'queen of clubs']);
});

test('a double click or a held key acts once, and a Hit at 21 asks first', async ({ trilane }) => {
  const page = await practise(trilane, DRAWS_TO_21);
  await makeMove(page, () => button(page, 'Hit').dblclick({ delay: 120 }));
  await expect(cardsOf(page, 'Your hand')).toHaveCount(3);

  await makeMove(page, () => page.keyboard.down('Enter'));
  await expect(button(page, 'Stay')).toBeFocused();
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');

  await page.keyboard.press('h');
  await expect(page.getByRole('dialog', { name: 'Hit on 21?' })).toBeVisible();
  await expect(button(page, 'Cancel')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(cardsOf(page, 'Your hand')).toHaveCount(4);

  await button(page, 'Hit').click();
  await button(page, 'Hit anyway').click();
  await expect(banner(page)).toContainText('You lose with 27');
  await expect(button(page, 'Next hand')).toBeFocused();
});

test('a double click that busts does not also deal the next hand', async ({ trilane }) => {
  const page = await practise(trilane, SIXTEEN);
  const { x, y, width, height } = (await button(page, 'Hit').boundingBox())!;
  await page.mouse.click(x + width - 20, y + height / 2);
  await expect(button(page, 'Next hand')).toBeFocused();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });

  await page.keyboard.press('l');
  await button(page, 'End the game').click();
  await expect(banner(page)).toContainText('0 won, 1 lost, 0 pushed');
  await expect(page.getByRole('heading', { name: 'Hand 1' })).toBeVisible();
});

for (const reducedMotion of ['no-preference', 'reduce'] as const) {
  test(`a sitting is played by keyboard alone (motion: ${reducedMotion})`, async ({ trilane }) => {
    const page = await trilane.launch({ reducedMotion });
    await trilane.goto('/start/blackjack');
    await expect(button(page, 'Sit down')).toBeFocused();
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('textbox')).toBeFocused();
    await page.keyboard.type(SIXTEEN);
    await page.keyboard.press('Enter');

    await atRest(page);
    await expect(button(page, 'Hit')).toBeFocused();
    await makeMove(page, () => page.keyboard.press('Enter'));
    await expect(banner(page)).toContainText('You lose with 24');
    await expect(button(page, 'Next hand')).toBeFocused();
    await page.keyboard.press('l');
    await expect(button(page, 'Cancel')).toBeFocused();
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await expect(banner(page)).toContainText('You finish behind');
    await expect(button(page, 'Play again')).toBeFocused();
  });
}

test('a hint puts exact values on the buttons, and a finished hand can be reviewed', async ({ trilane }) => {
  const page = await practise(trilane, SIXTEEN);
  await button(page, 'Hint').click();
  await expect(button(page, 'Hit 25% (best)')).toBeVisible();
  await expect(button(page, 'Stay 23%')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Dealer ends on' })).toContainText('Bust23%');
  await expect(page.getByTestId('hint')).toContainText('Hit: 25% to win, against 23% for Stay');

  await button(page, /^Stay/).click();
  await page.getByRole('link', { name: 'Review hand' }).click();
  await expect(page).toHaveURL(/#\/review\/\d+\?round=last/);
  await expectCards(page, 'Your hand', ['10 of hearts', '6 of diamonds']);
});

test('a hint says when the count overturns the usual play', async ({ trilane }) => {
  const page = await practise(trilane, OVERTURNED);
  await makeMove(page, () => page.keyboard.press('s'));
  await makeMove(page, () => page.keyboard.press('d'));
  const unseen = page.getByRole('region', { name: 'Unseen cards' });
  await expect(unseen).toContainText('Twos: 2');
  await page.keyboard.press('c');
  await expect(unseen).not.toContainText('Twos');

  await page.keyboard.press('i');
  await expect(page.getByTestId('hint')).toContainText('On a fresh deck you would hit');
});
