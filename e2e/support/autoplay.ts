import type { Locator, Page } from '@playwright/test';
import type { BattleMove } from '@shared/battle/rules/model';
import type { Bridge, CallName, ReplyOf, RequestOf } from '@shared/contract';
import type { GameUpdate } from '@shared/contract/play';
import { unwrap, type Result } from '@shared/core/result';
import type { AnyGame } from '@shared/games';
import { plainMove, type Policy } from '../../electron/testing/autoplay';
import { agree, clickMove } from './battle';

type GameSlot = RequestOf<'game.resume'>;

const KEYS: Readonly<Record<string, string>> = {
  hit: 'h',
  stay: 's',
  deal: 'd',
  leave: 'l',
  double: 'x',
  split: 'p',
  refill: 'b',
  roll: 'r',
};

/** Makes a call of the contract from the page, on either host. */
export async function ask<Name extends CallName>(
  page: Page,
  name: Name,
  request: RequestOf<Name>,
): Promise<ReplyOf<Name>> {
  // As text: Playwright copies an object value by value, which for a run takes the page longer than a move does.
  const result = await page.evaluate(
    async ([call, body]) => {
      const bridge = (window as { trilane?: Bridge }).trilane;
      if (bridge) return bridge.call(call as CallName, JSON.parse(body));
      const headers = { 'content-type': 'application/json' };
      return (await fetch(`call/${call}`, { method: 'POST', headers, body })).text();
    },
    [name, JSON.stringify(request)],
  );
  return unwrap(JSON.parse(result) as Result<ReplyOf<Name>>);
}

/** Makes any game's move on the board that shows `view`, as a player would. */
export async function performMove(page: Page, view: AnyGame['view'], move: AnyGame['move']): Promise<void> {
  const press = (key: string): Promise<void> => page.locator(`.board-room [aria-keyshortcuts="${key}"]`).click();
  if ('attacks' in view) return clickMove(page, move as BattleMove);
  if (move.type === 'reroll' && 'kept' in view) {
    if (move.places.length === 0) return press('s');
    // A die's key switches it between kept and rolled.
    const wrong = [0, 1, 2, 3, 4].filter((place) => view.kept.includes(place) === move.places.includes(place));
    for (const place of wrong) await page.keyboard.press(String(place + 1));
    return press('r');
  }
  if (move.type === 'bet') {
    await press('1');
    for (let amount = 10; amount < move.amount; amount += 10) await press('ArrowRight');
    return press('d');
  }
  await press(KEYS[move.type]);
  if (move.type === 'leave') return agree(page);
  if (move.type !== 'hit' && move.type !== 'double') return;
  const held = 'playerTotal' in view ? view.playerTotal : 'shuffleIsDue' in view ? view.hands[view.active].total : null;
  if (held?.total === 21) await agree(page);
}

export function tableAtRest(page: Page): Locator {
  return page.locator('[data-testid="play"][data-busy="false"]');
}

/** Starts a game through the contract and opens it, as Continue would. */
export async function sitDown(page: Page, request: RequestOf<'game.start'>): Promise<GameUpdate> {
  await page.evaluate(() => void (location.hash = '/'));
  await page.locator('[data-testid="play"]').waitFor({ state: 'detached' });
  const game = await ask(page, 'game.start', request);
  const variant = game.variant === 'classic' ? '' : `/${game.variant}`;
  await page.evaluate((hash) => void (location.hash = hash), `/play/${game.kind}/${game.mode}${variant}`);
  await tableAtRest(page).waitFor();
  return game;
}

/** Null once the game is over. */
export function gameIn(page: Page, { kind, mode }: GameSlot): Promise<GameUpdate | null> {
  return ask(page, 'game.resume', { kind, mode });
}

/** Makes the policy's move on the real board, and waits for the player's next turn. */
export async function playMove(page: Page, game: GameUpdate, policy: Policy = plainMove): Promise<void> {
  await performMove(page, game.view, policy(game.view));
  await tableAtRest(page)
    .and(page.locator(`:not([data-step="${game.step}"])`))
    .waitFor();
}

export async function playToEnd(page: Page, slot: GameSlot): Promise<void> {
  for (let game = await gameIn(page, slot); game; game = await gameIn(page, slot)) await playMove(page, game);
}
