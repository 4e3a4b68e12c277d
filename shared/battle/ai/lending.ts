import { Random, seedFromText } from '../../core/random';
import { TIERS, type CardId } from '../content/card';
import { cardById, FULL_DECK } from '../content/catalog';
import type { TableRule } from '../effects/table-rules';
import { spar } from './search/sparring';

/** Each heat plays so many battles with every deck that is left, and keeps the most even. */
const HEATS = [
  { decks: 32, battles: 100 },
  { decks: 10, battles: 300 },
  { decks: 3, battles: 1000 },
];
/** When neither player brings a deck, the first has this many cards of each tier. */
const CARDS_A_TIER = 2;
const SHARE_SWAPPED = 0.7;

export function sparringWith(
  theirs: readonly CardId[],
  rules: readonly TableRule[],
): (deck: readonly CardId[], battles: number) => number {
  const random = new Random(seedFromText('sparring'));
  const terms = { rules, charms: { me: [], them: [] } };
  return (deck, battles) => spar({ me: deck.map(cardById), them: theirs.map(cardById) }, terms, battles, random);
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

/** A deck of their types and tiers that does as well against theirs under these rules, and if possible is not `last`. */
export function lentDeckAgainst(
  theirs: readonly CardId[],
  rules: readonly TableRule[],
  random: Random,
  last: readonly CardId[] = [],
): CardId[] {
  const shareOf = sparringWith(theirs, rules);
  let left = Array.from({ length: HEATS[0].decks }, () => cousinOf(theirs, random));
  const others = left.filter((deck) => deck.some((id) => !last.includes(id)));
  if (others.length > 0) left = others;
  for (const { decks, battles } of HEATS) {
    const tried = left.slice(0, decks).map((deck) => ({ deck, gap: Math.abs(shareOf(deck, battles) - 0.5) }));
    left = tried.sort((a, b) => a.gap - b.gap).map(({ deck }) => deck);
  }
  return left[0];
}
