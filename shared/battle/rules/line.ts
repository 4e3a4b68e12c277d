import { framesOf, type Frame } from '../../core/game';
import { rowOf, supposedField } from './field';
import type { BattleEvent, BattleMove, BattleView, Script } from './model';
import { fieldInView } from './prospects';
import type { BattleGame } from './rules';
import { evolve, lay, type BattleTable } from './table';
import { show, view } from './view';

/** What the player would see of these events, for a board to play through. */
export function lineFrames(table: BattleTable, events: readonly BattleEvent[]): Frame<BattleGame>[] {
  return framesOf<BattleGame>({ evolve, view, show }, table, events, 'me', false);
}

/** The table that the player sees, with the script's cards for the rival's. A lineup is placed on it first. */
function supposedTable(seen: BattleView, move: BattleMove, { theirs }: Script): BattleTable {
  const { setup, phase, hand, first, turn, clashes } = seen;
  const dealt = { ...lay(setup), hands: { me: hand, them: theirs } };
  if (move.type === 'place') {
    return evolve(
      { ...dealt, rows: { me: null, them: rowOf([theirs[0], theirs[1], theirs[2]]) } },
      { type: 'placed', side: 'me', lineup: move.lineup },
    );
  }
  const { me, them, reserves } = supposedField(fieldInView(seen), theirs);
  return { ...dealt, phase, rows: { me, them }, ...(reserves && { reserves }), first, turn, clashes };
}

/** The frames of a line that has a script, from the view that the advice was given on. */
export function scriptFrames(seen: BattleView, move: BattleMove, script: Script): Frame<BattleGame>[] {
  return lineFrames(supposedTable(seen, move, script), script.events);
}
