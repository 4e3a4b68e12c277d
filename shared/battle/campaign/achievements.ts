import type { Achievement } from '../../core/definition';
import { CARD_TYPES } from '../content/card';
import { FULL_DECK } from '../content/catalog';
import { endingsOf } from './campaign';
import { campaignOf, type SavedCampaign } from './collection';

export const WINS_FOR_HOT_STREAK = 5;
export const CARDS_FOR = { collector: 20, curator: 40 } as const;
export const DAILY_VICTOR: Achievement = {
  id: 'daily-victor',
  earnedBy: ({ mode, outcome }) => mode === 'daily' && outcome === 'win',
};

function ownsWholeType(progress: SavedCampaign): boolean {
  const { owned } = campaignOf(progress);
  return CARD_TYPES.some((type) => FULL_DECK.every((card) => card.type !== type || owned.includes(card.id)));
}

export const ACHIEVEMENTS: readonly Achievement<SavedCampaign>[] = [
  { id: 'first-win', earnedBy: ({ outcome }) => outcome === 'win' },
  { id: 'flawless', earnedBy: ({ tallies }) => tallies.flawless > 0 },
  { id: 'comeback', earnedBy: ({ tallies }) => tallies.comeback > 0 },
  { id: 'homecoming', earnedBy: ({ tallies }) => tallies.freed > 0 },
  { id: 'hot-streak', earnedBy: ({ streak }) => streak >= WINS_FOR_HOT_STREAK },
  { id: 'giant-slayer', earnedBy: ({ outcome, level }) => outcome === 'win' && level === 'master' },
  DAILY_VICTOR,
  { id: 'collector', earnedBy: ({ progress }) => campaignOf(progress).owned.length >= CARDS_FOR.collector },
  { id: 'curator', earnedBy: ({ progress }) => campaignOf(progress).owned.length >= CARDS_FOR.curator },
  { id: 'whole-house', earnedBy: ({ progress }) => ownsWholeType(progress) },
  { id: 'summit', earnedBy: ({ progress }) => endingsOf(campaignOf(progress)).includes('ladder') },
  { id: 'full-set', earnedBy: ({ progress }) => endingsOf(campaignOf(progress)).includes('full-set') },
];
