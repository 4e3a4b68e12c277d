import type { Page } from '@playwright/test';
import { newCampaign } from '@shared/battle/campaign/campaign';
import { practiceSetup } from '@shared/battle/campaign/setups';
import { LANES } from '@shared/battle/content/card';
import type { TableRule, Terms } from '@shared/battle/effects/table-rules';
import type { BattleMove, BattleView } from '@shared/battle/rules/model';
import { underRules } from '@shared/battle/rules/table';
import type { RequestOf } from '@shared/contract';
import { ask } from './autoplay';
import { settled } from './battle';
import type { Foreseen } from './battle-table';
import { findGame, plainMove, type Policy } from './prepare';

/** Practice under table rules, for a profile that is new. */

export const RULES_PATH = '/play/battle/practice/table-rules';
const PRACTICE = { kind: 'battle', mode: 'practice', rivalId: 'pip', level: 'easy' } as const;

export interface Planned extends Foreseen {
  readonly start: RequestOf<'game.start'>;
  /** What the player sees before each of the moves. */
  readonly views: readonly BattleView[];
}

/** Takes the last move on offer, which is a call or a far corner sooner than the first would be. */
const lastOnOffer: Policy = (view) => {
  const { attacks, calls } = view as BattleView;
  const [call, attack] = [calls?.at(-1), attacks.at(-1)];
  if (call) return { type: 'call', ...call };
  return attack ? { type: 'attack', from: attack.from, to: attack.to } : plainMove(view);
};

/** With `charms`, the battle goes as planned only once they have been put in its saved setup. */
export function planBattle(
  rules: readonly TableRule[],
  wanted: (battle: Omit<Planned, 'start'>) => boolean,
  { charms, policy = lastOnOffer }: { charms?: Terms['charms']; policy?: Policy } = {},
): Planned {
  const setup = { ...underRules(practiceSetup(newCampaign(), 'pip', 'easy'), rules), ...(charms && { charms }) };
  const seen: BattleView[] = [];
  const withViews = (game: Foreseen): Omit<Planned, 'start'> => ({ ...game, views: seen.slice(-game.moves.length) });
  const found = findGame(
    'battle',
    setup,
    (game) => wanted(withViews(game as Foreseen)),
    (view) => {
      seen.push(view as BattleView);
      return policy(view);
    },
  );
  return { ...withViews(found as Foreseen), start: { ...PRACTICE, rules: [...rules], seed: found.seed } };
}

/** The slot must be free. */
export async function sitUnderRules(page: Page, { start }: Planned): Promise<void> {
  await page.evaluate(() => void (location.hash = '/'));
  await page.getByTestId('play').waitFor({ state: 'detached' });
  await ask(page, 'game.start', start);
  await page.evaluate((hash) => void (location.hash = hash), RULES_PATH);
  await settled(page);
}

/** The keys that make this move where the player sees `view`. */
export function keysFor(move: BattleMove, view: BattleView): string {
  const laneKey = (lane: string): string => 'asd'[LANES.findIndex((each) => each === lane)];
  if (move.type === 'attack') return `${LANES.indexOf(move.from) + 1}${laneKey(move.to)}`;
  if (move.type === 'call')
    return `${view.reserves!.me.findIndex(({ card }) => card!.id === move.card) + 4}${laneKey(move.lane)}`;
  if (move.type !== 'place') throw new Error(`No keys are known for ${move.type}`);
  return `${move.lineup.map((id, at) => `${view.hand.findIndex((card) => card.id === id) + 1}${'asd'[at]}`).join('')}c`;
}
