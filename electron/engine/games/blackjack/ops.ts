import { z } from 'zod';
import { worthsIn } from '@shared/blackjack/brain/casino-search';
import { edgeOf } from '@shared/blackjack/brain/chart';
import { CardsRunOutError } from '@shared/blackjack/brain/dealer';
import { oddsOf } from '@shared/blackjack/brain/odds';
import {
  ACE,
  ALL_CARDS,
  BEST_TOTAL,
  OUTCOME_OF_ENDING,
  sizeOf,
  TEN,
  totalOfValues,
  valueOf,
  VALUES,
} from '@shared/blackjack/cards';
import { PLAYS, type BlackjackMove, type BlackjackTable, type Situation } from '@shared/blackjack/classic/model';
import { blackjackRules, EMPTY_TABLE } from '@shared/blackjack/classic/rules';
import { tableAfter } from '@shared/core/game';
import { Random, seedFromText } from '@shared/core/random';
import { operation, RequestError, type Operations } from '../operation';

const MAX_CARDS = 1000;
const RESULTS = { win: 'win', loss: 'loss', tie: 'push' } as const;

const value = z.int().min(ACE).max(TEN);
const pile = z.array(z.int().min(0).max(MAX_CARDS)).length(VALUES.length);
const play = z.string().trim().toLowerCase().pipe(z.enum(PLAYS));

/** The rules reshuffle a spent deck, which here means that the request's was too short. */
function after(table: BlackjackTable, type: BlackjackMove['type'], place: string): BlackjackTable {
  const events = blackjackRules.decide(table, 'me', { type }, new Random(seedFromText('')));
  if (!events.ok) throw new RequestError(`${place}: the hand is already over.`);
  if (events.value.some((event) => event.type === 'shuffled')) {
    throw new RequestError('deck: there are too few cards for this hand.');
  }
  return tableAfter(blackjackRules, table, events.value);
}

const playHand = operation(
  z.object({ deck: z.array(value).max(MAX_CARDS), moves: z.array(play).max(BEST_TOTAL) }),
  ({ deck, moves }) => {
    // Suits do not matter, and the first ten cards have the ten values.
    const stacked: BlackjackTable = {
      ...EMPTY_TABLE,
      phase: 'settled',
      deck: deck.map((cardValue) => ALL_CARDS[cardValue - 1]),
    };
    const { player, dealer, ending } = moves.reduce(
      (table, move, at) => after(table, move, `moves[${at}]`),
      after(stacked, 'deal', 'deck'),
    );
    return {
      player: player.map(valueOf),
      dealer: dealer.map(valueOf),
      result: ending && RESULTS[OUTCOME_OF_ENDING[ending]],
    };
  },
);

const hand = z.array(value).min(2).max(BEST_TOTAL);

function requireChoice({ player, up, unseen }: Omit<Situation, 'discards'>): void {
  if (totalOfValues(player).total > BEST_TOTAL) throw new RequestError('player: the hand is already bust.');
  if (!VALUES.some((hole) => unseen[hole - 1] > 0 && totalOfValues([up, hole]).total < BEST_TOTAL)) {
    throw new RequestError('unseen: it must hold a face-down card that does not give the dealer Blackjack.');
  }
}

function whileCardsLast<T>(work: () => T, message?: string): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof CardsRunOutError ? new RequestError(message ?? error.message) : error;
  }
}

const odds = operation(z.object({ player: hand, up: value, unseen: pile, discards: pile }), (position) => {
  const { player } = position;
  if (player.length === 2 && totalOfValues(player).total === BEST_TOTAL) {
    throw new RequestError('player: a Blackjack ends the hand, so there is nothing to choose.');
  }
  requireChoice(position);
  return whileCardsLast(() => oddsOf(position));
});

const TOO_FEW = 'unseen: the cards can run out before the round ends.';
const CARDS_OF_A_DEAL = 4;

const casinoOdds = operation(z.object({ player: hand, up: value, unseen: pile }), (position) => {
  requireChoice(position);
  return whileCardsLast(() => worthsIn({ ...position, isSplit: false, spareBets: 2 }), TOO_FEW);
});

const casinoEdge = operation(z.object({ unseen: pile }), ({ unseen }) => {
  if (sizeOf(unseen) < CARDS_OF_A_DEAL) throw new RequestError(TOO_FEW);
  return { edge: whileCardsLast(() => edgeOf(unseen), TOO_FEW) };
});

export const operations: Operations = {
  'blackjack.play': playHand,
  'blackjack.odds': odds,
  'casino.odds': casinoOdds,
  'casino.edge': casinoEdge,
};
