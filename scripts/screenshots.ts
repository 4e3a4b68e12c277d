// Makes the README's pictures in docs/images, from the built app and a profile played through the real services.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { RIVALS, STARS_TO_ADVANCE } from '@shared/battle/content/rivals';
import { scriptRun } from '@shared/battle/gauntlet/testing/scripted';
import type { BattleView } from '@shared/battle/rules/model';
import type { RequestOf } from '@shared/contract';
import { gameIn, playMove, sitDown, tableAtRest } from '../e2e/support/autoplay';
import { CASINO, EIGHTS } from '../e2e/support/casino';
import { launchApp } from '../e2e/support/launch';
import { dealBattle, playBattleWith, playOn, prepare } from '../e2e/support/prepare';
import { plainMove, type Policy } from '../electron/testing/autoplay';
import { saveRun } from '../electron/testing/runs';
import type { Session } from '../electron/testing/session';

const RIVALS_BEATEN = 4;

/** Each side's first attack fails, and the player's center card, now face up, goes on to win a clash. */
function opensWell({ clashes: [first, second, third] }: BattleView): boolean {
  return (
    first.by === 'me' &&
    first.winner === 'defender' &&
    second.winner === 'defender' &&
    second.to === 'center' &&
    second.from === 'center' &&
    third.from === 'center' &&
    third.attack > third.defend
  );
}

/** Half a ladder, a captive, a battle with the player to attack, and half a run. Gives the id of a game to review. */
async function playCareer(session: Session): Promise<number> {
  const won: number[] = [];
  for (const { id } of RIVALS.slice(0, RIVALS_BEATEN)) {
    for (let win = 0; win < STARS_TO_ADVANCE; win++) won.push((await playBattleWith(session, id, 'prize')).gameId);
  }
  const rivalId = RIVALS[RIVALS_BEATEN].id;
  await playBattleWith(session, rivalId, 'prize');
  await playBattleWith(session, rivalId, 'captured');

  const { game } = await dealBattle(session, rivalId, ({ view }) => opensWell(view as BattleView));
  await playOn(session, game, undefined, ({ view }) => (view as BattleView).clashes.length === 2);
  const run = scriptRun({ outcomes: ['win', 'win', 'loss', 'win'], ways: ['charm', 'altar', 'card', 'market'] });
  saveRun(session.dataDir, run);
  return won[0];
}

type Scene = (page: Page, reviewedGameId: number) => Promise<void>;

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
const SCENES: Record<string, Scene> = {
  async menu(page) {
    await page.locator('[data-card]').first().waitFor();
    await page.getByRole('link', { name: /^Daily challenge/ }).waitFor();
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
    await tableAtRest(page).waitFor();
    await page.waitForFunction(() => !document.querySelector('[data-outlook="0"]'));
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
  async review(page, reviewedGameId) {
    await page.emulateMedia({ colorScheme: 'dark' });
    await visit(page, `/review/${reviewedGameId}`);
    await page.locator('.battle-board').waitFor();
    await page.getByText('The coach is thinking').waitFor({ state: 'detached' });
  },
};

const dataDir = mkdtempSync(join(tmpdir(), 'trilane-screenshots-'));
const reviewedGameId = await prepare(dataDir, playCareer, { muted: false });
const app = await launchApp(dataDir);
try {
  // A hint may wait behind the coach's reviews of the prepared games.
  app.page.setDefaultTimeout(180_000);
  for (const [name, compose] of Object.entries(SCENES)) {
    await compose(app.page, reviewedGameId);
    await app.page.evaluate(() => document.fonts.ready);
    await app.page.screenshot({ path: `docs/images/${name}.jpg`, quality: 80, animations: 'disabled' });
    console.log(`docs/images/${name}.jpg`);
  }
} finally {
  await app.close();
  rmSync(dataDir, { recursive: true, force: true });
}
