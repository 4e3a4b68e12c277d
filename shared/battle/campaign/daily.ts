import { daysBetween } from '../../core/dates';
import { deriveSeed, Random, seedFromText, type Seed } from '../../core/random';
import { TIERS, type PoolCard } from '../content/card';
import { FIRST_RELEASE } from '../content/first-release';
import { KIT_IDS, type KitId } from '../gauntlet/limits';
import type { BattleSetup } from '../rules/model';
import { setupOf } from '../rules/table';

// A challenge is the same for every player on its date, which is written as 2026-12-31.

const FIRST_RUN = '2027-01-04';

/** The kits come in turn. Null on a day whose challenge is a battle. */
export function dailyKit(date: string): KitId | null {
  return date < FIRST_RUN ? null : KIT_IDS[daysBetween(FIRST_RUN, date) % KIT_IDS.length];
}

/** Other cards of the same tiers, so that neither side starts ahead. */
function evenMatchFor(deck: readonly PoolCard[], random: Random): PoolCard[] {
  const { cards } = FIRST_RELEASE;
  return TIERS.flatMap((tier) => {
    const count = deck.filter((card) => card.tier === tier).length;
    return random.shuffled(cards.filter((card) => card.tier === tier && !deck.includes(card))).slice(0, count);
  });
}

/** The challenge of a day before the first run's. */
export function dailyBattle(date: string): { readonly setup: BattleSetup; readonly seed: Seed } {
  const day = seedFromText(`daily challenge ${date}`);
  const random = new Random(deriveSeed(day, 'decks'));
  const { id, level, deck } = random.pick(FIRST_RELEASE.rivals);
  return {
    setup: setupOf(id, level === 'easy' ? 'normal' : level, { me: evenMatchFor(deck, random), them: deck }),
    seed: deriveSeed(day, 'deal'),
  };
}

/** What a day's challenge is known by. */
export function challengeOn(date: string): { readonly kit: KitId } | { readonly rivalId: string } {
  const kit = dailyKit(date);
  return kit ? { kit } : { rivalId: dailyBattle(date).setup.rivalId };
}
