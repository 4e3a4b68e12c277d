import { z } from 'zod';
import type { Account, Calls } from '../../core/definition';
import { ok, refuse, type Result } from '../../core/result';
import { isCardId } from '../content/catalog';
import { CHARM_IDS } from '../effects/charms';
import { PRIZE_CARDS, rankId, RANKS } from '../gauntlet/limits';
import type { GauntletGame } from '../gauntlet/rules';
import { gauntletIsOpen, highestOpenRank, lackedAmong, NO_RUNS, prizeId } from './gauntlet-progress';
import { campaignOf, withCampaign } from './holdings';
import type { GauntletCalls, Lobby } from './lobby';
import { earn, payDue } from './rewards';

function lobbyOf(_request: unknown, { holdings, frozen }: Account<GauntletGame>): Result<Lobby> {
  const campaign = campaignOf(holdings);
  const { gauntlet = NO_RUNS } = holdings.progress;
  const best = RANKS.flatMap((rank) => {
    const run = gauntlet.best[rankId(rank)];
    if (!run) return [];
    const charms = run.charms.flatMap((held) => CHARM_IDS.filter((id) => id === held));
    return [{ ...run, rank, charms, deck: run.deck.filter(({ id }) => isCardId(id)) }];
  });
  const prizes = gauntlet.prizes
    .map((prize) => ({ ...prize, lacked: lackedAmong(campaign, prize.cards) }))
    .filter(({ lacked }) => lacked.length > 0);
  return ok({ open: gauntletIsOpen(campaign, gauntlet), rank: highestOpenRank(gauntlet), best, prizes, frozen });
}

export const gauntletCalls: Pick<Calls<GauntletGame>, keyof GauntletCalls> = {
  'gauntlet.get': { request: z.strictObject({}), reply: lobbyOf },

  // Not a move of the run: what the player lacks is the collection's affair, and may change until they choose.
  'gauntlet.claim': {
    request: z.strictObject({
      clearing: z.int().positive(),
      cards: z.array(z.string().max(80)).max(PRIZE_CARDS).readonly(),
    }),
    change({ clearing, cards }, { holdings, frozen }, now) {
      const { gauntlet = NO_RUNS } = holdings.progress;
      const prize = gauntlet.prizes.find((each) => each.clearing === clearing);
      if (!prize) return refuse('prize-gone');
      const campaign = campaignOf(holdings);
      const lacked = lackedAmong(campaign, prize.cards);
      const stranger = cards.find((id, at) => !lacked.includes(id) || cards.indexOf(id) < at);
      if (stranger !== undefined) return refuse('not-a-prize', { card: stranger });
      const earned = cards.reduce((before, id) => earn(before, prizeId(clearing, id)), campaign);
      const paid = withCampaign(holdings, frozen ? earned : payDue(earned), { wonAt: now, wonFrom: null });
      const prizes = gauntlet.prizes.filter((each) => each !== prize);
      return ok({ ...paid, progress: { ...paid.progress, gauntlet: { ...gauntlet, prizes } } });
    },
    reply: lobbyOf,
  },
};
