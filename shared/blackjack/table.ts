import type { PlayingCard } from './cards';
import { BEST_TOTAL, isBlackjack, isBust, totalOf } from './hand';
import {
  BETWEEN_HANDS,
  OUTCOME_OF_ENDING,
  PLAYS,
  RECENT_HANDS,
  type BlackjackEvent,
  type BlackjackMove,
  type BlackjackTable,
  type BlackjackTallies,
  type HandEnding,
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

export function legalMoves({ phase }: BlackjackTable): readonly BlackjackMove['type'][] {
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

/** Throws for a hand that must have bust long ago, which only a damaged record can ask for. */
export function withCard(hand: readonly PlayingCard[], card: PlayingCard): PlayingCard[] {
  if (hand.length > BEST_TOTAL) throw new RangeError('The hand has too many cards');
  return [...hand, card];
}

export function evolve(table: BlackjackTable, event: BlackjackEvent): BlackjackTable {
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
