import type { Page } from '@playwright/test';
import type { BattleEvent, BattleMove, BattleView } from '@shared/battle/rules/model';
import type { Settings } from '@shared/contract/settings';
import { settled } from './battle';
import type { Trilane } from './fixture';
import type { LaunchOptions } from './launch';
import { dealBattle, prepare } from './prepare';

/** How a battle goes if the player makes these moves. */
export interface Foreseen {
  readonly moves: readonly BattleMove[];
  readonly events: readonly BattleEvent[];
  readonly view: BattleView;
}

export async function resumeBattle(trilane: Trilane): Promise<Page> {
  await trilane.goto('/play/battle/regular');
  await settled(trilane.page);
  return trilane.page;
}

/** Deals a battle for stakes against the first rival that goes as wanted, and opens the app on it. */
export async function sitAtBattle(
  trilane: Trilane,
  wanted: (battle: Foreseen) => boolean,
  { settings, ...launch }: LaunchOptions & { settings?: Partial<Settings> } = {},
): Promise<Foreseen & { page: Page }> {
  const dealt = await prepare(
    trilane.dataDir,
    (session) => dealBattle(session, 'pip', (game) => wanted(game as Foreseen)),
    settings,
  );
  await trilane.launch(launch);
  return { ...(dealt as Foreseen), page: await resumeBattle(trilane) };
}
