import type { Page } from '@playwright/test';
import { byStrength } from '@shared/battle/content/card';
import { cardById } from '@shared/battle/content/catalog';
import {
  board,
  buttonWithKey,
  cardName,
  fieldCard,
  handCard,
  makeMove,
  pickLane,
  prizeCard,
  settled,
} from './support/battle';
import { sitAtBattle } from './support/battle-table';
import { expect, test } from './support/fixture';
import { dragByFinger, dragByMouse, slip, tap } from './support/touch';

const clashes = (page: Page) => board(page).locator('.clash-mark');
const focused = (page: Page) => page.locator(':focus');

test('cards are placed, swapped, taken back and sent to attack by mouse and by finger', async ({ trilane }) => {
  const { page, view } = await sitAtBattle(trilane, (battle) => battle.view.first === 'me', { hasTouch: true });
  const [first, second, third, fourth] = view.hand.map(({ id }) => handCard(page, id));

  for (const [card, pointer, pixels, name] of [
    [first, 'mouse', 10, /In the left lane/],
    [second, 'pen', 20, /In the center lane/],
    [third, 'touch', 12, /In the right lane/],
    [first, 'touch', 40, /In your hand/],
  ] as const) {
    await test.step(`a ${pointer} that slips ${pixels} px has still pressed`, async () => {
      await slip(card, pointer, pixels);
      await expect(card).toHaveAccessibleName(name);
    });
  }
  await tap(second);
  await tap(third);

  await dragByMouse(page, first, pickLane(page, 'center'));
  await expect(first).toHaveAccessibleName(/In the center lane/);
  await dragByFinger(page, second, pickLane(page, 'left'));
  await expect(second).toHaveAccessibleName(/In the left lane/);
  await dragByMouse(page, first, second);
  await expect(first).toHaveAccessibleName(/In the left lane/);
  await expect(second).toHaveAccessibleName(/In the center lane/);

  await tap(fourth);
  await expect(fourth).toHaveAccessibleName(/In the right lane/);
  await dragByMouse(page, fourth, third);
  await expect(fourth).toHaveAccessibleName(/In your hand/);
  await expect(buttonWithKey(page, 'c')).toBeDisabled();
  await third.dblclick();
  await expect(third).toHaveAccessibleName(/In the right lane/);
  await tap(buttonWithKey(page, 'c'));
  await expect(board(page)).toHaveAttribute('data-phase', 'battle');
  await settled(page);

  await test.step('a slip on an attacker chooses it, and says what it can attack', async () => {
    await slip(fieldCard(page, 'me', 'center'), 'touch', 25);
    await expect(fieldCard(page, 'me', 'center')).toHaveAttribute('aria-pressed', 'true');
    await expect(fieldCard(page, 'them', 'center')).toBeFocused();
  });
  await dragByMouse(page, fieldCard(page, 'me', 'left'), fieldCard(page, 'them', 'right'));
  await expect(fieldCard(page, 'me', 'left')).toHaveAttribute('aria-pressed', 'true');
  await expect(clashes(page)).toHaveCount(0);
  await dragByFinger(page, fieldCard(page, 'me', 'left'), fieldCard(page, 'them', 'left'));
  await expect(clashes(page)).toHaveCount(2);
});

test('a double click attacks once, and the clash gives nothing away before it has played', async ({ trilane }) => {
  const { page, moves, view } = await sitAtBattle(trilane, (battle) => battle.view.first === 'me', {
    settings: { speed: 'normal' },
  });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await makeMove(page, moves[0]);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  // With the page's timers stopped, the clash stays on the screen.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 3_600_000);

  await fieldCard(page, 'me', 'left').click();
  await fieldCard(page, 'them', 'left').dblclick();
  const { attack, defend } = view.clashes[0];
  await expect(board(page).locator('.clash-plate .medal')).toHaveText([`${attack}`, `${defend}`]);
  expect(await page.locator('body').ariaSnapshot()).not.toMatch(/destroyed/);

  await page.clock.resume();
  await settled(page);
  await expect(clashes(page)).toHaveCount(2);
  await expect(page.getByTestId('toast')).toHaveCount(0);
});

test('a battle is won by its shortcut keys, with every animation skipped by a key', async ({ trilane }) => {
  const { page, moves, view } = await sitAtBattle(trilane, (battle) => battle.view.exchange.prize !== null, {
    settings: { speed: 'slow' },
  });
  const KEYS = { left: ['1', 'a'], center: ['2', 's'], right: ['3', 'd'] };

  for (const move of moves) {
    const keys = move.type === 'attack' ? [KEYS[move.from][0], KEYS[move.to][1]] : [];
    if (move.type === 'place') keys.push(...Object.values(KEYS).flat(), 'c');
    if (move.type === 'take')
      keys.push((await prizeCard(page, move.card!).getAttribute('aria-keyshortcuts'))!, 'Enter');
    for (const key of keys) await page.keyboard.press(key);
    await expect(async () => {
      await page.keyboard.press('z');
      expect(await page.getByTestId('play').getAttribute('data-busy')).toBe('false');
    }).toPass({ intervals: [50] });
  }

  await expect(board(page).getByRole('figure')).toContainText(cardName(view.exchange.prize!));
  await expect(focused(page)).toHaveAccessibleName(/Play again/);
});

test('with reduced motion, the focus leads through a whole battle by Enter and the arrows', async ({ trilane }) => {
  const { page, moves, view } = await sitAtBattle(trilane, (battle) => battle.view.exchange.prize !== null, {
    reducedMotion: 'reduce',
    settings: { speed: 'normal' },
  });

  await expect(handCard(page, view.hand[0].id)).toBeFocused();
  await page.keyboard.press('ArrowRight');
  await expect(handCard(page, view.hand[1].id)).toBeFocused();
  await page.keyboard.press('ArrowUp');
  await expect(focused(page)).toHaveAccessibleName('Empty left lane. Exposed shields: center and right.');
  await page.keyboard.press('ArrowDown');
  await expect(focused(page)).toHaveAccessibleName(/In your hand/);
  await page.keyboard.press('1');
  for (let press = 0; press < 3; press++) await page.keyboard.press('Enter');
  await expect(focused(page)).toHaveAccessibleName(/Confirm/);
  await page.keyboard.press('Enter');

  for (const move of moves.slice(1)) {
    await settled(page);
    if (move.type === 'attack' && (await fieldCard(page, 'me', move.from).getAttribute('aria-pressed')) === 'false') {
      await expect(fieldCard(page, 'me', move.from)).toBeFocused();
      await page.keyboard.press('Enter');
    }
    if (move.type === 'take') await page.keyboard.press('Enter');
    await expect(
      move.type === 'attack' ? fieldCard(page, 'them', move.to) : buttonWithKey(page, 'Enter'),
    ).toBeFocused();
    // A held key repeats, and must not go on to press whatever takes the focus next.
    await page.keyboard.down('Enter');
    await settled(page);
    await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    // A busy button changes its colours after a delay, but all at once.
    const moving = () => document.getAnimations().filter(({ effect }) => effect?.getTiming().duration !== 0).length;
    expect(await page.evaluate(moving)).toBe(0);
  }

  await expect(board(page).getByRole('figure')).toContainText(
    cardName(view.exchange.offer.map(cardById).sort(byStrength)[0].id),
  );
  await expect(focused(page)).toHaveAccessibleName(/Play again/);
});
