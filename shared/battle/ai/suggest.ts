import { LRUCache } from 'lru-cache';
import { meanOf } from '../../core/numbers';
import { Random, seedFromText } from '../../core/random';
import { SHARE, SIDES } from '../../core/terms';
import { HAND_SIZE, type Card, type CardId } from '../content/card';
import { cardById } from '../content/catalog';
import type { TableRule } from '../effects/table-rules';
import { blankField, mapTriple } from '../rules/field';
import { Fight, FIRST_CALL, laneOf, type Play } from '../rules/fight';
import { placesOf } from './classic/model/position';
import { HABITS, MatchUp } from './search/glance';

/** What a card is worth where its values do not tell, found by playing it: no effect is named or priced here. */

/**
 * Each heat is among so many of the best cards yet. Both sides place and aim by the lists of the decks, so only the last
 * heats judge a card as it would really play, and what went before fades.
 */
const HEATS = [Infinity, 36, 25, 19, 16, 14, 12, 11];
const FADING = 0.7;
const BATTLES = { heat: 900, final: 1500, ranking: 2400 };
/** A smaller lead may be luck, or only the way in which these battles are played. */
const CLEAR_LEAD = 0.03;

/** Up to so many cards, there is time to count what a face-down one could be. */
const FEW = 12;

function bestOf<Choice>(choices: readonly Choice[], worth: (choice: Choice) => number): Choice {
  let [best, most] = [choices[0], -Infinity];
  for (const choice of choices) {
    const tried = worth(choice);
    if (tried > most) [best, most] = [choice, tried];
  }
  return best;
}

/** As a player counts it, over each card that a face-down target could be. A glance sees only printed shields. */
function countedAppeal(matchUp: MatchUp, fight: Fight, play: Play): number {
  const target = fight.mover.foe.row[laneOf(play)];
  if (play >= FIRST_CALL || target.faceUp) return matchUp.appeal(fight, play);
  const { place, army } = target;
  const chances = matchUp.decks[army.side].map((_, other) => {
    matchUp.deal(target, other);
    return fight.chance(play);
  });
  matchUp.deal(target, place);
  return meanOf(chances);
}

/** My share when both sides always make the move that looks best. */
function playOut(matchUp: MatchUp, fight: Fight, random: Random, counts: boolean): number {
  fight.begin();
  while (fight.plays.length > 0) {
    const play = bestOf(fight.plays, (each) =>
      counts ? countedAppeal(matchUp, fight, each) : matchUp.appeal(fight, each),
    );
    const chance = play < FIRST_CALL ? fight.chance(play) : 0;
    fight.make(play, chance === 1 || (chance > 0 && random.fraction() < chance));
  }
  return SHARE[fight.outcome()];
}

/** For each of my cards, of which there must be a hand's worth: the share that its hands earn, over about so many battles. */
function sharesOf(
  mine: readonly Card[],
  theirs: readonly Card[],
  rules: readonly TableRule[],
  battles: number,
  random: Random,
  placesBlind = false,
): number[] {
  const decks = { me: mine, them: theirs };
  const terms = { rules, charms: { me: [], them: [] } };
  const matchUp = new MatchUp(decks, terms);
  const field = blankField(terms);
  const [myLikings, theirLikings] = SIDES.map((side) =>
    placesOf(decks[side]).map((place) =>
      mapTriple([0, 1, 2], (lane) =>
        placesBlind && side === 'me' ? 0 : HABITS.normal.liking(matchUp, side, place, lane),
      ),
    ),
  );
  const shares = mine.map(() => 0);
  const rounds = Math.ceil(battles / Math.ceil(mine.length / HAND_SIZE));
  // In a round every card plays once, against the same hand with the same coin, which takes much luck out of comparing them.
  for (let round = 0; round < rounds; round++) {
    const table = Fight.on(field, SIDES[round % SIDES.length]);
    matchUp.dealBest(table.them, random.shuffled(placesOf(decks.them)).slice(0, HAND_SIZE), theirLikings);
    const order = random.shuffled(placesOf(decks.me));
    for (let at = 0; at < order.length; at += HAND_SIZE) {
      const judged = order.slice(at, at + HAND_SIZE);
      const fight = table.copy();
      matchUp.dealBest(fight.me, [...judged, ...order.slice(0, HAND_SIZE - judged.length)], myLikings);
      const share = playOut(matchUp, fight, random, mine.length <= FEW);
      for (const place of judged) shares[place] += share / rounds;
    }
  }
  return shares;
}

/** A screen asks again at each step of an exchange. */
const rankings = new LRUCache<string, CardId[]>({ max: 4 });

/** My cards, the best against `theirs` first. */
export function rankedByPlay(mine: readonly Card[], theirs: readonly Card[], rules: readonly TableRule[]): CardId[] {
  const key = JSON.stringify([mine, theirs, rules]);
  if (!rankings.has(key)) {
    // Placed by looks, a big card would take the lane of one with a better talent, and get the blame for that.
    const shares = sharesOf(mine, theirs, rules, BATTLES.ranking, new Random(seedFromText('ranking')), true);
    rankings.set(
      key,
      [...mine.keys()].sort((a, b) => shares[b] - shares[a]).map((at) => mine[at].id),
    );
  }
  return rankings.get(key)!;
}

/** A deck as large as the `usual` one, which stands unless the best cards of the heats do clearly better together. */
export function deckByPlay(
  owned: readonly CardId[],
  usual: CardId[],
  theirs: readonly CardId[],
  rules: readonly TableRule[],
): CardId[] {
  const random = new Random(seedFromText('heats'));
  const play = (deck: readonly CardId[], battles: number): number[] =>
    sharesOf(deck.map(cardById), theirs.map(cardById), rules, battles, random);
  let left = owned.toSorted().map((id) => ({ id, score: 0 }));
  const best = (count: number): CardId[] => left.slice(0, count).map(({ id }) => id);
  for (const size of HEATS) {
    const shares = play(best(size), BATTLES.heat);
    left = shares.map((share, at) => ({ id: left[at].id, score: FADING * left[at].score + share }));
    left.sort((a, b) => b.score - a.score);
  }
  const [held, tried] = [usual, best(usual.length)].map((deck) => meanOf(play(deck, BATTLES.final)));
  return tried > held + CLEAR_LEAD ? best(usual.length) : usual;
}
