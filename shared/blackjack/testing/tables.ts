import { playMove, startGame, tableAfter } from '../../core/game';
import { Random, seedFromText } from '../../core/random';
import { unwrap } from '../../core/result';
import { ALL_CARDS, type PlayingCard } from '../cards';
import type { BlackjackMove, BlackjackTable } from '../classic/model';
import { blackjackRules } from '../classic/rules';

export const randomOf = (seed: string | number) => new Random(seedFromText(String(seed)));

/** `cards('A A T')` gives each rank the first suit that is still free. */
export function cards(ranks: string): PlayingCard[] {
  const picked: PlayingCard[] = [];
  for (const rank of ranks.split(' '))
    picked.push(ALL_CARDS.find((card) => card[0] === rank && !picked.includes(card))!);
  return picked;
}

export function betweenHands(deck: readonly PlayingCard[]): BlackjackTable {
  return { ...blackjackRules.lay({}), phase: 'settled', handNumber: 1, deck };
}

export function after(table: BlackjackTable, moves: readonly BlackjackMove['type'][], random = randomOf('test')) {
  return moves.reduce(
    (before, type) => tableAfter(blackjackRules, before, unwrap(blackjackRules.decide(before, 'me', { type }, random))),
    table,
  );
}

/** Deals a hand from these ranks, top first, with the other cards beneath, and makes the moves. */
export function hand(ranks: string, ...moves: BlackjackMove['type'][]) {
  const top = cards(ranks);
  return after(betweenHands([...top, ...ALL_CARDS.filter((card) => !top.includes(card))]), ['deal', ...moves]);
}

/** Every step of a sitting in which the player hits or stays at random. */
export function sitting(seed: string | number, hands: number) {
  const choices = randomOf(`choices ${seed}`);
  const steps = [startGame(blackjackRules, {}, seedFromText(String(seed)))];
  for (let { state } = steps[0]; state.table.tallies.hands < hands; { state } = steps[steps.length - 1]) {
    const type = state.table.phase === 'player' ? choices.pick(['hit', 'stay'] as const) : 'deal';
    steps.push(unwrap(playMove(blackjackRules, state, 'me', { type })));
  }
  return steps;
}
