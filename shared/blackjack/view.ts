import { ALL_CARDS, FULL_PILE, pileOf, pileWithout, valueOf } from './cards';
import { totalOf } from './hand';
import type { BlackjackEvent, BlackjackShown, BlackjackTable, BlackjackView, Situation } from './model';
import { legalMoves } from './table';

export function viewOf(table: BlackjackTable, reveal: boolean): BlackjackView {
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
export function show(event: BlackjackEvent): BlackjackShown {
  return event.type === 'shuffled' || event.type === 'hole-dealt' ? { type: event.type } : event;
}

/** Null unless the player is to hit or stay. */
export function situationOf({ phase, deck, player, dealer, hole }: BlackjackTable): Situation | null {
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
