import type { Page } from '@playwright/test';
import type { BattleView } from '@shared/battle/rules/model';
import { ask, gameIn, sitDown, tableAtRest } from './support/autoplay';
import { agree, board, buttonWithKey, clickMove, makeMoves } from './support/battle';
import { sitAtBattle } from './support/battle-table';
import { expect, test } from './support/fixture';
import { centreOf } from './support/touch';

const STAKES = { kind: 'battle', mode: 'regular' } as const;

/** Presses four times a second by the page's stopped clock, until the table is at rest and then for two seconds. */
async function drum(page: Page, press: () => Promise<void>) {
  await page.locator('[data-event]').waitFor();
  for (let late = 0; late < 8; late += await tableAtRest(page).count()) {
    await press();
    await page.clock.runFor(250);
  }
}

async function stopClock(page: Page) {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await expect(page.locator('html')).toHaveCSS('--motion', '0.5');
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 3_600_000);
}

async function startClock(page: Page) {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.clock.resume();
}

test('a run of presses that skips an animation acts on nothing, and a press after a pause does', async ({
  trilane,
}) => {
  const { page, moves } = await sitAtBattle(
    trilane,
    ({ view, events }) => view.exchange.prize !== null && events.findLast(({ type }) => type === 'clash')!.by === 'me',
    { settings: { speed: 'fast' }, reducedMotion: 'reduce' },
  );
  const key = (name: string) => () => page.keyboard.press(name);
  const pause = () => page.clock.runFor(1000);
  const again = page.getByRole('button', { name: 'Play again' });
  await page.clock.install();

  await test.step('Enter takes no prize', async () => {
    await makeMoves(page, moves.slice(0, -2));
    await stopClock(page);
    await clickMove(page, moves.at(-2)!);
    await drum(page, key('Enter'));
    expect(((await gameIn(page, STAKES))?.view as BattleView | undefined)?.phase).toBe('exchange');
    await pause();
    await page.keyboard.press('Enter');
    await page.keyboard.press('Enter');
  });
  await test.step('Space deals no new battle', async () => {
    await drum(page, key('Space'));
    expect(await gameIn(page, STAKES)).toBeNull();
    await pause();
    await page.keyboard.press('Space');
    await expect(board(page)).toHaveAttribute('data-phase', 'pick');
  });
  await test.step('nor does an Enter that comes just too late to skip a loss', async () => {
    await startClock(page);
    await page.clock.runFor(1000);
    await tableAtRest(page).waitFor();
    await buttonWithKey(page, 'x').click();
    await page.getByRole('dialog').waitFor();
    await stopClock(page);
    await agree(page);
    await page.locator('[data-event]').waitFor();
    while (!(await again.isVisible())) await page.clock.runFor(200);
    await page.keyboard.press('Enter');
    await ask(page, 'app.status', {});
    expect(await gameIn(page, STAKES)).toBeNull();
  });

  await test.step('a hotkey rolls no second time', async () => {
    await startClock(page);
    const dice = await sitDown(page, { kind: 'yahtzee', mode: 'practice', level: 'easy', seed: 'play screen' });
    await stopClock(page);
    await page.keyboard.press('r');
    await drum(page, key('r'));
    expect((await gameIn(page, dice))?.step).toBe(dice.step + 1);
    await pause();
    await page.keyboard.press('r');
    await expect.poll(async () => (await gameIn(page, dice))?.step).toBe(dice.step + 2);
  });
  await test.step('a key that only chooses acts as soon as the table is at rest', async () => {
    await page.locator('[data-event]').waitFor();
    while ((await tableAtRest(page).count()) === 0) {
      await page.keyboard.press('1');
      await page.clock.runFor(250);
    }
    const die = page.locator('[aria-pressed][aria-keyshortcuts="1"]');
    const before = await die.getAttribute('aria-pressed');
    await page.keyboard.press('1');
    await expect(die).not.toHaveAttribute('aria-pressed', before!);
  });
  await test.step('clicks deal no next hand', async () => {
    await startClock(page);
    const sitting = await sitDown(page, { kind: 'blackjack', mode: 'practice', seed: 'by ear' });
    const { x, y } = await centreOf(page.locator('[data-move="stay"]'));
    const click = () => page.mouse.click(x - 70, y);
    await stopClock(page);
    await page.keyboard.press('s');
    await drum(page, click);
    expect((await gameIn(page, sitting))?.step).toBe(sitting.step + 1);
    await pause();
    await click();
    await expect.poll(async () => (await gameIn(page, sitting))?.step).toBe(sitting.step + 2);
  });
});
