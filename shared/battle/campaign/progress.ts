import equal from 'fast-deep-equal';
import { z } from 'zod';
import type { ProgressPart } from '../../core/definition';
import { duplicate, type Fault } from '../../core/result';
import { count, quoted, time } from '../../core/schemas';
import type { CardId } from '../content/card';
import { wasOpenInFirstRelease } from '../content/first-release';
import type { RivalId } from '../content/rivals';
import { gauntletProgressSchema } from '../gauntlet/record-schemas';
import { wasCard, wasRival } from '../rules/schemas';
import { newCampaign } from './campaign';
import { campaignOf, damageIn, NOTHING_SAVED, withCampaign, type SavedCampaign } from './collection';
import { reconcile, rewardsThatPay } from './rewards';

const word = z.string().max(80);

/** Any id, as a newer release may have more lessons, rewards and cards. */
const progressSchema = z
  .object({
    ties: z.record(word, count).default({}),
    housed: z.array(word).default([]),
    lossRun: count.default(0),
    lessons: z.array(word).default([]),
    earned: z.array(word).default([]),
    paid: z.record(word, word.nullable()).default({}),
    gauntlet: gauntletProgressSchema.optional(),
  })
  .prefault({});

const heldCard = z.object({
  id: word,
  benched: z.boolean().default(false),
  captive: z.boolean().default(false),
  wonAt: time.default(0),
  wonFrom: word.nullable().default(null),
});

const rivalRecord = z.object({
  id: word,
  wins: count.default(0),
  captives: z.array(word).default([]),
  opened: z.boolean().optional(),
});

const savedCampaignSchema = z
  .object({ cards: z.array(heldCard).default([]), rivals: z.array(rivalRecord).default([]), progress: progressSchema })
  .transform(({ cards, rivals, progress }) => {
    const wins = new Map(rivals.map((rival) => [rival.id, rival.wins]));
    const wasOpen = (id: RivalId): boolean => wasOpenInFirstRelease(id, (below) => wins.get(below) ?? 0);
    return {
      cards,
      rivals: rivals.map((rival) => ({ ...rival, opened: rival.opened ?? wasOpen(rival.id) })),
      progress,
    };
  });

function reconciled(saved: SavedCampaign, now: number): SavedCampaign {
  const fitted = withCampaign(saved, reconcile(campaignOf(saved)), { wonAt: now, wonFrom: null });
  return equal(fitted, saved) ? saved : fitted;
}

function mend(saved: SavedCampaign, now: number, tell: (fault: Fault) => void): SavedCampaign {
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
  const cards = saved.cards
    .filter(({ id }, at) => isNewCard(id, `cards[${at}]`))
    .map((card) => (card.wonFrom === null || wasRival(card.wonFrom) ? card : { ...card, wonFrom: null }));
  const rivals = saved.rivals
    .filter(({ id }, at) => isNewRival(id, `rivals[${at}]`))
    .map((rival, at) => ({ ...rival, captives: rival.captives.filter((id) => isNewCaptive(id, `rivals[${at}]`)) }));
  const sifted = { ...saved, cards, rivals };
  const fault = damageIn(sifted);
  if (fault) tell(fault);
  return fault ? reconciled(sifted, now) : sifted;
}

/** A card never leaves for good, so each that either of them has is the player's. */
function merge(found: SavedCampaign, workedOut: SavedCampaign, now: number): SavedCampaign {
  const gained = found.cards.map(({ id }) => id).filter((id) => workedOut.cards.every((card) => card.id !== id));
  const { gauntlet } = workedOut.progress;
  // No game gave those cards, so a prize that offers one has been claimed since the backup.
  const prizes = gauntlet?.prizes.filter(({ cards }) => !cards.some((id) => gained.includes(id))) ?? [];
  // Nor may a lesson that is solved again pay again.
  const awarded = found.cards.filter(({ wonFrom }) => wonFrom === null).map(({ id }) => id);
  const paid = { ...rewardsThatPay(awarded), ...workedOut.progress.paid };
  const earlier = { ...workedOut.progress, paid, ...(gauntlet && { gauntlet: { ...gauntlet, prizes } }) };
  const progress = equal(found.progress, NOTHING_SAVED.progress) ? earlier : found.progress;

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

export const campaignProgress: ProgressPart<SavedCampaign> = {
  schema: savedCampaignSchema,
  fresh: (now) => withCampaign(NOTHING_SAVED, newCampaign(), { wonAt: now, wonFrom: null }),
  reconcile: reconciled,
  damage: damageIn,
  mend,
  merge,
};
