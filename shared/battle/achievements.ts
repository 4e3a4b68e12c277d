import type { Achievement } from '../core/definition';
import { endingsOf } from './campaign';
import { CARD_TYPES } from './card';
import { FULL_DECK } from './catalog';
import { campaignOf, type Holdings } from './holdings';
import type { BattleGame } from './rules';

export const WINS_FOR_HOT_STREAK = 5;
export const CARDS_FOR = { collector: 20, curator: 40 } as const;

function ownsWholeType(holdings: Holdings): boolean {
  const { owned } = campaignOf(holdings);
  return CARD_TYPES.some((type) => FULL_DECK.every((card) => card.type !== type || owned.includes(card.id)));
}

export const ACHIEVEMENTS: readonly Achievement<BattleGame>[] = [
  { id: 'first-win', earnedBy: ({ outcome }) => outcome === 'win' },
  { id: 'flawless', earnedBy: ({ tallies }) => tallies.flawless > 0 },
  { id: 'comeback', earnedBy: ({ tallies }) => tallies.comeback > 0 },
  { id: 'homecoming', earnedBy: ({ tallies }) => tallies.freed > 0 },
  { id: 'hot-streak', earnedBy: ({ streak }) => streak >= WINS_FOR_HOT_STREAK },
  { id: 'giant-slayer', earnedBy: ({ outcome, level }) => outcome === 'win' && level === 'master' },
  { id: 'daily-victor', earnedBy: ({ mode, outcome }) => mode === 'daily' && outcome === 'win' },
  { id: 'collector', earnedBy: ({ holdings }) => campaignOf(holdings).owned.length >= CARDS_FOR.collector },
  { id: 'curator', earnedBy: ({ holdings }) => campaignOf(holdings).owned.length >= CARDS_FOR.curator },
  { id: 'whole-house', earnedBy: ({ holdings }) => ownsWholeType(holdings) },
  { id: 'summit', earnedBy: ({ holdings }) => endingsOf(campaignOf(holdings)).includes('ladder') },
  { id: 'full-set', earnedBy: ({ holdings }) => endingsOf(campaignOf(holdings)).includes('full-set') },
];
