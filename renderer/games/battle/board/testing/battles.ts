import { afterEvent, newCampaign, type Campaign } from '@shared/battle/campaign/campaign';
import { practiceSetup, stakesSetup } from '@shared/battle/campaign/setups';
import { FULL_DECK } from '@shared/battle/content/catalog';
import { CHARM_IDS, MAX_CHARMS, type CharmId } from '@shared/battle/effects/charms';
import { TALENT_IDS } from '@shared/battle/effects/talents';
import { dressed, grown, taught } from '@shared/battle/gauntlet/deck';
import type { BattleSetup } from '@shared/battle/rules/model';
import { battleRules, type BattleGame } from '@shared/battle/rules/rules';
import { setupOf, underRules } from '@shared/battle/rules/table';
import { playAtRandom } from '@shared/battle/testing/random-play';
import { framesOf, type Frame } from '@shared/core/game';
import { Random, seedFromText } from '@shared/core/random';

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

/** Tables as a run has them, in which each side holds every charm in turn. The two decks share no card. */
export function runSetups(): BattleSetup[] {
  return [...CHARM_IDS, ...CHARM_IDS].map((charm, index) => {
    const random = new Random(seedFromText(`run battle ${index}`));
    const pool = random
      .shuffled(FULL_DECK)
      .map((card) => taught(grown(card, random.below(6), random.below(6) - 1), [random.pick(TALENT_IDS)]));
    // No run lets one side hold both of the charms that add a reserve.
    const held = (first: CharmId): CharmId[] => [
      first,
      ...random
        .shuffled(CHARM_IDS.filter((id) => ![first, 'press-gang', 'muster-roll'].includes(id)))
        .slice(0, MAX_CHARMS - 1),
    ];
    const [one, other] = [held(charm), held(random.pick(CHARM_IDS))];
    const charms = index < CHARM_IDS.length ? { me: one, them: other } : { me: other, them: one };
    const cards = {
      me: dressed({ deck: pool.slice(0, 7), charms: charms.me, coins: 40 }),
      them: dressed({ deck: pool.slice(7, 14), charms: charms.them, coins: 0 }),
    };
    const setup = underRules(setupOf('pip', 'easy', cards), ['herald', 'talents', 'showdown']);
    return { ...setup, cards, charms };
  });
}

export function runBattles(): SampleBattle[] {
  return runSetups().map((setup, index) => sampleBattle(newCampaign(), setup, `run battle ${index}`));
}
