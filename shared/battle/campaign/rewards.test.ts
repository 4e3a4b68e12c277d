import { expect, it } from 'vitest';
import { cardById, FULL_DECK } from '../content/catalog';
import { RIVALS } from '../content/rivals';
import { newCampaign } from './campaign';
import { campaignOf, NOTHING_SAVED, withCampaign } from './collection';
import { campaignProgress } from './progress';
import { cardFor, earn, payDue, reconcile } from './rewards';

const PRIZES = ['first-battle', ...[1, 2, 3, 4, 5, 6, 7].map((chapter) => `chapter/${chapter}`)];
const owning = (...cards) => ({ ...newCampaign(), owned: [...newCampaign().owned, ...cards] });
const stored = (campaign) => withCampaign(NOTHING_SAVED, campaign, { wonAt: 1, wonFrom: null });

it('pays each prize once, with a card of its own', () => {
  const paid = payDue(PRIZES.reduce(earn, newCampaign()));
  expect(paid.owned).toHaveLength(7 + PRIZES.length);
  expect(PRIZES.map((reward) => paid.paid[reward])).toEqual(PRIZES.map((reward) => cardFor(newCampaign(), reward)));
  expect(payDue(PRIZES.reduce(earn, paid))).toBe(paid);
});

it('gives another card of the same tier for a prize that is owned, and nothing to one who has them all', () => {
  const prize = cardFor(newCampaign(), 'chapter/3');
  const other = cardFor(owning(prize), 'chapter/3');
  expect([other === prize, cardById(other).tier]).toEqual([false, cardById(prize).tier]);
  const complete = { ...newCampaign(), owned: FULL_DECK.map(({ id }) => id) };
  expect(payDue(earn(complete, 'chapter/3')).paid).toEqual({ 'chapter/3': null });
});

it('frees a captive that comes as a prize', () => {
  const prize = cardFor(newCampaign(), 'chapter/1');
  const robbed = { ...newCampaign(), rivals: { pip: { wins: 0, ties: 0, captives: [prize] } } };
  expect(payDue(earn(robbed, 'chapter/1'))).toMatchObject({
    rivals: { pip: { captives: [] } },
    paid: { 'chapter/1': prize },
  });
});

it('gives the gifts of rivals that were beaten before there were gifts, as cards won from them', () => {
  const [first, second, third] = RIVALS;
  const standing = (wins) => ({ wins, ties: 0, captives: [] });
  const rivals = { [first.id]: standing(5), [second.id]: standing(2), [third.id]: standing(1) };
  const saved = campaignProgress.reconcile(stored({ ...newCampaign(), rivals }), 2);
  expect(saved.cards.filter(({ wonAt }) => wonAt === 2)).toEqual(
    expect.arrayContaining(
      [first, second].map(({ id, signature }) => expect.objectContaining({ id: signature, wonFrom: id })),
    ),
  );
  expect(saved.cards).toHaveLength(9);
});

it('brings back a paid card that a repair has lost', () => {
  const paid = payDue(earn(newCampaign(), 'chapter/2'));
  expect(reconcile({ ...paid, owned: newCampaign().owned }).owned).toEqual(paid.owned);
});

it('keeps what only a newer release knows, and pays none of it', () => {
  const progress = {
    ...NOTHING_SAVED.progress,
    ties: { stranger: 1 },
    earned: ['chapter/70'],
    paid: { 'chapter/80': 'new-card' },
  };
  const saved = campaignProgress.reconcile({ ...stored(newCampaign()), progress }, 2);
  expect(saved.progress).toEqual(progress);
  expect(campaignOf(saved).owned).toHaveLength(7);
});
