import { totalOf } from '../hand';
import type { CasinoEvent, CasinoKnowledge, CasinoShown, CasinoTable, CasinoView } from './model';
import { chipsInHand, legalMoves, netOf, nextShoe, shuffleIsDue, situationAt } from './table';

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
