import type { Random } from '../../core/random';
import { ok, refuse } from '../../core/result';
import type { GameTypes, Rules } from '../../core/rules';
import { outcomeFor, outcomeOfLead, type Side } from '../../core/terms';
import {
  ACE,
  ALL_CARDS,
  DEALER_STAYS_AT,
  endingOf,
  isBlackjack,
  isBust,
  totalOf,
  valueOf,
  type PlayingCard,
} from '../cards';
import type { BlackjackStart } from '../schemas';
import {
  CASINO,
  type CasinoEvent,
  type CasinoInsight,
  type CasinoKnowledge,
  type CasinoMove,
  type CasinoPlay,
  type CasinoSetup,
  type CasinoShown,
  type CasinoTable,
  type CasinoView,
} from './model';
import {
  betFault,
  evolve,
  gainOf,
  knowledgeOf,
  layTable,
  legalMoves,
  netOf,
  show,
  shuffleIsDue,
  situationAt,
  viewOf,
} from './table';

/** Carries out one legal move, and writes down what happens. The table that it is given does not change. */
class Croupier {
  readonly events: CasinoEvent[] = [];

  constructor(
    private table: CasinoTable,
    private readonly random: Random,
  ) {}

  shuffle(): void {
    const cards = Array.from({ length: this.table.decks }, () => ALL_CARDS).flat();
    this.record({ type: 'shoe-shuffled', order: this.random.shuffled(cards) });
  }

  make(move: CasinoMove): void {
    if (move.type === 'bet') this.deal(move.amount);
    else if (move.type === 'refill') this.record({ type: 'refilled' });
    else if (move.type === 'leave') this.record({ type: 'left' });
    else this.play(move.type);
  }

  private get hand(): readonly PlayingCard[] {
    return this.table.hands[this.table.active].cards;
  }

  private get hasSplitAces(): boolean {
    return this.table.hands.length > 1 && valueOf(this.hand[0]) === ACE;
  }

  private deal(amount: number): void {
    if (shuffleIsDue(this.table)) this.shuffle();
    this.record({ type: 'bet', amount, shoe: this.table.unseen });
    for (const side of ['me', 'them', 'me'] as const) this.dealTo(side);
    this.record({ type: 'hole-dealt', card: this.topCard() });
    if (isBlackjack(this.hand) || isBlackjack(this.table.dealer)) this.settle(false);
  }

  private play(play: CasinoPlay): void {
    this.record({ type: 'chose', play, situation: situationAt(this.table) });
    if (play !== 'stay') this.dealTo('me');
    if (play === 'stay' || play === 'double' || isBust(this.hand) || this.hasSplitAces) this.moveOn();
  }

  /** The second hand of a split gets its card only when its turn comes. */
  private moveOn(): void {
    const { hands, active } = this.table;
    if (active === hands.length - 1) return this.settle(hands.some(({ cards }) => !isBust(cards)));
    this.record({ type: 'next-hand' });
    this.dealTo('me');
    if (this.hasSplitAces) this.moveOn();
  }

  private settle(dealerPlays: boolean): void {
    this.record({ type: 'hole-shown' });
    while (dealerPlays && totalOf(this.table.dealer).total < DEALER_STAYS_AT) this.dealTo('them');
    const { hands, dealer, bank } = this.table;
    const endings = hands.map(({ cards }) => endingOf(cards, dealer, hands.length > 1));
    const net = hands.reduce((sum, hand, at) => sum + (netOf({ ...hand, ending: endings[at] }) ?? 0), 0);
    this.record({ type: 'paid', endings, net, bank: bank + net });
  }

  private dealTo(side: Side): void {
    this.record({ type: 'dealt', to: side, card: this.topCard() });
  }

  private topCard(): PlayingCard {
    return this.table.order[this.table.drawn];
  }

  private record(event: CasinoEvent): void {
    this.events.push(event);
    this.table = evolve(this.table, event);
  }
}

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
