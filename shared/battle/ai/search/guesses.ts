import { sumOf } from '../../../core/numbers';
import { Random, seedFromText } from '../../../core/random';
import { LANES } from '../../content/card';
import { blankField, reserveOf } from '../../rules/field';
import { FIRST_RESERVE } from '../../rules/fight';
import type { BattleKnowledge, SeenField, Slot } from '../../rules/model';
import { cardsBehind, unseenCards } from '../../rules/prospects';
import { placeIn, UNSEEN } from '../classic/model/position';
import { decay, drawsOn } from '../classic/model/strategy';
import { HABITS, HAND_LINEUPS, type Habit, type MatchUp } from './glance';

/** What their cards could be: a place in their deck for each of their spots, or `UNSEEN` for a vacated lane. */
export type Guess = readonly number[];

/** A side whose habits are unknown is taken to like what `normal` does, but only this much. */
const LOOSELY = 0.5;
/** And any side to place at random this often, so that no lineup is ruled out. */
const STRAYS = { known: 0.001, unknown: 0.1 };
/** Each guess is picked from this many. */
const POOL = 6;

/** Before the coin, it has blanks for my cards too. */
export function fieldIn({ field, terms }: BattleKnowledge): SeenField {
  return field ?? blankField(terms);
}

/** The chance that a player would place the first three of a hand. A card that no spot ever held counts as a usual one. */
function placingChance(matchUp: MatchUp, habit?: Habit): (hand: readonly number[]) => number {
  const strays = habit ? STRAYS.known : STRAYS.unknown;
  const likings = [0, 1, 2].map((lane) => {
    const scores = matchUp.decks.them.map((_, place) => (habit ?? HABITS.normal).liking(matchUp, 'them', place, lane));
    const best = Math.max(...scores);
    const byCard = scores.map((score) => decay((best - score) * (habit ? 1 : LOOSELY)));
    return { byCard, usual: sumOf(byCard) / byCard.length };
  });
  return (hand) => {
    const [left, center, right] = likings.map(({ byCard, usual }) =>
      [0, 1, 2, 3, 4].map((at) => byCard[hand[at]] ?? usual),
    );
    let all = 0;
    for (const lineup of HAND_LINEUPS) all += left[lineup[0]] * center[lineup[1]] * right[lineup[2]];
    return strays / HAND_LINEUPS.length + ((1 - strays) * left[0] * center[1] * right[2]) / all;
  };
}

/** So many guesses, each as likely as another. A guess comes up as often as the rival would have placed it. */
export function guessesAt(knowledge: BattleKnowledge, matchUp: MatchUp, count: number, habit?: Habit): Guess[] {
  const { theirDeck, clashes } = knowledge;
  const field = fieldIn(knowledge);
  const slots = [...field.them, ...reserveOf(field, 'them')];
  const unseen = unseenCards(field, theirDeck, clashes);
  const candidatesFor = (slot: Slot, spot: number): number[] => {
    if (slot.faceUp || slot.vacated) return [slot.card ? placeIn(theirDeck, slot.card.id) : UNSEEN];
    const hasEntered = knowledge.field && spot < FIRST_RESERVE;
    return (hasEntered ? cardsBehind(field, slot, unseen) : unseen).map(({ id }) => placeIn(theirDeck, id));
  };
  // The spots with the fewest candidates are filled first, which leaves each later one some.
  const spots = slots
    .map((slot, spot) => ({ spot, candidates: candidatesFor(slot, spot) }))
    .sort((a, b) => a.candidates.length - b.candidates.length);

  const fought = clashes.map(({ by, from, to, attacker, defender }) =>
    by === 'them'
      ? { lane: from, place: placeIn(theirDeck, attacker) }
      : { lane: to, place: placeIn(theirDeck, defender) },
  );
  // A lane seldom fills again before a clash, so its first one shows the card that was placed there.
  const placed = LANES.map((lane) => fought.find((clash) => clash.lane === lane)?.place);
  const chanceOf = placingChance(matchUp, habit);
  const random = new Random(seedFromText('guesses'));
  const pool = Array.from({ length: POOL * count }, () => {
    const guess = slots.map(() => UNSEEN);
    for (const { spot, candidates } of spots) {
      do guess[spot] = random.pick(candidates);
      while (candidates.length > 1 && guess.filter((place) => place === guess[spot]).length > 1);
    }
    const hand = new Set([
      ...placed.map((place, lane) => place ?? guess[lane]),
      ...guess,
      ...fought.map(({ place }) => place),
    ]);
    return { guess, weight: chanceOf([...hand]) };
  });
  const total = sumOf(pool.map(({ weight }) => weight));
  const draws = drawsOn(
    pool.map(({ weight }) => weight / total),
    count,
  );
  return pool.flatMap(({ guess }, at) => Array<Guess>(draws[at]).fill(guess));
}
