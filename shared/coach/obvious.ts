import { totalOfValues } from '../blackjack/cards';
import type { AnyGame } from '../games';

/** No card can bust a hand of this total, nor a soft one. */
const SAFE_TOTAL = 11;
/** From these totals on, anybody stays. */
const HIGH_TOTAL = { hard: 17, soft: 19 };

/** What a beginner plays at either Blackjack table without a thought, which makes no puzzle. */
export function obviousMove(knowledge: AnyGame['knowledge']): AnyGame['move'] | undefined {
  const hand = knowledge && 'situation' in knowledge ? knowledge.situation : knowledge;
  if (!hand || !('up' in hand)) return undefined;
  const { total, soft } = totalOfValues(hand.player);
  if (total >= HIGH_TOTAL[soft ? 'soft' : 'hard']) return { type: 'stay' };
  return total <= SAFE_TOTAL || (soft && total < HIGH_TOTAL.hard) ? { type: 'hit' } : undefined;
}
