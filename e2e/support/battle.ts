import ENGLISH from '../../shared/locales/en/cards.json' with { type: 'json' };
import { expect, type Locator, type Page } from '@playwright/test';
import { LANES, type CardId, type Lane } from '@shared/battle/content/card';
import type { BattleMove, Lineup } from '@shared/battle/rules/model';
import type { Side } from '@shared/core/terms';

/** A player's steps on the Card Battle board, in either language. */

export function board(page: Page): Locator {
  return page.locator('.battle-board');
}

export function handCard(page: Page, id: CardId): Locator {
  return board(page).locator(`.hand-card:has([data-card="${id}"])`);
}

export function pickLane(page: Page, lane: Lane): Locator {
  return board(page).locator(`.pick-lane[data-drop="${lane}"]`);
}

export function fieldCard(page: Page, side: Side, lane: Lane): Locator {
  return board(page).locator(`.field-card.${side}`).nth(LANES.indexOf(lane));
}

export function reserveCard(page: Page, id: CardId): Locator {
  return board(page).locator(`.reserve-bench.me .reserve-card:has([data-card="${id}"])`);
}

export function prizeCard(page: Page, id: CardId): Locator {
  return board(page).locator(`.prize-card:has([data-card="${id}"])`);
}

export function buttonWithKey(page: Page, key: string): Locator {
  return board(page).locator(`.ui-button[aria-keyshortcuts="${key}"]`);
}

/** Waits until the player is to move, or the battle is over. */
export async function settled(page: Page): Promise<void> {
  await page.locator('main:not([data-busy=true]) .battle-board[aria-busy=false]').waitFor();
}

/** The lanes must be empty. */
export async function arrange(page: Page, lineup: Lineup): Promise<void> {
  for (const id of lineup) await handCard(page, id).click();
}

export async function agree(page: Page): Promise<void> {
  await page.locator('.ui-dialog-actions .ui-button').last().click();
}

/** The clicks that make a move, with no wait for what follows. */
export async function clickMove(page: Page, move: BattleMove): Promise<void> {
  if (move.type === 'place') {
    await arrange(page, move.lineup);
    await buttonWithKey(page, 'c').click();
  } else if (move.type === 'attack') {
    await fieldCard(page, 'me', move.from).click();
    await fieldCard(page, 'them', move.to).click();
  } else if (move.type === 'call') {
    // Of three reserves or more, only the tops show.
    await reserveCard(page, move.card).click({ position: { x: 30, y: 10 } });
    await fieldCard(page, 'me', move.lane).click();
  } else if (move.type === 'take' && move.card) {
    await prizeCard(page, move.card).click();
    await buttonWithKey(page, 'Enter').click();
  } else {
    await buttonWithKey(page, move.type === 'take' ? 'n' : 'x').click();
    await agree(page);
    await expect(board(page)).toHaveAttribute('data-phase', 'over');
  }
}

/** By mouse. Returns once the rival has answered. */
export async function makeMove(page: Page, move: BattleMove): Promise<void> {
  await settled(page);
  await clickMove(page, move);
  await settled(page);
}

export async function makeMoves(page: Page, moves: readonly BattleMove[]): Promise<void> {
  for (const move of moves) await makeMove(page, move);
}

export const cardName = (id: string): string => ENGLISH.cards.cards[id as keyof typeof ENGLISH.cards.cards].name;
