import { ok, refuse } from '../core/result';
import type { GameTypes, Rules } from '../core/rules';
import { outcomeOfLead } from '../core/terms';
import { Dealer } from './dealer';
import {
  OUTCOME_OF_ENDING,
  type BlackjackEvent,
  type BlackjackInsight,
  type BlackjackMove,
  type BlackjackSetup,
  type BlackjackShown,
  type BlackjackTable,
  type BlackjackView,
  type Position,
} from './model';
import { EMPTY_TABLE, evolve, legalMoves } from './table';
import { positionOf, show, viewOf } from './view';

export interface BlackjackGame extends GameTypes {
  setup: BlackjackSetup;
  move: BlackjackMove;
  event: BlackjackEvent;
  table: BlackjackTable;
  shown: BlackjackShown;
  view: BlackjackView;
  /** Null between hands. */
  knowledge: Position | null;
  insight: BlackjackInsight;
}

/** A game is a whole sitting. The dealer has no choices, so it is part of the rules and not an opponent. */
export const blackjackRules: Rules<BlackjackGame> = {
  version: 1,
  lay: () => EMPTY_TABLE,

  open(table, random) {
    const dealer = new Dealer(table, random);
    dealer.open();
    return dealer.events;
  },

  decide(table, side, move, random) {
    if (table.phase === 'left') return refuse('game-over');
    if (side !== 'me') return refuse('not-your-turn');
    if (!legalMoves(table).includes(move.type)) return refuse('illegal-move');
    const dealer = new Dealer(table, random);
    dealer[move.type]();
    return ok(dealer.events);
  },

  evolve,
  view: viewOf,
  show,
  knowledge: positionOf,
  waitsForOpponent: () => false,
  roundOutcome: (event) => (event.type === 'settled' ? OUTCOME_OF_ENDING[event.ending] : null),
  outcome: ({ phase, tallies }) =>
    phase === 'left' ? outcomeOfLead(tallies['hands.win'] - tallies['hands.loss']) : null,
  summarize: ({ tallies }) => ({
    opponent: 'dealer',
    score: { me: tallies['hands.win'], them: tallies['hands.loss'] },
    tallies: { ...tallies },
  }),
};
