import type { BattleView } from '@shared/battle/rules/model';
import type { Side } from '@shared/core/terms';
import type { Mood } from './face';

const AFTER = { win: 'beaten', loss: 'triumphant', tie: 'calm' } as const;

function standing({ rows, reserves }: BattleView, side: Side): number {
  return [...(rows[side] ?? []), ...(reserves?.[side] ?? [])].filter(({ destroyed }) => !destroyed).length;
}

/** From what both sides have seen, so a face gives no card away. */
export function moodOf(view: BattleView): Mood {
  if (view.outcome) return AFTER[view.outcome];
  const last = view.clashes.at(-1);
  if (!last || view.phase === 'pick') return 'calm';
  // A clash that cost both sides a card pleases only the one who is ahead.
  if (last.mutual) return standing(view, 'them') > standing(view, 'me') ? 'pleased' : 'worried';
  return (last.by === 'them') === (last.winner === 'attacker') ? 'pleased' : 'worried';
}
