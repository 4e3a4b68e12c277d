import type { Page } from '@playwright/test';
import type { GameKind } from '@shared/games';
import { playToEnd, sitDown } from '../../e2e/support/autoplay';

/** Plays a whole practice game on the real board. The same number gives the same deal. */
export async function playGame(page: Page, kind: GameKind, number: number): Promise<void> {
  const practice = { mode: 'practice', seed: `bench ${number}` } as const;
  const requests = {
    battle: { ...practice, kind: 'battle', rivalId: 'pip', level: 'normal' },
    blackjack: { ...practice, kind: 'blackjack' },
    yahtzee: { ...practice, kind: 'yahtzee', level: 'normal' },
  } as const;
  await playToEnd(page, await sitDown(page, requests[kind]));
}
