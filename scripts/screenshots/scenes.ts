import type { Page } from '@playwright/test';
import type { RequestOf } from '@shared/contract';
import { gameIn, playMove, sitDown, tableAtRest } from '../../e2e/support/autoplay';
import { CASINO, EIGHTS } from '../../e2e/support/casino';
import { plainMove, type Policy } from '../../electron/testing/autoplay';
import type { Career } from './career';

type Scene = (page: Page, career: Career) => Promise<void>;

const hitsUnder15: Policy = (view) =>
  'playerTotal' in view && view.phase === 'player' && view.playerTotal.total < 15 ? { type: 'hit' } : plainMove(view);

async function visit(page: Page, route: string): Promise<void> {
  await page.evaluate((hash) => void (location.hash = hash), route);
}

async function playAndAskForHint(page: Page, request: RequestOf<'game.start'>, moves: number): Promise<void> {
  await sitDown(page, request);
  for (let move = 0; move < moves; move++) await playMove(page, (await gameIn(page, request))!, hitsUnder15);
  await page.mouse.move(0, 0);
  await page.keyboard.press('i');
  await page.getByTestId('hint').waitFor();
}

/** By file name, in the order in which they are taken. */
export const SCENES: Record<string, Scene> = {
  async menu(page) {
    await page.locator('[data-card]').first().waitFor();
    await page.getByRole('button', { name: /^Daily challenge/ }).waitFor();
  },
  async ladder(page) {
    await visit(page, '/ladder');
    await page.getByRole('radio', { checked: true }).waitFor();
  },
  async battle(page) {
    await visit(page, '/play/battle/regular');
    await tableAtRest(page).waitFor();
    await page.keyboard.press('2');
  },
  async gauntlet(page) {
    await visit(page, '/play/gauntlet/regular');
    await page.getByRole('button', { name: 'Play here' }).first().waitFor();
  },
  async casino(page) {
    await sitDown(page, { ...CASINO, mode: 'practice', seed: EIGHTS });
    for (const key of ['5', 'd', 'p', 'x', 'i']) {
      await page.locator(`[aria-keyshortcuts="${key}"]:not([aria-disabled])`).click();
      await tableAtRest(page).waitFor();
    }
    await page.getByTestId('hint').waitFor();
  },
  blackjack: (page) => playAndAskForHint(page, { kind: 'blackjack', mode: 'practice', seed: 'table 580' }, 5),
  async yahtzee(page) {
    await page.emulateMedia({ colorScheme: 'light' });
    await playAndAskForHint(page, { kind: 'yahtzee', mode: 'practice', level: 'hard', seed: 'a' }, 5);
  },
  async review(page, { reviewedGameId }) {
    await page.emulateMedia({ colorScheme: 'dark' });
    await visit(page, `/review/${reviewedGameId}`);
    await page.locator('.battle-board').waitFor();
    await page.getByText('The coach is thinking').waitFor({ state: 'detached' });
  },
};
