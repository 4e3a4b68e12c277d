import type { Random } from '../../core/random';
import { ok, refuse } from '../../core/result';
import { SHARE_SCALE, shareResult, type GameTypes, type Rules } from '../../core/rules';
import { outcomeFor, outcomeOfLead, type Side } from '../../core/terms';
import {
  ALL_CARDS,
  BEST_TOTAL,
  DEALER_STAYS_AT,
  endingOf,
  FULL_PILE,
  isBlackjack,
  isBust,
  OUTCOME_OF_ENDING,
  pileOf,
  pileWithout,
  totalOf,
  valueOf,
  withCard,
  type HandEnding,
  type PlayingCard,
} from '../cards';
import { Deck } from '../deck';
import type { BlackjackStart } from '../schemas';
import {
  BETWEEN_HANDS,
  PLAYS,
  RECENT_HANDS,
  type BlackjackEvent,
  type BlackjackInsight,
  type BlackjackMove,
  type BlackjackSetup,
  type BlackjackShown,
  type BlackjackTable,
  type BlackjackTallies,
  type BlackjackView,
  type Situation,
} from './model';

export const EMPTY_TABLE: BlackjackTable = {
  phase: 'dealing',
  handNumber: 0,
  deck: [],
  player: [],
  dealer: [],
  hole: 'none',
  ending: null,
  reshuffled: false,
  recent: [],
  tallies: {
    hands: 0,
    'hands.win': 0,
    'hands.loss': 0,
    'hands.tie': 0,
    naturals: 0,
    busts: 0,
    dealerBusts: 0,
    reshuffles: 0,
    fiveCardWins: 0,
    drawn21: 0,
  },
};

function legalMoves({ phase }: BlackjackTable): readonly BlackjackMove['type'][] {
  if (phase === 'player') return PLAYS;
  return phase === 'settled' ? BETWEEN_HANDS : [];
}

function talliesAfter({ tallies, player }: BlackjackTable, ending: HandEnding): BlackjackTallies {
  const outcome = OUTCOME_OF_ENDING[ending];
  return {
    ...tallies,
    hands: tallies.hands + 1,
    [`hands.${outcome}`]: tallies[`hands.${outcome}`] + 1,
    naturals: tallies.naturals + Number(isBlackjack(player)),
    busts: tallies.busts + Number(ending === 'bust'),
    dealerBusts: tallies.dealerBusts + Number(ending === 'dealer-bust'),
    fiveCardWins: tallies.fiveCardWins + Number(outcome === 'win' && player.length >= 5),
    drawn21: tallies.drawn21 + Number(player.length > 2 && totalOf(player).total === BEST_TOTAL),
  };
}

function evolve(table: BlackjackTable, event: BlackjackEvent): BlackjackTable {
  switch (event.type) {
    case 'shuffled':
      return {
        ...table,
        deck: event.order,
        reshuffled: table.handNumber > 0,
        hole: table.hole === 'down' ? 'outlasted' : table.hole,
        tallies: { ...table.tallies, reshuffles: table.tallies.reshuffles + Number(table.handNumber > 0) },
      };
    case 'hand-begun':
      return {
        ...EMPTY_TABLE,
        handNumber: table.handNumber + 1,
        deck: table.deck,
        recent: table.recent,
        tallies: table.tallies,
      };
    case 'dealt': {
      const deck = table.deck.slice(1);
      if (event.to === 'them') return { ...table, deck, dealer: withCard(table.dealer, event.card) };
      const player = withCard(table.player, event.card);
      return { ...table, deck, player, phase: isBust(player) ? 'dealer' : table.phase };
    }
    case 'hole-dealt':
      return {
        ...table,
        deck: table.deck.slice(1),
        dealer: withCard(table.dealer, event.card),
        hole: 'down',
        phase: 'player',
      };
    case 'stayed':
      return { ...table, phase: 'dealer' };
    case 'hole-shown':
      return { ...table, phase: 'dealer', hole: 'shown' };
    case 'settled':
      return {
        ...table,
        phase: 'settled',
        ending: event.ending,
        recent: [...table.recent, OUTCOME_OF_ENDING[event.ending]].slice(-RECENT_HANDS),
        tallies: talliesAfter(table, event.ending),
      };
    case 'left':
      return { ...table, phase: 'left' };
  }
}

function viewOf(table: BlackjackTable, reveal: boolean): BlackjackView {
  const { deck, player, dealer, tallies } = table;
  const holeDown = table.hole === 'down' || table.hole === 'outlasted';
  const faceUp = holeDown ? dealer.slice(0, 1) : dealer;
  return {
    phase: table.phase,
    handNumber: table.handNumber,
    player,
    dealer: holeDown && !reveal ? [...faceUp, null] : dealer,
    holeDown,
    playerTotal: totalOf(player),
    dealerTotal: totalOf(faceUp),
    ending: table.ending,
    cardsLeft: deck.length,
    discarded: ALL_CARDS.length - deck.length - player.length - dealer.length,
    reshuffled: table.reshuffled,
    unseen: pileOf([...deck, ...dealer.slice(faceUp.length)]),
    tally: { win: tallies['hands.win'], loss: tallies['hands.loss'], tie: tallies['hands.tie'] },
    recent: table.recent,
    legalMoves: legalMoves(table),
  };
}

/** A replay reads a revealed hole card from the view, so no event ever carries a secret. */
function show(event: BlackjackEvent): BlackjackShown {
  return event.type === 'shuffled' || event.type === 'hole-dealt' ? { type: event.type } : event;
}

/** Null unless the player is to hit or stay. */
function situationOf({ phase, deck, player, dealer, hole }: BlackjackTable): Situation | null {
  if (phase !== 'player') return null;
  // A hole card that has outlasted its deck is the one card of that deck which was never seen.
  const unseen = hole === 'outlasted' ? [dealer[1]] : [...deck, dealer[1]];
  return {
    player: player.map(valueOf),
    up: valueOf(dealer[0]),
    unseen: pileOf(unseen),
    discards: pileWithout(FULL_PILE, [...player, dealer[0], ...unseen].map(valueOf)),
  };
}

/** Carries out one move with a `Deck`, and writes down what happens. The table that it is given does not change. */
class Dealer {
  readonly events: BlackjackEvent[] = [];
  private table: BlackjackTable;
  private readonly deck: Deck;

  constructor(table: BlackjackTable, random: Random) {
    this.table = table;
    this.deck = new Deck(random, table.deck);
  }

  open(): void {
    this.deck.shuffle();
    this.record({ type: 'shuffled', order: this.deck.order() });
    this.deal();
  }

  deal(): void {
    this.record({ type: 'hand-begun' });
    this.dealTo('me');
    this.dealTo('them');
    this.dealTo('me');
    this.record({ type: 'hole-dealt', card: this.draw() });
    if (isBlackjack(this.table.player) || isBlackjack(this.table.dealer)) this.settleAtOnce();
  }

  hit(): void {
    this.dealTo('me');
    if (isBust(this.table.player)) this.settleAtOnce();
  }

  stay(): void {
    this.record({ type: 'stayed' });
    this.record({ type: 'hole-shown' });
    while (totalOf(this.table.dealer).total < DEALER_STAYS_AT) this.dealTo('them');
    this.settle();
  }

  leave(): void {
    this.record({ type: 'left' });
  }

  private settleAtOnce(): void {
    this.record({ type: 'hole-shown' });
    this.settle();
  }

  private settle(): void {
    this.record({ type: 'settled', ending: endingOf(this.table.player, this.table.dealer) });
  }

  private dealTo(side: Side): void {
    this.record({ type: 'dealt', to: side, card: this.draw() });
  }

  private draw(): PlayingCard {
    if (this.deck.numLeft() === 0) {
      this.deck.shuffleAllBut([...this.table.player, ...this.table.dealer]);
      this.record({ type: 'shuffled', order: this.deck.order() });
    }
    return this.deck.deal();
  }

  private record(event: BlackjackEvent): void {
    this.events.push(event);
    this.table = evolve(this.table, event);
  }
}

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
