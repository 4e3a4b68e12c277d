import equal from 'fast-deep-equal';
import type { Definition } from '../core/definition';
import { ok, refuse } from '../core/result';
import { ACHIEVEMENTS } from './campaign/achievements';
import { afterEvent, isOpen } from './campaign/campaign';
import { campaignOf, withCampaign, type SavedCampaign } from './campaign/collection';
import { offersHouse } from './campaign/houses';
import { earn } from './campaign/rewards';
import { duoSetup, firstBattleSetup, practiceSetup, stakesSetup } from './campaign/setups';
import type { CardId } from './content/card';
import { isRivalId } from './content/rivals';
import { FIRST_BATTLE } from './effects/table-rules';
import { firstBattleRules } from './lessons/first-battle';
import { BATTLE_RULES, type BattleGame } from './rules/rules';
import { battleSchemas } from './rules/schemas';
import { underRules, type BattleTable } from './rules/table';

const sameCards = (a: readonly CardId[], b: readonly CardId[]): boolean => equal(a.toSorted(), b.toSorted());
const within = (part: readonly CardId[], whole: readonly CardId[]): boolean => part.every((id) => whole.includes(id));

/**
 * A battle for stakes must have been set up from this very collection, or its exchange could break it or pay twice.
 * The rival's own cards are the setup's affair: they may have changed since.
 */
function fits(saved: SavedCampaign, { setup, exchange: { freed }, outcome }: BattleTable): boolean {
  const { stakes, rivalId, deck, theirDeck } = setup;
  if (!stakes) return true;
  const owned = saved.cards.filter(({ captive }) => !captive).map(({ id }) => id);
  const { captives = [], wins = 0 } = saved.rivals.find(({ id }) => id === rivalId) ?? {};
  return (
    (!stakes.ladder || wins === stakes.ladder.wins + Number(outcome === 'win')) &&
    sameCards(owned, [...stakes.owned, ...freed]) &&
    sameCards([...captives, ...freed], stakes.captives) &&
    within(stakes.rivalCards, theirDeck) &&
    within(theirDeck, [...stakes.rivalCards, ...stakes.captives]) &&
    within(deck, stakes.owned)
  );
}

export const battle: Definition<BattleGame, SavedCampaign> = {
  rules: [BATTLE_RULES[1], BATTLE_RULES[2]],
  schemas: battleSchemas,
  progress: 'battle',

  setUp(request, saved) {
    if (request.mode === 'duo') return duoSetup(request.decks, request.rules ?? []);
    if (!('rivalId' in request) || !isRivalId(request.rivalId)) return refuse('not-found');
    const campaign = campaignOf(saved);
    const { rivalId } = request;
    if (!isOpen(campaign, rivalId)) return refuse('rival-locked');
    if (request.mode === 'practice') {
      return ok(underRules(practiceSetup(campaign, rivalId, request.level), request.rules ?? []));
    }
    if (request.houseRules && !offersHouse(campaign, rivalId)) return refuse('rival-unbeaten');
    return ok(stakesSetup(campaign, rivalId, request.houseRules));
  },

  afterMove(saved, { mode, setup, events, now }) {
    if (mode !== 'regular') return saved;
    const before = campaignOf(saved);
    const after = events.reduce((campaign, event) => afterEvent(campaign, setup, event), before);
    return after === before ? saved : withCampaign(saved, after, { wonAt: now, wonFrom: setup.rivalId });
  },

  fits,
  achievements: ACHIEVEMENTS,
};

export const firstBattle: Definition<BattleGame, SavedCampaign> = {
  ...battle,
  // It came with the second version.
  rules: [BATTLE_RULES[1], firstBattleRules],
  setUp: () => ok(firstBattleSetup()),

  // A battle for stakes may have frozen the collection, so paying the reward is left to `reconcile`.
  afterMove(saved, { events, now }) {
    if (!events.some(({ type }) => type === 'ended')) return saved;
    return withCampaign(saved, earn(campaignOf(saved), FIRST_BATTLE), { wonAt: now, wonFrom: null });
  },
};
