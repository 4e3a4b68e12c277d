import { endingsOf, type Campaign } from '../battle/campaign';
import { CARD_TYPES } from '../battle/card';
import { FULL_DECK } from '../battle/catalog';
import type { ResultTotals } from '../contract/records';
import type { Summary } from '../core/rules';
import { GAME_KINDS, type GameKind, type Level, type Mode, type Outcome } from '../core/terms';
import { ACHIEVEMENTS, type AchievementId } from './achievements';

/** A game that has just ended, with the profile as it stands afterwards. */
export interface Feat extends Summary {
  readonly kind: GameKind;
  readonly mode: Mode;
  readonly assisted: boolean;
  readonly level: Level | null;
  readonly outcome: Outcome;
  readonly campaign: Campaign;
  readonly results: readonly ResultTotals[];
}

const wonAgainstMaster = ({ outcome, level }: Feat): boolean => outcome === 'win' && level === 'master';

const CONDITIONS: Record<AchievementId, (feat: Feat) => boolean> = {
  'first-win': ({ outcome }) => outcome === 'win',
  flawless: ({ tallies }) => tallies.flawless > 0,
  comeback: ({ tallies }) => tallies.comeback > 0,
  homecoming: ({ tallies }) => tallies.freed > 0,
  'hot-streak': ({ results }) =>
    results.some(({ kind, opponent, streak }) => kind === 'battle' && !opponent && streak >= 5),
  'giant-slayer': wonAgainstMaster,
  'daily-victor': ({ mode, outcome }) => mode === 'daily' && outcome === 'win',
  collector: ({ campaign }) => campaign.owned.length >= 20,
  curator: ({ campaign }) => campaign.owned.length >= 40,
  'whole-house': ({ campaign }) =>
    CARD_TYPES.some((type) => FULL_DECK.every((card) => card.type !== type || campaign.owned.includes(card.id))),
  summit: ({ campaign }) => endingsOf(campaign).includes('ladder'),
  'full-set': ({ campaign }) => endingsOf(campaign).includes('full-set'),
  natural: ({ tallies }) => tallies.naturals > 0,
  'five-card-trick': ({ tallies }) => tallies.fiveCardWins > 0,
  'night-owl': ({ tallies }) => tallies.hands >= 25,
  'house-breaker': ({ score }) => score.me - score.them >= 5,
  'five-alike': ({ tallies }) => tallies['category.yahtzee'] > 0,
  'full-card': ({ tallies }) => tallies.fullCard > 0,
  'high-roller': ({ score }) => score.me >= 80,
  'dice-master': wonAgainstMaster,
  'all-rounder': ({ results }) =>
    GAME_KINDS.every((game) => results.some(({ kind, bestStreak }) => kind === game && bestStreak > 0)),
};

export function achievementsEarnedBy(feat: Feat): AchievementId[] {
  if (feat.assisted || feat.mode === 'practice') return [];
  return ACHIEVEMENTS.filter(({ id, game }) => (game === feat.kind || game === 'all') && CONDITIONS[id](feat)).map(
    ({ id }) => id,
  );
}
