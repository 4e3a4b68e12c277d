import { ok, refuse } from '../core/result';
import type { GameTypes, Rules } from '../core/rules';
import { SHARE_SCALE, shareResult } from '../core/scale';
import { outcomeFor, outcomeOfLead } from '../core/terms';
import { Dealer } from './dealer';
import {
  OUTCOME_OF_ENDING,
  type BlackjackEvent,
  type BlackjackInsight,
  type BlackjackMove,
  type BlackjackSetup,
  type BlackjackShown,
  type BlackjackStart,
  type BlackjackTable,
  type BlackjackView,
  type Situation,
} from './model';
import { EMPTY_TABLE, evolve, legalMoves } from './table';
import { situationOf, show, viewOf } from './view';

export interface BlackjackGame extends GameTypes {
  start: BlackjackStart;
  setup: BlackjackSetup;
  move: BlackjackMove;
  event: BlackjackEvent;
  table: BlackjackTable;
  shown: BlackjackShown;
  view: BlackjackView;
  /** Null between hands. */
  knowledge: Situation | null;
  insight: BlackjackInsight;
}

/** A game is a whole sitting. The dealer has no choices, so it is part of the rules and not an opponent. */
export const blackjackRules: Rules<BlackjackGame> = {
  lay: () => EMPTY_TABLE,
  seats: () => ({ me: { type: 'person' }, them: { type: 'house' } }),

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
  toMove: (table) => (legalMoves(table).length > 0 ? 'me' : null),
  // Nobody sits in the dealer's seat, so there is one view.
  view: (table, _seat, reveal) => viewOf(table, reveal),
  show,
  knowledge: situationOf,
  scale: () => SHARE_SCALE,
  roundResult: (event, seat) => (event.type === 'settled' ? shareResult(OUTCOME_OF_ENDING[event.ending], seat) : null),
  outcome: ({ phase, tallies }, seat) =>
    phase === 'left' ? outcomeFor(seat, outcomeOfLead(tallies['hands.win'] - tallies['hands.loss'])) : null,
  summarize: ({ tallies }) => ({
    opponent: 'dealer',
    score: { me: tallies['hands.win'], them: tallies['hands.loss'] },
    tallies: { ...tallies },
  }),
};
