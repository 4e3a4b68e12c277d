import type { Locator, Page } from '@playwright/test';
import { LANES } from '@shared/battle/card';
import type { BattleView } from '@shared/battle/model';
import type { BlackjackView } from '@shared/blackjack/model';
import type { Bridge, CallName, ReplyOf, RequestOf } from '@shared/contract';
import type { GameUpdate } from '@shared/contract/play';
import { unwrap, type Result } from '@shared/core/result';
import type { YahtzeeView } from '@shared/yahtzee/model';

type GameSlot = RequestOf<'game.resume'>;

/** One move as a player makes it: some keys, then a click on the control that sends it. */
interface Gesture {
  readonly keys: readonly string[];
  readonly control: string;
}

const HANDS_A_SITTING = 3;
const pressing = (key: string): Gesture => ({ keys: [], control: `.board-room [aria-keyshortcuts="${key}"]` });

/** Makes a call of the contract from the page, on either host. */
export async function ask<Name extends CallName>(
  page: Page,
  name: Name,
  request: RequestOf<Name>,
): Promise<ReplyOf<Name>> {
  const result = await page.evaluate(
    async ([call, body]) => {
      const bridge = (window as { trilane?: Bridge }).trilane;
      if (bridge) return bridge.calls[call as CallName](JSON.parse(body) as never);
      const headers = { 'content-type': 'application/json' };
      return (await fetch(`call/${call}`, { method: 'POST', headers, body })).json();
    },
    [name, JSON.stringify(request)],
  );
  return unwrap(result as Result<ReplyOf<Name>>);
}

function battleGesture({ phase, attacks }: BattleView): Gesture {
  if (phase === 'pick') return { ...pressing('c'), keys: [...'1a2s3d'] };
  if (phase === 'exchange') return { ...pressing('Enter'), keys: ['Space'] };
  const [{ from, to }] = attacks.toSorted((a, b) => b.attack - (b.defend ?? 4) - (a.attack - (a.defend ?? 4)));
  return { keys: [String(LANES.indexOf(from) + 1)], control: `.board-room [data-drop="${to}"]` };
}

function blackjackGesture({ phase, playerTotal, handNumber }: BlackjackView): Gesture {
  if (phase === 'player') return pressing(playerTotal.total < 15 ? 'h' : 's');
  return pressing(handNumber < HANDS_A_SITTING ? 'd' : 'l');
}

function gestureFor({ kind, view }: GameUpdate): Gesture {
  if (kind === 'battle') return battleGesture(view as BattleView);
  if (kind === 'blackjack') return blackjackGesture(view as BlackjackView);
  return pressing((view as YahtzeeView).dice ? 's' : 'r');
}

export function tableAtRest(page: Page): Locator {
  return page.locator('[data-testid="play"][data-busy="false"]');
}

/** Starts a game through the contract and opens it, as Continue would. */
export async function sitDown(page: Page, request: RequestOf<'game.start'>): Promise<GameUpdate> {
  await page.evaluate(() => void (location.hash = '/'));
  await page.locator('[data-testid="play"]').waitFor({ state: 'detached' });
  const game = await ask(page, 'game.start', request);
  await page.evaluate((hash) => void (location.hash = hash), `/play/${game.kind}/${game.mode}`);
  await tableAtRest(page).waitFor();
  return game;
}

/** Null once the game is over. */
export function gameIn(page: Page, { kind, mode }: GameSlot): Promise<GameUpdate | null> {
  return ask(page, 'game.resume', { kind, mode });
}

/** Makes a plain move on the real board, and waits for the player's next turn. */
export async function playMove(page: Page, game: GameUpdate): Promise<void> {
  const { keys, control } = gestureFor(game);
  for (const key of keys) await page.keyboard.press(key);
  await page.locator(control).click();
  await tableAtRest(page)
    .and(page.locator(`:not([data-step="${game.step}"])`))
    .waitFor();
}

export async function playToEnd(page: Page, slot: GameSlot): Promise<void> {
  for (let game = await gameIn(page, slot); game; game = await gameIn(page, slot)) await playMove(page, game);
}
