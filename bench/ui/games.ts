import type { Page } from '@playwright/test';
import type { GameUpdate } from '@shared/contract/play';
import type { MenuKind } from '@shared/games';
import { gameIn, playMove, sitDown } from '../../e2e/support/autoplay';

/** Plays a whole practice game on the real board. The same number gives the same deal. */
export async function playGame(
  page: Page,
  kind: MenuKind,
  number: number,
  move: (page: Page, game: GameUpdate) => Promise<void> = playMove,
): Promise<void> {
  const practice = { mode: 'practice', seed: `bench ${number}` } as const;
  const requests = {
    battle: { ...practice, kind: 'battle', rivalId: 'pip', level: 'normal' },
    blackjack: { ...practice, kind: 'blackjack' },
    yahtzee: { ...practice, kind: 'yahtzee', level: 'normal' },
  } as const;
  const slot = await sitDown(page, requests[kind]);
  for (let game = await gameIn(page, slot); game; game = await gameIn(page, slot)) await move(page, game);
}
