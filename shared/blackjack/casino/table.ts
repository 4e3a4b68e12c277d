import type { RefusalCode } from '../../core/result';
import { outcomeOfLead } from '../../core/terms';
import { isBlackjack, OUTCOME_OF_ENDING, pileWithout, totalOf, valueOf, withCard, type Pile } from '../cards';
import {
  BLACKJACK_PAYS,
  CASINO,
  CASINO_TALLIES,
  FULL_BANK,
  FULL_SPARE,
  LEAST_BET,
  MOST_BET,
  RESHUFFLE_BELOW,
  type CasinoEvent,
  type CasinoKnowledge,
  type CasinoMove,
  type CasinoPlay,
  type CasinoSetup,
  type CasinoShown,
  type CasinoSituation,
  type CasinoTable,
  type CasinoTallies,
  type CasinoView,
  type StakedHand,
} from './model';
import { fullShoe } from './shoe';

const CLEARED = { hands: [], active: 0, dealer: [], holeDown: false, net: null } as const;
const NO_TALLIES = Object.fromEntries(CASINO_TALLIES.map((name) => [name, 0])) as CasinoTallies;

export function layTable({ decks, bank }: CasinoSetup): CasinoTable {
  const shoe = fullShoe(decks);
  return {
    ...CLEARED,
    ...{ variant: CASINO, decks, phase: 'betting', handNumber: 0, bank, bet: LEAST_BET, tallies: NO_TALLIES },
    ...{ order: [], drawn: 0, unseen: shoe, dealtFrom: shoe },
  };
}

/** Why this bet cannot be made. */
export function betFault(amount: number, bank: number): RefusalCode | null {
  if (!(amount >= LEAST_BET && amount <= MOST_BET && amount % LEAST_BET === 0)) return 'bet-out-of-range';
  return amount > bank ? 'bet-beyond-bank' : null;
}

/** Null until the hand is settled. */
export function netOf({ stake, ending }: StakedHand): number | null {
  if (!ending) return null;
  return ending === 'blackjack'
    ? BLACKJACK_PAYS * stake
    : { win: stake, loss: -stake, tie: 0 }[OUTCOME_OF_ENDING[ending]];
}

function chipsInHand({ bank, hands }: CasinoTable): number {
  return hands.reduce((left, { stake, ending }) => (ending ? left : left - stake), bank);
}

export function shuffleIsDue({ phase, order, drawn, decks }: CasinoTable): boolean {
  return phase === 'betting' && order.length - drawn < RESHUFFLE_BELOW[decks];
}

export function nextShoe(table: CasinoTable): Pile {
  return shuffleIsDue(table) ? fullShoe(table.decks) : table.unseen;
}

export function spareBetsIn(chips: number, bet: number): number {
  return Math.min(FULL_SPARE, Math.floor(chips / bet));
}

/** Only while the player is to move. */
export function situationAt(table: CasinoTable): CasinoSituation {
  const { hands, active, dealer, unseen, bet } = table;
  return {
    player: hands[active].cards.map(valueOf),
    up: valueOf(dealer[0]),
    unseen,
    isSplit: hands.length > 1,
    spareBets: spareBetsIn(chipsInHand(table), bet),
  };
}

export function playsIn({ player, isSplit, spareBets }: CasinoSituation): CasinoPlay[] {
  if (player.length !== 2 || spareBets < 1) return ['hit', 'stay'];
  return !isSplit && player[0] === player[1] ? ['hit', 'stay', 'double', 'split'] : ['hit', 'stay', 'double'];
}

/** There is nothing to record, so the player withdraws instead of leaving. A refill needs its game in the log. */
export function isUnplayed({ handNumber, tallies }: CasinoTable): boolean {
  return handNumber === 0 && tallies.refills === 0;
}

export function legalMoves(table: CasinoTable): CasinoMove['type'][] {
  if (table.phase !== 'betting') return table.phase === 'player' ? playsIn(situationAt(table)) : [];
  const goOn = table.bank < LEAST_BET ? 'refill' : 'bet';
  return isUnplayed(table) ? [goOn] : [goOn, 'leave'];
}

function plus(tallies: CasinoTallies, more: Partial<CasinoTallies>): CasinoTallies {
  const sums = { ...tallies };
  for (const name of Object.keys(more) as (keyof CasinoTallies)[]) sums[name] += more[name] ?? 0;
  return sums;
}

function changeActive({ hands, active }: CasinoTable, change: (hand: StakedHand) => StakedHand): StakedHand[] {
  return hands.map((hand, at) => (at === active ? change(hand) : hand));
}

function afterPlay(table: CasinoTable, play: CasinoPlay): CasinoTable {
  if (play === 'double') {
    const hands = changeActive(table, (hand) => ({ ...hand, stake: 2 * table.bet }));
    return { ...table, hands, tallies: plus(table.tallies, { doubles: 1 }) };
  }
  if (play !== 'split') return table;
  const [pair] = table.hands;
  const hands = pair.cards.map((card) => ({ ...pair, cards: [card] }));
  return { ...table, hands, tallies: plus(table.tallies, { splits: 1 }) };
}

function afterPaying(table: CasinoTable, { endings, net, bank }: Extract<CasinoEvent, { type: 'paid' }>): CasinoTable {
  const hands = table.hands.map((hand, at) => ({ ...hand, ending: endings[at] ?? null }));
  const tallies = plus(table.tallies, {
    hands: 1,
    [`hands.${outcomeOfLead(net)}`]: 1,
    naturals: Number(hands.length === 1 && isBlackjack(hands[0].cards)),
    fiveCardWins: hands.filter((hand) => hand.cards.length >= 5 && (netOf(hand) ?? 0) > 0).length,
    'chips.bet': table.bank - chipsInHand(table),
    'chips.won': Math.max(net, 0),
    'chips.lost': Math.max(-net, 0),
  });
  return { ...table, phase: 'betting', hands, net, bank, tallies };
}

export function evolve(table: CasinoTable, event: CasinoEvent): CasinoTable {
  switch (event.type) {
    case 'shoe-shuffled':
      return { ...table, ...CLEARED, order: event.order, drawn: 0, unseen: fullShoe(table.decks) };
    case 'bet':
      return {
        ...table,
        ...CLEARED,
        phase: 'dealing',
        handNumber: table.handNumber + 1,
        bet: event.amount,
        dealtFrom: event.shoe,
        hands: [{ cards: [], stake: event.amount, ending: null }],
      };
    case 'dealt': {
      const { card } = event;
      const drawn = table.drawn + 1;
      const unseen = pileWithout(table.unseen, [valueOf(card)]);
      if (event.to === 'them') return { ...table, drawn, unseen, dealer: withCard(table.dealer, card) };
      const hands = changeActive(table, (hand) => ({ ...hand, cards: withCard(hand.cards, card) }));
      return { ...table, drawn, unseen, hands };
    }
    case 'hole-dealt': {
      const dealer = withCard(table.dealer, event.card);
      return { ...table, drawn: table.drawn + 1, dealer, holeDown: true, phase: 'player' };
    }
    case 'chose':
      return afterPlay(table, event.play);
    case 'next-hand':
      return { ...table, active: table.hands.length - 1 };
    case 'hole-shown':
      return {
        ...table,
        phase: 'dealer',
        holeDown: false,
        unseen: pileWithout(table.unseen, [valueOf(table.dealer[1])]),
      };
    case 'paid':
      return afterPaying(table, event);
    case 'refilled':
      return { ...table, bank: FULL_BANK, tallies: plus(table.tallies, { refills: 1 }) };
    case 'left':
      return { ...table, phase: 'left' };
  }
}

export function gainOf({ tallies }: CasinoTable): number {
  return tallies['chips.won'] - tallies['chips.lost'];
}

export function viewOf(table: CasinoTable, reveal: boolean): CasinoView {
  const { variant, decks, phase, handNumber, bet, active, holeDown, net, hands, dealer, order, drawn } = table;
  const faceUp = holeDown ? dealer.slice(0, 1) : dealer;
  return {
    ...{ variant, decks, phase, handNumber, bet, active, holeDown, net },
    hands: hands.map((hand) => ({ ...hand, total: totalOf(hand.cards), net: netOf(hand) })),
    dealer: holeDown && !reveal ? [...faceUp, null] : dealer,
    dealerTotal: totalOf(faceUp),
    bank: chipsInHand(table),
    gain: gainOf(table),
    cardsLeft: order.length - drawn,
    discarded: hands.reduce((left, { cards }) => left - cards.length, drawn - dealer.length),
    shuffleIsDue: shuffleIsDue(table),
    legalMoves: legalMoves(table),
  };
}

/** The counts of the shoe stay out too: the trainer gives those, as a hint. */
export function show(event: CasinoEvent): CasinoShown {
  if (event.type === 'chose') return { type: event.type, play: event.play };
  const isTrimmed = event.type === 'shoe-shuffled' || event.type === 'bet' || event.type === 'hole-dealt';
  return isTrimmed ? { type: event.type } : event;
}

export function knowledgeOf(table: CasinoTable): CasinoKnowledge {
  const { variant, decks, bank, bet } = table;
  const situation = table.phase === 'player' ? situationAt(table) : null;
  return { variant, decks, bank, bet, situation, shoe: situation ? table.dealtFrom : nextShoe(table) };
}
