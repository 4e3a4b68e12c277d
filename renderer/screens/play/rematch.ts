import type { BattleView } from '@shared/battle/model';
import type { RequestOf } from '@shared/contract';
import type { GameUpdate } from '@shared/contract/play';
import type { YahtzeeView } from '@shared/yahtzee/model';

/** The same opponent and stakes with a fresh deal. Only the daily challenge keeps its deal. */
export function rematchOf({ kind, mode, view, dailyDate }: GameUpdate): RequestOf<'game.start'> {
  if (dailyDate !== null || mode === 'daily') return { kind: 'battle', mode: 'daily' };
  if (kind === 'blackjack') return { kind, mode };
  if (kind === 'yahtzee') return { kind, mode, level: (view as YahtzeeView).level };
  const { rivalId, level } = (view as BattleView).setup;
  return mode === 'practice' ? { kind, mode, rivalId, level } : { kind, mode, rivalId };
}
