import equal from 'fast-deep-equal';
import type { Keeping } from '../../core/definition';
import { duplicate, type Fault } from '../../core/faults';
import { quoted } from '../../core/schemas';
import type { CardId } from '../content/card';
import { FIRST_BATTLE } from '../effects/table-rules';
import type { BattleGame } from '../rules/rules';
import { wasCard, wasRival } from '../rules/schemas';
import type { BattleTable } from '../rules/table';
import { afterEvent, newCampaign } from './campaign';
import { campaignOf, damageIn, NO_HOLDINGS, withCampaign, type Holdings } from './holdings';
import { holdingsSchema } from './holdings-schema';
import { earn, reconcile, rewardsThatPay } from './rewards';
import { isFirstBattle } from './setups';

const sameCards = (a: readonly CardId[], b: readonly CardId[]): boolean => equal(a.toSorted(), b.toSorted());
const within = (part: readonly CardId[], whole: readonly CardId[]): boolean => part.every((id) => whole.includes(id));

/**
 * A battle for stakes must have been set up from this very collection, or its exchange could break it or pay twice.
 * The rival's own cards are the setup's affair: they may have changed since.
 */
function fits(holdings: Holdings, { setup, exchange: { freed }, outcome }: BattleTable): boolean {
  const { stakes, rivalId, deck, theirDeck } = setup;
  if (!stakes) return true;
  const owned = holdings.cards.filter(({ captive }) => !captive).map(({ id }) => id);
  const { captives = [], wins = 0 } = holdings.rivals.find(({ id }) => id === rivalId) ?? {};
  return (
    (!stakes.ladder || wins === stakes.ladder.wins + Number(outcome === 'win')) &&
    sameCards(owned, [...stakes.owned, ...freed]) &&
    sameCards([...captives, ...freed], stakes.captives) &&
    within(stakes.rivalCards, theirDeck) &&
    within(theirDeck, [...stakes.rivalCards, ...stakes.captives]) &&
    within(deck, stakes.owned)
  );
}

function reconciled(holdings: Holdings, now: number): Holdings {
  const fitted = withCampaign(holdings, reconcile(campaignOf(holdings)), { wonAt: now, wonFrom: null });
  return equal(fitted, holdings) ? holdings : fitted;
}

function mend(holdings: Holdings, now: number, tell: (fault: Fault) => void): Holdings {
  /** Keeps the first of each id that is known. */
  function sieve(isKnown: (id: string) => boolean): (id: string, place: string) => boolean {
    const seen = new Set<string>();
    return (id, place) => {
      if (!isKnown(id)) tell({ place, cause: `unknown card ${quoted(id)}`, problem: 'unknown', value: id });
      else if (seen.has(id)) tell(duplicate(place, id));
      else return Boolean(seen.add(id));
      return false;
    };
  }
  // Any rival: merely opening a newer release gives a profile a row for each that it added.
  const [isNewCard, isNewCaptive, isNewRival] = [sieve(wasCard), sieve(wasCard), sieve(() => true)];
  const cards = holdings.cards
    .filter(({ id }, at) => isNewCard(id, `cards[${at}]`))
    .map((card) => (card.wonFrom === null || wasRival(card.wonFrom) ? card : { ...card, wonFrom: null }));
  const rivals = holdings.rivals
    .filter(({ id }, at) => isNewRival(id, `rivals[${at}]`))
    .map((rival, at) => ({ ...rival, captives: rival.captives.filter((id) => isNewCaptive(id, `rivals[${at}]`)) }));
  const sifted = { ...holdings, cards, rivals };
  const fault = damageIn(sifted);
  if (fault) tell(fault);
  return fault ? reconciled(sifted, now) : sifted;
}

/** A card never leaves for good, so each that either of them has is the player's. */
function merge(found: Holdings, workedOut: Holdings, now: number): Holdings {
  const gained = found.cards.map(({ id }) => id).filter((id) => workedOut.cards.every((card) => card.id !== id));
  const { gauntlet } = workedOut.progress;
  // No game gave those cards, so a prize that offers one has been claimed since the backup.
  const prizes = gauntlet?.prizes.filter(({ cards }) => !cards.some((id) => gained.includes(id))) ?? [];
  // Nor may a lesson that is solved again pay again.
  const awarded = found.cards.filter(({ wonFrom }) => wonFrom === null).map(({ id }) => id);
  const paid = { ...rewardsThatPay(awarded), ...workedOut.progress.paid };
  const earlier = { ...workedOut.progress, paid, ...(gauntlet && { gauntlet: { ...gauntlet, prizes } }) };
  const progress = equal(found.progress, NO_HOLDINGS.progress) ? earlier : found.progress;

  // A prize can free a captive, of which the games know nothing. What was found is the later word on it.
  const isHome = (id: CardId): boolean => found.cards.some((card) => card.id === id && !card.captive);
  const unread = workedOut.rivals.filter(({ id }) => found.rivals.every((rival) => rival.id !== id));
  const rivals = [
    ...found.rivals,
    ...unread.map((rival) => ({ ...rival, captives: rival.captives.filter((id) => !isHome(id)) })),
  ];
  const held = rivals.flatMap(({ captives }) => captives);
  // Reconciling would bring these back too, but only after a battle in progress had been set aside for lack of them.
  const rewards = Object.values(progress.paid).flatMap((id) =>
    id ? { id, benched: false, wonAt: now, wonFrom: null } : [],
  );
  const cards = [...found.cards, ...workedOut.cards, ...rewards].map((card) => ({
    ...card,
    captive: held.includes(card.id),
  }));
  return mend({ cards, rivals, progress }, now, () => undefined);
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

  reconcile: reconciled,
  damage: damageIn,
  mend,
  merge,
  fits,
};
