import { deriveSeed, Random, seedFromText, type Seed } from '../../core/random';
import { TIERS, type PoolCard } from '../content/card';
import { FIRST_RELEASE, type Pool } from '../content/first-release';
import type { BattleSetup } from '../rules/model';
import { setupOf } from '../rules/table';

/**
 * Each pool serves from its date until the next. To bring new cards or rivals into the challenge, add a frozen pool
 * with a date that lies after its release: a day that has passed, or that players already see, must not change.
 */
const POOLS: readonly { readonly from: string; readonly pool: Pool }[] = [{ from: '', pool: FIRST_RELEASE }];

/** Other cards of the same tiers, so that neither side starts ahead. */
function evenMatchFor(deck: readonly PoolCard[], { cards }: Pool, random: Random): PoolCard[] {
  return TIERS.flatMap((tier) => {
    const count = deck.filter((card) => card.tier === tier).length;
    return random.shuffled(cards.filter((card) => card.tier === tier && !deck.includes(card))).slice(0, count);
  });
}

/** The same for every player on that date, which is written as 2026-12-31. */
export function dailyChallenge(date: string, pools = POOLS): { readonly setup: BattleSetup; readonly seed: Seed } {
  const { pool } = pools.findLast(({ from }) => from <= date) ?? pools[0];
  const day = seedFromText(`daily challenge ${date}`);
  const random = new Random(deriveSeed(day, 'decks'));
  const { id, level, deck } = random.pick(pool.rivals);
  return {
    setup: setupOf(id, level === 'easy' ? 'normal' : level, { me: evenMatchFor(deck, pool, random), them: deck }),
    seed: deriveSeed(day, 'deal'),
  };
}
