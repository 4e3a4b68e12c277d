import type { Random } from '../core/random';
import { ok, refuse, type Result } from '../core/result';
import type { GameTypes, Rules } from '../core/rules';
import { SHARE_SCALE, shareResult } from '../core/scale';
import { seatsOf } from '../core/seats';
import { outcomeFor, outcomeOfLead, type Side } from '../core/terms';
import {
  PLACES,
  type YahtzeeEvent,
  type YahtzeeInsight,
  type YahtzeeKnowledge,
  type YahtzeeMove,
  type YahtzeeSetup,
  type YahtzeeStart,
  type YahtzeeTable,
  type YahtzeeView,
} from './model';
import { otherPlaces, scoreDice, usedIn } from './scoring';
import { summarize } from './summary';
import { arePlaces, evolve, layTable, playersLead, sideToMove, turnsLeft } from './table';
import { knowledgeOf, legalMoves, show, viewOf } from './view';

export interface YahtzeeGame extends GameTypes {
  start: YahtzeeStart;
  setup: YahtzeeSetup;
  move: YahtzeeMove;
  event: YahtzeeEvent;
  table: YahtzeeTable;
  /** Dice hide nothing. */
  shown: YahtzeeEvent;
  view: YahtzeeView;
  knowledge: YahtzeeKnowledge;
  insight: YahtzeeInsight;
}

function roll(side: Side, places: readonly number[], random: Random): YahtzeeEvent {
  return { type: 'rolled', side, faces: places.map(() => random.die()) };
}

function endTurn(table: YahtzeeTable, side: Side): YahtzeeEvent[] {
  const { category, points } = scoreDice(table.dice ?? [], usedIn(table.turns[side]));
  const scored: YahtzeeEvent = { type: 'scored', side, category, points };
  const after = evolve(table, scored);
  if (turnsLeft(after) > 0) return [scored];
  return [scored, { type: 'ended', outcome: outcomeOfLead(playersLead(after)), abandoned: false }];
}

function reroll(table: YahtzeeTable, side: Side, places: readonly number[], random: Random): YahtzeeEvent[] {
  if (places.length === 0) return endTurn(table, side);
  const events: YahtzeeEvent[] = [{ type: 'kept', side, places: otherPlaces(places) }, roll(side, places, random)];
  const after = events.reduce(evolve, table);
  return after.rerolls > 0 ? events : [...events, ...endTurn(after, side)];
}

function decide(table: YahtzeeTable, side: Side, move: YahtzeeMove, random: Random): Result<YahtzeeEvent[]> {
  if (table.outcome) return refuse('game-over');
  if (!legalMoves(table, side).includes(move.type)) {
    return refuse(sideToMove(table) === side ? 'illegal-move' : 'not-your-turn');
  }
  switch (move.type) {
    case 'roll':
      return ok([roll(side, PLACES, random)]);
    case 'reroll':
      return arePlaces(move.places) ? ok(reroll(table, side, move.places, random)) : refuse('illegal-move');
    case 'abandon':
      return ok([{ type: 'ended', outcome: outcomeFor(side, 'loss'), abandoned: true }]);
  }
}

export const yahtzeeRules: Rules<YahtzeeGame> = {
  lay: layTable,
  seats: seatsOf,
  open: () => [],
  decide,
  evolve,
  toMove: sideToMove,
  view: viewOf,
  show,
  knowledge: knowledgeOf,
  opponentThinksAhead: (table) => table.level === 'master' && table.turns.me.length === 0 && !table.outcome,
  scale: () => SHARE_SCALE,
  roundResult: (event, seat) => (event.type === 'ended' ? shareResult(event.outcome, seat) : null),
  outcome: ({ outcome }, seat) => outcome && outcomeFor(seat, outcome),
  summarize,
};
