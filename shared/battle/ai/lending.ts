import { meanOf } from '../../core/numbers';
import { Random, seedFromText } from '../../core/random';
import { SHARE } from '../../core/terms';
import { HAND_SIZE, TIERS, type CardId } from '../content/card';
import { cardById, FULL_DECK } from '../content/catalog';
import type { TableRule } from '../effects/table-rules';
import { placementsOf, placesOf } from './classic/model/position';
import { ME, SEATS } from './classic/model/seats';
import { MatchUp } from './search/deal';
import { openingsOf } from './search/estimate';
import { Playouts } from './search/playout';

/** Each heat plays so many battles with every deck that is left, and keeps the most even. */
const HEATS = [
  { decks: 32, battles: 100 },
  { decks: 10, battles: 300 },
  { decks: 3, battles: 1000 },
];
/** When neither player brings a deck, the first has this many cards of each tier. */
const CARDS_A_TIER = 2;
const SHARE_SWAPPED = 0.7;

const LINEUPS = placementsOf([0, 1, 2, 3, 4]);

/** A hand: the three cards that fit the lanes best, and then the rest. */
function placed(hand: readonly number[], fits: Float64Array): number[] {
  let [best, most] = [LINEUPS[0], -1];
  for (const lineup of LINEUPS) {
    const fit = fits[3 * hand[lineup[0]]] + fits[3 * hand[lineup[1]] + 1] + fits[3 * hand[lineup[2]] + 2];
    if (fit > most) [best, most] = [lineup, fit];
  }
  return [...best.map((at) => hand[at]), ...hand.filter((_, at) => !best.includes(at))];
}

/** Gives a function for a deck's share of so many playouts against `theirs`, each side starting half of them. */
export function sparringWith(
  theirs: readonly CardId[],
  rules: readonly TableRule[],
): (deck: readonly CardId[], battles: number) => number {
  const random = new Random(seedFromText('sparring'));
  return (deck, battles) => {
    const matchUp = new MatchUp([deck.map(cardById), theirs.map(cardById)], { rules, charms: { me: [], them: [] } });
    const openings = openingsOf(matchUp);
    const shares = Array.from({ length: battles }, (_, battle) => {
      const { by, deal } = openings[battle % openings.length];
      for (const seat of SEATS) {
        const hand = random.shuffled(placesOf(matchUp.decks[seat])).slice(0, HAND_SIZE);
        deal.suppose(seat, placed(hand, matchUp.fits(seat)));
      }
      const share = new Playouts(deal, 0, 0).play(battle, by);
      return by === ME ? share : SHARE.win - share;
    });
    return meanOf(shares);
  };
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

/** Any deck with as many cards of each tier. */
export function deckLike(theirs: readonly CardId[], random: Random): CardId[] {
  return drawDeck((tier) => theirs.filter((id) => cardById(id).tier === tier).length, random);
}

/**
 * Most cards give way to the other one of their type and tier. Decks of one shape stay even however they are played,
 * which decks that only share their tiers do not.
 */
function cousinOf(theirs: readonly CardId[], random: Random): CardId[] {
  return theirs.map((id) => {
    const { type, tier } = cardById(id);
    const twin = FULL_DECK.find((card) => card.type === type && card.tier === tier && !theirs.includes(card.id));
    return twin && random.fraction() < SHARE_SWAPPED ? twin.id : id;
  });
}

/** A deck of the same types and tiers as theirs, which does as well against it under these rules. */
export function lentDeckAgainst(theirs: readonly CardId[], rules: readonly TableRule[], random: Random): CardId[] {
  const shareOf = sparringWith(theirs, rules);
  let left = Array.from({ length: HEATS[0].decks }, () => cousinOf(theirs, random));
  for (const { decks, battles } of HEATS) {
    const tried = left.slice(0, decks).map((deck) => ({ deck, gap: Math.abs(shareOf(deck, battles) - 0.5) }));
    left = tried.sort((a, b) => a.gap - b.gap).map(({ deck }) => deck);
  }
  return left[0];
}
