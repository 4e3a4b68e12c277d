import { Random } from '../../core/random';
import { seedFromText } from '../../core/seed';
import { LANES, TIERS, type Card, type CardId, type Triple } from '../card';
import { cardById, FULL_DECK } from '../catalog';
import { contestOn, legalAttacks, mapTriple, rowOf } from '../field';
import { HAND_SIZE } from '../limits';
import { termsOf, type TableRule } from '../table-rules';

/** Of the decks that are tried, the most even is lent. */
const DECKS_TRIED = 40;
const HANDS_TRIED = 120;
/** When neither player brings a deck, the first has this many cards of each tier. */
const CARDS_A_TIER = 2;

/** A card's share of its clashes in each lane. */
type Worth = Triple<number>;
/** Every way to fill the three lanes from a hand, by the cards' places in it. */
const LINEUPS = Array.from({ length: HAND_SIZE ** 3 }, (_, code) =>
  mapTriple([0, 1, 2], (lane) => Math.floor(code / HAND_SIZE ** lane) % HAND_SIZE),
).filter((places) => new Set(places).size === LANES.length);

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Attacking and defending, against each of those cards in each lane within reach. */
function worthAgainst(card: Card, foes: readonly Card[], tableRules: readonly TableRule[]): Worth {
  const shares: Triple<number[]> = [[], [], []];
  for (const foe of foes) {
    const field = { me: rowOf([card, card, card]), them: rowOf([foe, foe, foe]), terms: termsOf({ tableRules }) };
    for (const { from, to } of legalAttacks(field, 'me')) {
      const [attacking, attacked] = [
        contestOn(field, 'me', { from, to }),
        contestOn(field, 'them', { from: to, to: from }),
      ];
      shares[LANES.indexOf(from)].push((attacking.chance + 1 - attacked.chance) / 2);
    }
  }
  return mapTriple(shares, mean);
}

/** The mean worth of the cards that take the field, each where it does best. */
function handWorth(hand: readonly Worth[], hasReserves: boolean): number {
  if (hasReserves) return mean(hand.map((worth) => (Math.max(...worth) + mean(worth)) / 2));
  return Math.max(...LINEUPS.map(([left, center, right]) => hand[left][0] + hand[center][1] + hand[right][2])) / 3;
}

/** Gives a measure of how far a deck is ahead of `theirs`, in shares of a clash. A copy of theirs is at 0. */
export function leadOver(theirs: readonly CardId[], rules: readonly TableRule[]): (deck: readonly CardId[]) => number {
  const foes = theirs.map(cardById);
  const worths = new Map(FULL_DECK.map((card) => [card.id, worthAgainst(card, foes, rules)]));
  function strength(deck: readonly CardId[]): number {
    // The same draws for every deck, in order of worth, so that chance hardly tells between two.
    const random = new Random(seedFromText('hands'));
    const cards = deck.map((id) => worths.get(id)!).sort((a, b) => mean(a) - mean(b));
    const hands = Array.from({ length: HANDS_TRIED }, () => random.shuffled(cards).slice(0, HAND_SIZE));
    return mean(hands.map((hand) => handWorth(hand, rules.includes('reserves'))));
  }
  const par = strength(theirs);
  return (deck) => strength(deck) - par;
}

function drawDeck(countOf: (tier: number) => number, random: Random): CardId[] {
  return TIERS.flatMap((tier) => {
    const ids = FULL_DECK.filter((card) => card.tier === tier).map(({ id }) => id);
    return random.shuffled(ids).slice(0, countOf(tier));
  });
}

/** For the first player, when both borrow. */
export function anyLentDeck(random: Random): CardId[] {
  return drawDeck(() => CARDS_A_TIER, random);
}

/** As many cards of each tier as theirs, and as strong under these rules. */
export function lentDeckAgainst(theirs: readonly CardId[], rules: readonly TableRule[], random: Random): CardId[] {
  const leadOf = leadOver(theirs, rules);
  const countOf = (tier: number): number => theirs.filter((id) => cardById(id).tier === tier).length;
  const tried = Array.from({ length: DECKS_TRIED }, () => drawDeck(countOf, random));
  const gaps = tried.map((deck) => Math.abs(leadOf(deck)));
  return tried[gaps.indexOf(Math.min(...gaps))];
}
