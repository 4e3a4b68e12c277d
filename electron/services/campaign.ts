import { bestDeck } from '@shared/battle/best-deck';
import { withDeck, type Campaign } from '@shared/battle/campaign/campaign';
import {
  campaignOf,
  withCampaign,
  type CardHistory,
  type Collection,
  type SavedCampaign,
} from '@shared/battle/campaign/collection';
import {
  gauntletIsOpen,
  highestOpenRank,
  lackedAmong,
  NO_RUNS,
  prizeId,
  type Lobby,
} from '@shared/battle/campaign/gauntlet-progress';
import { rulesAgainst } from '@shared/battle/campaign/houses';
import { earn, payDue } from '@shared/battle/campaign/rewards';
import { isCardId } from '@shared/battle/content/catalog';
import { isRivalId } from '@shared/battle/content/rivals';
import { CHARM_IDS } from '@shared/battle/effects/charms';
import { rankId, RANKS } from '@shared/battle/gauntlet/limits';
import { fieldsOf, lessonById, withSolved } from '@shared/battle/lessons/lessons';
import { isAnswer, verdictOn } from '@shared/battle/lessons/solver';
import { isLegal } from '@shared/battle/rules/field';
import { RefusalError, unwrap } from '@shared/core/result';
import { talliesOfAllVariants } from '@shared/progress/totals';
import { hasRegularGame } from '../storage/games';
import { changeProgress, currentProfileId, ownProgress, type CallsOf, type Context, type Handlers } from './context';

/** Card Battle between games: the collection, the lessons and the Gauntlet's lobby. */
export function campaignHandlers(context: Context): Handlers<CallsOf<'collection' | 'lesson' | 'gauntlet'>> {
  const isFrozen = (): boolean => hasRegularGame(context.folder.db, currentProfileId(context), 'battle');

  /** What was earned is paid at once, unless a battle for stakes has frozen the collection. */
  function rewarded(saved: SavedCampaign, earned: Campaign): SavedCampaign {
    return withCampaign(saved, isFrozen() ? earned : payDue(earned), { wonAt: context.now(), wonFrom: null });
  }

  function collectionOf(saved: SavedCampaign): Collection {
    const campaign = campaignOf(saved);
    const tallies = talliesOfAllVariants(ownProgress(context, 'totals'), 'battle');
    const cards = saved.cards
      .filter((card) => campaign.owned.includes(card.id))
      .map(({ id, wonAt, wonFrom }): [string, CardHistory] => {
        const count = (name: string): number => tallies[`card.${id}.${name}`] ?? 0;
        return [
          id,
          { wonAt, wonFrom, battles: count('battles'), clashesWon: count('won'), clashesLost: count('lost') },
        ];
      });
    return { campaign, cards: Object.fromEntries(cards), frozen: isFrozen() };
  }

  function lobbyOf(saved: SavedCampaign): Lobby {
    const campaign = campaignOf(saved);
    const { gauntlet = NO_RUNS } = saved.progress;
    const best = RANKS.flatMap((rank) => {
      const run = gauntlet.best[rankId(rank)];
      if (!run) return [];
      const charms = run.charms.flatMap((held) => CHARM_IDS.filter((id) => id === held));
      return [{ ...run, rank, charms, deck: run.deck.filter(({ id }) => isCardId(id)) }];
    });
    const prizes = gauntlet.prizes
      .map((prize) => ({ ...prize, lacked: lackedAmong(campaign, prize.cards) }))
      .filter(({ lacked }) => lacked.length > 0);
    const open = gauntletIsOpen(campaign, gauntlet);
    return { open, rank: highestOpenRank(gauntlet), best, feats: gauntlet.feats, prizes, frozen: isFrozen() };
  }

  return {
    'collection.get': () => collectionOf(ownProgress(context, 'battle')),

    'collection.setDeck'({ deck }) {
      if (isFrozen()) throw new RefusalError('deck-frozen');
      const after = changeProgress(context, 'battle', (saved) =>
        withCampaign(saved, unwrap(withDeck(campaignOf(saved), deck)), { wonAt: context.now(), wonFrom: null }),
      );
      return collectionOf(after);
    },

    'collection.suggestDeck'({ rivalId, houseRules }) {
      if (!isRivalId(rivalId)) throw new RefusalError('not-found');
      const campaign = campaignOf(ownProgress(context, 'battle'));
      const rules = rulesAgainst(rivalId, houseRules);
      if (!rules.includes('talents')) return bestDeck(campaign, rivalId, rules);
      // Talents take thousands of battles to judge. Between games the opponent is idle, while the coach may be reviewing.
      return context.threads.opponent.run('bestDeck', { campaign, rivalId, rules });
    },

    'lesson.answer'({ lessonId, move }) {
      const lesson = lessonById(lessonId);
      if (!lesson) throw new RefusalError('not-found');
      if (!isLegal(fieldsOf(lesson)[0], 'me', move)) throw new RefusalError('illegal-move');
      const after = changeProgress(context, 'battle', (saved) =>
        isAnswer(lesson, move) ? rewarded(saved, withSolved(campaignOf(saved), lesson)) : saved,
      );
      return { ...verdictOn(lesson, move), campaign: campaignOf(after) };
    },

    'gauntlet.get': () => lobbyOf(ownProgress(context, 'battle')),

    // Not a move of the run: what the player lacks is the collection's affair, and may change until they choose.
    'gauntlet.claim'({ clearing, cards }) {
      const after = changeProgress(context, 'battle', (saved) => {
        const { gauntlet = NO_RUNS } = saved.progress;
        const prize = gauntlet.prizes.find((each) => each.clearing === clearing);
        if (!prize) throw new RefusalError('prize-gone');
        const campaign = campaignOf(saved);
        const lacked = lackedAmong(campaign, prize.cards);
        const stranger = cards.find((id, at) => !lacked.includes(id) || cards.indexOf(id) < at);
        if (stranger !== undefined) throw new RefusalError('not-a-prize', { card: stranger });
        const earned = cards.reduce((before, id) => earn(before, prizeId(clearing, id)), campaign);
        const paid = rewarded(saved, earned);
        const prizes = gauntlet.prizes.filter((each) => each !== prize);
        return { ...paid, progress: { ...paid.progress, gauntlet: { ...gauntlet, prizes } } };
      });
      return lobbyOf(after);
    },
  };
}
