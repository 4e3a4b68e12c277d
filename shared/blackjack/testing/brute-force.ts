import { Random, seedFromText } from '../../core/random';
import { SHARE } from '../../core/terms';
import { ALL_CARDS, isBlackjack, OUTCOME_OF_ENDING, valueOf, VALUES, type PlayingCard } from '../cards';
import type { BlackjackTable, Play } from '../classic/model';
import { after } from './tables';

/** A double of the generator, whose shuffle gives a chosen order. */
class StackedShuffle extends Random {
  order: PlayingCard[] = [];

  override shuffled<T>(items: readonly T[]) {
    if (items.length !== this.order.length) throw new Error('The rules shuffled other cards than the discards.');
    return this.order as T[];
  }
}
const shuffle = new StackedShuffle(seedFromText(''));

interface World {
  table: BlackjackTable;
  chance: number;
}

/** The cards that come, in order, if the next ones have these values. */
function stack({ deck, player, dealer }: BlackjackTable, values: number[]) {
  const piles = [[...deck], ALL_CARDS.filter((card) => ![...deck, ...player, ...dealer].includes(card))];
  const top = values.map((value) => {
    const pile = piles[0].length > 0 ? piles[0] : piles[1];
    return pile.splice(
      pile.findIndex((card) => valueOf(card) === value),
      1,
    )[0];
  });
  return { order: [...top, ...piles.flat()], nextFrom: piles[0].length > 0 ? piles[0] : piles[1] };
}

function chanceOfNext(table: BlackjackTable, drawn: number[], value: number) {
  const { nextFrom } = stack(table, drawn);
  return nextFrom.filter((card) => valueOf(card) === value).length / nextFrom.length;
}

function playOut(table: BlackjackTable, drawn: number[], moves: Play[]) {
  const { order } = stack(table, drawn);
  shuffle.order = order.slice(table.deck.length);
  return after({ ...table, deck: order.slice(0, table.deck.length) }, moves, shuffle);
}

function stayIn(table: BlackjackTable, drawn: number[], hits: Play[]): number {
  const end = playOut(table, drawn, [...hits, 'stay']);
  if (end.dealer.length - 2 + hits.length <= drawn.length) return 2 * SHARE[OUTCOME_OF_ENDING[end.ending!]] - 1;
  return sum(VALUES, (value) => {
    const chance = chanceOfNext(table, drawn, value);
    return chance && chance * stayIn(table, [...drawn, value], hits);
  });
}

function sum<T>(items: readonly T[], term: (item: T) => number) {
  return items.reduce((total, item) => total + term(item), 0);
}

/** The player must make the same choice in all the worlds that look alike. */
function solve(worlds: World[], drawn: number[]): Record<Play, number> {
  const hits = drawn.map((): Play => 'hit');
  return {
    stay: sum(worlds, ({ table, chance }) => chance * stayIn(table, drawn, hits)),
    hit: sum(VALUES, (value) => {
      const next = worlds
        .map(({ table, chance }) => ({ table, chance: chance * chanceOfNext(table, drawn, value) }))
        .filter(({ chance }) => chance > 0);
      if (next.length === 0) return 0;
      const busted = playOut(next[0].table, [...drawn, value], [...hits, 'hit']).ending;
      return busted ? -sum(next, ({ chance }) => chance) : Math.max(...Object.values(solve(next, [...drawn, value])));
    }),
  };
}

/** Plays every hole card and every order of draws through the real rules. It shares no code with the odds. */
export function bruteForce(table: BlackjackTable) {
  const [up, hole] = table.dealer;
  const unseen = [hole, ...table.deck];
  const holes = table.hole === 'outlasted' ? [hole] : unseen.filter((card) => !isBlackjack([up, card]));
  const worlds = holes.map((card) => ({
    table: { ...table, dealer: [up, card], deck: unseen.filter((other) => other !== card) },
    chance: 1 / holes.length,
  }));
  return solve(worlds, []);
}
