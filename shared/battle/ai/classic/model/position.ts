import type { Card, CardId, Triple } from '../../../content/card';
import { clashWinner, mapTriple } from '../../../rules/field';
import type { BattleKnowledge, SeenClash } from '../../../rules/model';
import { bySeat, ME, OPENING_STAGES, THEM, type Move, type Pair, type Seat, type Stage } from './stage';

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
  readonly decks: Pair<readonly Card[]>;
  readonly lineup: Placement;
  readonly steps: readonly Step[];
  readonly stage: Stage;
}

export function decksOf({ deck, theirDeck }: BattleKnowledge): Pair<readonly Card[]> {
  return [deck, theirDeck];
}

export function placeIn(deck: readonly Card[], id: CardId): number {
  const place = deck.findIndex((card) => card.id === id);
  if (place < 0) throw new RangeError(`The deck has no card "${id}"`);
  return place;
}

function stepOf(decks: Pair<readonly Card[]>, stage: Stage, clash: SeenClash): Step {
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
  return { decks, lineup: mapTriple(lineup, (id) => placeIn(decks[ME], id)), steps, stage };
}

/** The cards that a seat has shown, destroyed ones included. */
export function seenIn(steps: readonly Step[], seat: Seat): Placement {
  return mapTriple([0, 1, 2], (lane) => steps.find(({ move }) => move.lanes[seat] === lane)?.cards[seat] ?? UNSEEN);
}

export function placesOf(deck: readonly unknown[]): number[] {
  return deck.map((_, place) => place);
}

/** The cards that each lane could hold. */
export function candidatesOf(cards: readonly number[], seen: Placement): Triple<readonly number[]> {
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

function handPlaces({ deck, hand }: BattleKnowledge): number[] {
  return hand.map(({ id }) => placeIn(deck, id));
}

/** The sixty lineups of my hand. */
export function handPlacements(knowledge: BattleKnowledge): Placement[] {
  return placementsOf(handPlaces(knowledge));
}
