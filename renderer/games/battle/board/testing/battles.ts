import { afterEvent, newCampaign, type Campaign } from '@shared/battle/campaign/campaign';
import { practiceSetup, stakesSetup } from '@shared/battle/campaign/setups';
import type { BattleSetup } from '@shared/battle/rules/model';
import { battleRules, type BattleGame } from '@shared/battle/rules/rules';
import { playAtRandom } from '@shared/battle/testing/random-play';
import { framesOf, type Frame } from '@shared/core/game';

export interface SampleBattle {
  readonly frames: Frame<BattleGame>[];
  /** The same frames with the rival's cards in sight. */
  readonly revealed: Frame<BattleGame>[];
  readonly after: Campaign;
}

export function sampleBattle(campaign: Campaign, setup: BattleSetup, seedText: string): SampleBattle {
  const events = playAtRandom(setup, seedText, 0.05).log.flatMap((entry) => entry.events);
  const [frames, revealed] = [false, true].map((reveal) =>
    framesOf(battleRules, battleRules.lay(setup), events, 'me', reveal),
  );
  return { frames, revealed, after: events.reduce((before, event) => afterEvent(before, setup, event), campaign) };
}

/** One campaign's battles, long enough to meet every kind of exchange. */
export function sampleBattles(count: number): SampleBattle[] {
  let campaign = newCampaign();
  return Array.from({ length: count }, (_, index) => {
    const setup = index % 20 ? stakesSetup(campaign, 'pip') : practiceSetup(campaign, 'isaude', 'easy');
    const played = sampleBattle(campaign, setup, `sample ${index}`);
    campaign = played.after;
    return played;
  });
}
