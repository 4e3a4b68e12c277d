import { sumOf } from '../../../core/numbers';
import { seedFromText } from '../../../core/random';
import { HAND_SIZE, LANES } from '../../content/card';
import { reserveOf } from '../../rules/field';
import type { BattleKnowledge } from '../../rules/model';
import { unseenCards } from '../../rules/prospects';
import { fillingsOf, placeIn, placementsOf, placesOf, UNSEEN } from '../classic/model/position';
import { THEM } from '../classic/model/seats';
import { decay, drawsOn } from '../classic/model/strategy';
import { countOf, FIRST_RESERVE, type MatchUp } from './deal';

/** What their cards could be: a place in their deck for each of their slots. */
export interface Guess {
  readonly cards: readonly number[];
  readonly chance: number;
}

/** How much a lane counts in a lineup: the center meets more cards. */
export const LANE_WEIGHTS = [1, 1.5, 1];
/** A card that fits a lane this much worse is taken to be placed there nearly three times less often. */
const READ_SPREAD = 0.08;
/** The other side is taken to place at random this often, so that no lineup is ruled out. */
const STRAYS = 0.1;
/** Weighing picks each guess from this many. */
const POOL = 8;
const GUESS_SEED = seedFromText('guesses');
const HAND_LINEUPS = placementsOf([0, 1, 2, 3, 4]);

/** All that I know of their cards. */
interface Clues {
  /** By slot, with `UNSEEN` for a face-down card. */
  readonly slots: readonly number[];
  readonly unseen: readonly number[];
  /** The five that they drew, with the three that they placed first. A card is null if no slot ever held it. */
  handOf(cards: readonly number[]): (number | null)[];
}

function cluesOf({ field, theirDeck, clashes }: BattleKnowledge, { opening }: MatchUp): Clues {
  const padded = (cards: readonly number[]): (number | null)[] =>
    Array.from({ length: HAND_SIZE }, (_, at) => cards.at(at) ?? null);
  if (!field)
    return { slots: Array<number>(countOf(opening)).fill(UNSEEN), unseen: placesOf(theirDeck), handOf: padded };

  const fought = clashes.map(({ by, from, to, attacker, defender }) =>
    by === 'them'
      ? { lane: from, card: placeIn(theirDeck, attacker) }
      : { lane: to, card: placeIn(theirDeck, defender) },
  );
  // A lane fills again only after a clash, so its first clash shows the card that was placed there.
  const placed = LANES.map((lane) => fought.find((clash) => clash.lane === lane)?.card);
  const slots = [...field.them, ...reserveOf(field, 'them')];
  return {
    slots: slots.map(({ card }) => (card ? placeIn(theirDeck, card.id) : UNSEEN)),
    unseen: unseenCards(field, theirDeck, clashes).map(({ id }) => placeIn(theirDeck, id)),
    handOf: (cards) =>
      padded([
        ...new Set([...placed.map((card, lane) => card ?? cards[lane]), ...cards, ...fought.map(({ card }) => card)]),
      ]),
  };
}

/** The chance that a player who likes cards to fit their lanes would place the first three of a hand. */
function placingChance(matchUp: MatchUp): (hand: readonly (number | null)[]) => number {
  const fits = matchUp.fits(THEM);
  const likings = LANE_WEIGHTS.map((weight, lane) => {
    const inLane = matchUp.decks[THEM].map((_, card) => fits[3 * card + lane]);
    const best = Math.max(...inLane);
    const byCard = inLane.map((fit) => decay((weight * (best - fit)) / READ_SPREAD));
    return { byCard, usual: sumOf(byCard) / byCard.length };
  });
  return (hand) => {
    const [left, center, right] = likings.map(({ byCard, usual }) =>
      hand.map((card) => (card === null ? usual : byCard[card])),
    );
    let all = 0;
    for (const lineup of HAND_LINEUPS) all += left[lineup[0]] * center[lineup[1]] * right[lineup[2]];
    return STRAYS / HAND_LINEUPS.length + ((1 - STRAYS) * left[0] * center[1] * right[2]) / all;
  };
}

/**
 * At most `most` guesses at their cards, whose chances sum to 1. If it `reads`, a guess weighs as much as the chance
 * that they would have placed it. Otherwise all weigh alike.
 */
export function guessesAt(knowledge: BattleKnowledge, matchUp: MatchUp, most: number, reads: boolean): Guess[] {
  const clues = cluesOf(knowledge, matchUp);
  const chanceOf = reads ? placingChance(matchUp) : null;
  const hidesBothReserves = clues.slots[FIRST_RESERVE] === UNSEEN && clues.slots[FIRST_RESERVE + 1] === UNSEEN;
  const weights = new Map<number, { cards: readonly number[]; weight: number }>();
  for (const filling of fillingsOf(clues.slots, clues.unseen, reads ? POOL * most : most, GUESS_SEED)) {
    const [first, second] = filling.slice(FIRST_RESERVE);
    const cards = hidesBothReserves && first > second ? filling.toSpliced(FIRST_RESERVE, 2, second, first) : filling;
    const key = cards.reduce((sum, card) => sum * knowledge.theirDeck.length + card, 0);
    weights.set(key, { cards, weight: (weights.get(key)?.weight ?? 0) + (chanceOf?.(clues.handOf(cards)) ?? 1) });
  }
  const total = sumOf([...weights.values()].map(({ weight }) => weight));
  // In order, so that evenly spaced draws spread over the cards of each lane.
  const guesses = [...weights]
    .sort(([a], [b]) => a - b)
    .map(([, { cards, weight }]) => ({ cards, chance: weight / total }));
  if (guesses.length <= most) return guesses;
  const chances = guesses.map(({ chance }) => chance);
  return drawsOn(chances, most).flatMap((draws, at) => (draws > 0 ? [{ ...guesses[at], chance: draws / most }] : []));
}
