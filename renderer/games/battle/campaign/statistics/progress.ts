import { t } from '@renderer/i18n';
import { formatNumber } from '@renderer/i18n/format';
import type { Fact, Goal } from '@renderer/play/manifest';
import { CARDS_FOR, WINS_FOR_HOT_STREAK } from '@shared/battle/campaign/achievements';
import { FULL_DECK } from '@shared/battle/content/catalog';
import type { Statistics } from '@shared/contract/records';

export function records({ variants }: Statistics): Fact[] {
  const { tallies } = variants.classic;
  const { 'clashes.won': won = 0, 'clashes.lost': lost = 0 } = tallies.battle;
  const value = t('stats.overview.outOf', { value: formatNumber(won), max: formatNumber(won + lost) });
  return won + lost > 0 ? [{ label: t('collection.record.clashesWon'), value }] : [];
}

export function goals({ collection, variants }: Statistics): Record<string, Goal> {
  const { results } = variants.classic;
  const owned = collection.at(-1)?.value ?? 0;
  const streak = results.find(({ kind, opponent }) => kind === 'battle' && opponent === null)?.streak ?? 0;
  // One size of collection at a time, or they would fill the list.
  const [size, max] = Object.entries(CARDS_FOR).find(([, cards]) => owned < cards) ?? ['full-set', FULL_DECK.length];
  return { [size]: { value: owned, max }, 'hot-streak': { value: streak, max: WINS_FOR_HOT_STREAK } };
}
