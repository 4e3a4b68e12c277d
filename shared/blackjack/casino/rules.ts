import { ok, refuse } from '../../core/result';
import type { GameTypes, Rules } from '../../core/rules';
import { outcomeFor, outcomeOfLead } from '../../core/terms';
import type { BlackjackStart } from '../model';
import { Croupier } from './croupier';
import {
  CASINO,
  type CasinoEvent,
  type CasinoInsight,
  type CasinoKnowledge,
  type CasinoMove,
  type CasinoSetup,
  type CasinoShown,
  type CasinoTable,
  type CasinoView,
} from './model';
import { betFault, evolve, layTable, legalMoves } from './table';
import { gainOf, knowledgeOf, show, viewOf } from './view';

export interface CasinoGame extends GameTypes {
  start: BlackjackStart;
  setup: CasinoSetup;
  move: CasinoMove;
  event: CasinoEvent;
  table: CasinoTable;
  shown: CasinoShown;
  view: CasinoView;
  knowledge: CasinoKnowledge;
  insight: CasinoInsight;
}

/** A game is a whole sitting, won by leaving with a gain. */
export const casinoRules: Rules<CasinoGame> = {
  lay: layTable,
  seats: () => ({ me: { type: 'person' }, them: { type: 'house' } }),

  open(table, random) {
    const croupier = new Croupier(table, random);
    croupier.shuffle();
    return croupier.events;
  },

  decide(table, side, move, random) {
    if (table.phase === 'left') return refuse('game-over');
    if (side !== 'me') return refuse('not-your-turn');
    const fault = move.type === 'bet' && table.phase === 'betting' && betFault(move.amount, table.bank);
    if (fault) return refuse(fault);
    if (!legalMoves(table).includes(move.type)) return refuse('illegal-move');
    const croupier = new Croupier(table, random);
    croupier.make(move);
    return ok(croupier.events);
  },

  evolve,
  toMove: ({ phase }) => (phase === 'betting' || phase === 'player' ? 'me' : null),
  view: (table, _seat, reveal) => viewOf(table, reveal),
  show,
  knowledge: knowledgeOf,
  scale: ({ bet }) => ({ unit: 'chips', span: 2 * bet }),
  roundResult(event, seat) {
    if (event.type !== 'paid') return null;
    const worth = seat === 'me' ? event.net : -event.net;
    return { outcome: outcomeOfLead(worth), worth };
  },
  outcome: (table, seat) => (table.phase === 'left' ? outcomeFor(seat, outcomeOfLead(gainOf(table))) : null),
  summarize: ({ tallies }) => ({
    opponent: CASINO,
    score: { me: tallies['chips.won'], them: tallies['chips.lost'] },
    tallies: { ...tallies },
  }),
};
