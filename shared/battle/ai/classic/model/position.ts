import { sumOf } from '../../../../core/numbers';
import { Random, type Seed } from '../../../../core/random';
import { LANES, type Card, type CardId, type Triple } from '../../../content/card';
import { inReach } from '../../../effects/table-rules';
import { attackValue, defendValue } from '../../../rules/clash';
import { clashWinner, mapTriple } from '../../../rules/field';
import type { BattleKnowledge, Lineup, SeenClash } from '../../../rules/model';
import { bySeat, ME, THEM, type Decks, type Pair, type Seat } from './seats';
import { OPENING_STAGES, type Move, type Stage } from './stage';

/** Three cards, left to right, each by its place in a list of cards. */
export type Placement = Triple<number>;

export const UNSEEN = -1;
export const NOTHING_SEEN: Placement = [UNSEEN, UNSEEN, UNSEEN];

/** A clash, with each seat's card by its place in that seat's deck. */
export interface Step {
  readonly stage: Stage;
  readonly move: Move;
  readonly cards: Pair<number>;
  readonly winner: Seat;
}

/** My turn to attack. */
export interface Position {
  readonly decks: Decks;
  readonly lineup: Placement;
  readonly steps: readonly Step[];
  readonly stage: Stage;
}

export function decksOf({ deck, theirDeck }: BattleKnowledge): Decks {
  return [deck, theirDeck];
}

export function placeIn(deck: readonly Card[], id: CardId): number {
  const place = deck.findIndex((card) => card.id === id);
  if (place < 0) throw new RangeError(`The deck has no card "${id}"`);
  return place;
}

function stepOf(decks: Decks, stage: Stage, clash: SeenClash): Step {
  const move = stage.moves.find(({ attack }) => attack.from === clash.from && attack.to === clash.to);
  if (!move) throw new RangeError(`No attack from ${clash.from} to ${clash.to} was possible`);
  const cards = bySeat((seat) => placeIn(decks[seat], seat === move.by ? clash.attacker : clash.defender));
  return { stage, move, cards, winner: clashWinner(clash) === 'me' ? ME : THEM };
}

export function positionOf(knowledge: BattleKnowledge): Position {
  const { lineup, clashes } = knowledge;
  const decks = decksOf(knowledge);
  let stage = OPENING_STAGES[clashes[0]?.by === 'them' ? THEM : ME];
  const steps = clashes.map((clash) => {
    const step = stepOf(decks, stage, clash);
    stage = step.move.after[step.winner];
    return step;
  });
  if (!lineup || stage.mover !== ME || stage.moves.length === 0) throw new RangeError('There is no attack to make');
  return { decks, lineup: placementIn(knowledge, lineup), steps, stage };
}

/** The cards that a seat has shown, destroyed ones included. */
export function seenIn(steps: readonly Step[], seat: Seat): Placement {
  return mapTriple([0, 1, 2], (lane) => steps.find(({ move }) => move.lanes[seat] === lane)?.cards[seat] ?? UNSEEN);
}

export function placesOf(deck: readonly unknown[]): number[] {
  return deck.map((_, place) => place);
}

/** The cards that each lane could hold. */
function candidatesOf(cards: readonly number[], seen: Placement): Triple<readonly number[]> {
  const unseen = cards.filter((card) => !seen.includes(card));
  return mapTriple(seen, (card) => (card === UNSEEN ? unseen : [card]));
}

/** Every way to fill the unseen lanes from `cards`. */
export function placementsOf(cards: readonly number[], seen: Placement = NOTHING_SEEN): Placement[] {
  const [lefts, centers, rights] = candidatesOf(cards, seen);
  const placements: Placement[] = [];
  for (const left of lefts) {
    for (const center of centers) {
      for (const right of rights) {
        if (left !== center && left !== right && center !== right) placements.push([left, center, right]);
      }
    }
  }
  return placements;
}

/** The sixty lineups of my hand. */
export function handPlacements(knowledge: BattleKnowledge): Placement[] {
  return placementsOf(knowledge.hand.map(({ id }) => placeIn(knowledge.deck, id)));
}

export function lineupOf({ deck }: BattleKnowledge, placement: Placement): Lineup {
  return mapTriple(placement, (card) => deck[card].id);
}

export function placementIn({ deck }: BattleKnowledge, lineup: Lineup): Placement {
  return mapTriple(lineup, (id) => placeIn(deck, id));
}

export function subsetsOf(cards: readonly number[], size: number): number[][] {
  if (size === 0) return [[]];
  return cards.flatMap((card, at) => subsetsOf(cards.slice(at + 1), size - 1).map((rest) => [card, ...rest]));
}

function everyFilling(places: readonly number[], unseen: readonly number[]): (readonly number[])[] {
  const open = places.indexOf(UNSEEN);
  if (open < 0) return [places];
  return unseen.flatMap((card, at) => everyFilling(places.with(open, card), unseen.toSpliced(at, 1)));
}

/** Dealing from a shuffled pile until it runs out tries every card about equally often. */
export function sampleOf(places: readonly number[], unseen: readonly number[], count: number, seed: Seed): number[][] {
  const open = places.filter((card) => card === UNSEEN);
  const random = new Random(seed);
  let pile: number[] = [];
  return Array.from({ length: count }, () => {
    if (pile.length < open.length) pile = random.shuffled(unseen);
    return places.map((card) => (card === UNSEEN ? pile.pop()! : card));
  });
}

/** All the ways to fill the `UNSEEN` places if they are few, and otherwise a fixed sample. */
export function fillingsOf(
  places: readonly number[],
  unseen: readonly number[],
  most: number,
  seed: Seed,
): (readonly number[])[] {
  const ways = places.filter((card) => card === UNSEEN).reduce((all, _, filled) => all * (unseen.length - filled), 1);
  return ways <= most ? everyFilling(places, unseen) : sampleOf(places, unseen, most, seed);
}

/** The sum of the values that a card can use in a lane: six in the center, four in a corner. */
export function usableStrength(card: Card, lane: number): number {
  const own = LANES[lane];
  const reached = LANES.filter((other) => inReach(own, other));
  return sumOf(
    reached.map((other) => attackValue(card, { from: own, to: other }) + defendValue(card, { from: other, to: own })),
  );
}

/** Scores lineups of a deck by the values that they can use. */
export function lineupScorer(deck: readonly Card[]): (lineup: Placement) => number {
  const [left, center, right] = LANES.map((_, lane) => deck.map((card) => usableStrength(card, lane)));
  return (lineup) => left[lineup[0]] + center[lineup[1]] + right[lineup[2]];
}
