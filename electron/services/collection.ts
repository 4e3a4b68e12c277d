import { withDeck } from '@shared/battle/campaign';
import { isRivalId } from '@shared/battle/rivals';
import { suggestDeck } from '@shared/battle/suggest';
import type { CardHistory, Collection } from '@shared/contract/player';
import { RefusalError, unwrap } from '@shared/core/result';
import { readCampaign, readOwnedCards, saveCampaign } from '../storage/campaigns';
import type { Connection } from '../storage/connection';
import { gameInSlot } from '../storage/games';
import { readTallies } from '../storage/totals';
import { currentProfileId, type CallsOf, type Context, type Handlers } from './context';

function readCollection(db: Connection, profileId: number): Collection {
  const tallies = readTallies(db, profileId).battle;
  const cards = readOwnedCards(db, profileId)
    .filter(({ captive }) => !captive)
    .map(({ id, wonAt, wonFrom }): [string, CardHistory] => {
      const [battles, clashesWon, clashesLost] = ['battles', 'won', 'lost'].map(
        (name) => tallies[`card.${id}.${name}`] ?? 0,
      );
      return [id, { wonAt, wonFrom, battles, clashesWon, clashesLost }];
    });
  return {
    campaign: readCampaign(db, profileId),
    cards: Object.fromEntries(cards),
    frozen: gameInSlot(db, profileId, 'battle', 'regular') !== null,
  };
}

export function collectionHandlers(context: Context): Handlers<CallsOf<'collection'>> {
  const { folder } = context;
  return {
    'collection.get': () => readCollection(folder.db, currentProfileId(context)),

    'collection.setDeck': ({ deck }) =>
      folder.write((db) => {
        const profileId = currentProfileId(context);
        const { campaign, frozen } = readCollection(db, profileId);
        if (frozen) throw new RefusalError('deck-frozen');
        saveCampaign(db, profileId, unwrap(withDeck(campaign, deck)), { wonAt: context.now(), wonFrom: null });
        return readCollection(db, profileId);
      }),

    'collection.suggestDeck'({ rivalId }) {
      if (!isRivalId(rivalId)) throw new RefusalError('not-found');
      return suggestDeck(readCampaign(folder.db, currentProfileId(context)), rivalId);
    },
  };
}
