import { framesOf, type Frame } from '../core/game';
import type { BattleEvent } from './model';
import type { BattleGame } from './rules';
import { evolve, type BattleTable } from './table';
import { show, view } from './view';

/** What the player would see of these events, for a board to play through. */
export function lineFrames(table: BattleTable, events: readonly BattleEvent[]): Frame<BattleGame>[] {
  return framesOf<BattleGame>({ evolve, view, show }, table, events, 'me', false);
}
