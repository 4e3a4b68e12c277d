import { LANES, type CardId, type Lane } from '@shared/battle/content/card';
import type { Attack, Lineup } from '@shared/battle/rules/model';
import type { BattleGame } from '@shared/battle/rules/rules';
import type { Advice } from '@shared/core/brain';

export type BattleAdvice = Advice<BattleGame>;

export interface HintedShare {
  readonly share: number;
  readonly best: boolean;
}

function hinted(advice: BattleAdvice | null, fits: (move: BattleGame['move']) => boolean): HintedShare | null {
  const choice = advice?.choices.find(({ move }) => fits(move));
  return advice && choice ? { share: choice.share, best: choice.share >= advice.choices[0].share - 1e-9 } : null;
}

export function attackShare(advice: BattleAdvice | null, { from, to }: Attack): HintedShare | null {
  return hinted(advice, (move) => move.type === 'attack' && move.from === from && move.to === to);
}

/** Without a lane, the best that can be made of calling this card. */
export function callShare(advice: BattleAdvice | null, card: CardId, lane?: Lane): HintedShare | null {
  return hinted(advice, (move) => move.type === 'call' && move.card === card && move.lane === (lane ?? move.lane));
}

/** The best that can still be made of a lineup, which may have empty lanes. */
export function lineupShare(advice: BattleAdvice | null, lanes: readonly (CardId | null)[]): HintedShare | null {
  return hinted(advice, (move) => move.type === 'place' && lanes.every((id, at) => !id || move.lineup[at] === id));
}

export function bestLineup(advice: BattleAdvice | null): Lineup | null {
  const move = advice?.choices[0]?.move;
  return move?.type === 'place' ? move.lineup : null;
}

export function bestLaneOf(advice: BattleAdvice | null, id: CardId): Lane | null {
  return LANES[bestLineup(advice)?.indexOf(id) ?? -1] ?? null;
}
