import type { GameTypes, Rules } from '../core/rules';
import type { Trainer } from './casino/calls';
import { isCasino } from './casino/model';
import { casinoRules, type CasinoGame } from './casino/rules';
import { blackjackRules, type BlackjackGame } from './rules';

type Either<Part extends keyof GameTypes> = BlackjackGame[Part] | CasinoGame[Part];

/** Blackjack as the host knows it: the first table and the casino's, which has rules of its own. */
export interface BothTables extends Trainer {
  setup: Either<'setup'>;
  move: Either<'move'>;
  event: Either<'event'>;
  table: Either<'table'>;
  shown: Either<'shown'>;
  view: Either<'view'>;
  knowledge: Either<'knowledge'>;
  insight: Either<'insight'>;
}

function rulesAt(setupOrTable: Either<'setup' | 'table'>): Rules<BothTables> {
  return (isCasino(setupOrTable) ? casinoRules : blackjackRules) as Rules<BothTables>;
}

/** An event that both tables have is shown alike at both, and each table passes over those of the other. */
export const rulesOfBoth: Rules<BothTables> = {
  lay: (setup) => rulesAt(setup).lay(setup),
  seats: (setup) => rulesAt(setup).seats(setup),
  open: (table, random) => rulesAt(table).open(table, random),
  decide: (table, side, move, random) => rulesAt(table).decide(table, side, move, random),
  evolve(table, event) {
    const after = rulesAt(table).evolve(table, event) as BothTables['table'] | undefined;
    if (!after) throw new RangeError(`This table has no event "${event.type}"`);
    return after;
  },
  toMove: (table) => rulesAt(table).toMove(table),
  view: (table, seat, reveal) => rulesAt(table).view(table, seat, reveal),
  show: (event, seat, reveal) =>
    event.type === 'shuffled'
      ? blackjackRules.show(event, seat, reveal)
      : casinoRules.show(event as CasinoGame['event'], seat, reveal),
  knowledge: (table, seat) => rulesAt(table).knowledge(table, seat),
  scale: (table) => rulesAt(table).scale(table),
  roundResult: (event, seat) =>
    event.type === 'settled'
      ? blackjackRules.roundResult(event, seat)
      : casinoRules.roundResult(event as CasinoGame['event'], seat),
  outcome: (table, seat) => rulesAt(table).outcome(table, seat),
  summarize: (table, events) => rulesAt(table).summarize(table, events),
};
