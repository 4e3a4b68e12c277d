import equal from 'fast-deep-equal';
import type { Keeping } from '../core/definition';
import type { Fault } from '../core/faults';
import { afterEvent, newCampaign } from './campaign';
import type { CardId } from './card';
import { FIRST_BATTLE, isFirstBattle } from './first-battle/setup';
import { campaignOf, damageIn, NO_HOLDINGS, withCampaign, type Holdings } from './holdings';
import type { BattleEvent, BattleSetup } from './model';
import { reconcile } from './reconcile';
import { earn } from './rewards';
import type { BattleGame } from './rules';
import { holdingsSchema } from './schemas';

const sameCards = (a: readonly CardId[], b: readonly CardId[]): boolean => equal(a.toSorted(), b.toSorted());
const within = (part: readonly CardId[], whole: readonly CardId[]): boolean => part.every((id) => whole.includes(id));

/**
 * A battle for stakes must have been set up from this very collection, or its exchange could break it.
 * The rival's own cards are the setup's affair: they may have changed since.
 */
function misfit(holdings: Holdings, setup: BattleSetup, events: readonly BattleEvent[]): Fault | null {
  const { stakes, rivalId, deck, theirDeck } = setup;
  if (!stakes) return null;
  const owned = holdings.cards.filter(({ captive }) => !captive).map(({ id }) => id);
  const captives = holdings.rivals.find(({ id }) => id === rivalId)?.captives ?? [];
  const freed = events.flatMap((event) => (event.type === 'freed' ? event.cards : []));
  const fits =
    sameCards(owned, [...stakes.owned, ...freed]) &&
    sameCards([...captives, ...freed], stakes.captives) &&
    within(stakes.rivalCards, theirDeck) &&
    within(theirDeck, [...stakes.rivalCards, ...stakes.captives]) &&
    within(deck, stakes.owned);
  const cause = 'the battle in progress does not fit the collection';
  return fits ? null : { place: 'setup.stakes', cause, problem: 'stakes' };
}

export const keeping: Keeping<BattleGame> = {
  schema: holdingsSchema,
  fresh: (now) => withCampaign(NO_HOLDINGS, newCampaign(), { wonAt: now, wonFrom: null }),

  afterMove(holdings, setup, events, now) {
    const before = campaignOf(holdings);
    const after = events.reduce((campaign, event) => afterEvent(campaign, setup, event), before);
    return after === before ? holdings : withCampaign(holdings, after, { wonAt: now, wonFrom: setup.rivalId });
  },

  afterPractice(holdings, setup, events, now) {
    if (!isFirstBattle(setup) || !events.some(({ type }) => type === 'ended')) return holdings;
    return withCampaign(holdings, earn(campaignOf(holdings), FIRST_BATTLE), { wonAt: now, wonFrom: null });
  },

  reconcile(holdings, now) {
    const fitted = withCampaign(holdings, reconcile(campaignOf(holdings)), { wonAt: now, wonFrom: null });
    return equal(fitted, holdings) ? holdings : fitted;
  },

  damage: damageIn,
  misfit,
};
