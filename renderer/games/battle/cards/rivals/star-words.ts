import { t } from '@renderer/i18n';
import { beats, type RivalId, type Score } from '@shared/battle/content/rivals';
import { rivalName } from '../faces/card-text';

export type Need = 'twoStars' | 'winAndMore' | 'win' | 'winOrTies' | 'winOrTie';

export function starWords(stars: number): string {
  return t(`stars.halves.${stars * 2}`);
}

/** What is missing to beat a rival. Null once it is beaten. */
export function needOf(score: Score): Need | null {
  if (beats(score)) return null;
  if (score.wins > 0) return score.ties > 0 ? 'winOrTie' : 'winOrTies';
  return (['twoStars', 'winAndMore'] as const).at(score.ties) ?? 'win';
}

/** `opens` is the rival above, unless it is open already. */
export function describeClimb(score: Score, rivalId: RivalId, opens: RivalId | null): { goal: string; need: string } {
  const need = needOf(score);
  const rival = rivalName(rivalId);
  if (!need) return { goal: t('stars.goals.done'), need: t('stars.beaten', { rival }) };
  const goal = opens ? t('stars.goals.open', { rival: rivalName(opens) }) : t('stars.goals.beat', { rival });
  return { goal, need: t(`stars.needs.${need}`) };
}

/** For a rival that is beaten. */
export function describeThirdStar({ housed }: Score): { goal: string; need: string } {
  const stage = housed ? 'earned' : 'toEarn';
  return { goal: t(`stars.third.${stage}.goal`), need: t(`stars.third.${stage}.need`) };
}
