import { Random } from '../../core/random';
import { seedFromText } from '../../core/seed';
import { HAND_SIZE, LANES, TIERS, type CardId } from '../content/card';
import { cardById, FULL_DECK } from '../content/catalog';
import { inReach, termsOf, type TableRule } from '../effects/table-rules';
import { contestOn, rowOf } from '../rules/field';

/**
 * Battles between two greedy players, on numbers alone: thousands take a few milliseconds, where the real rules would
 * take seconds. Cards are places in their deck, and lanes are 0 to 2.
 */

const PLACES = [0, 1, 2];
const EMPTY = -1;

/** One side's odds. `strike[card][foe][3 * from + to]` is NaN out of reach, and `blind[card]` is its mean over the foes. */
interface Odds {
  readonly strike: readonly (readonly (readonly number[])[])[];
  readonly blind: readonly (readonly number[])[];
  /** `worth[card][lane]`: its share of the clashes there, attacking and defending. */
  readonly worth: readonly (readonly number[])[];
}

interface Party {
  readonly odds: Odds;
  readonly row: number[];
  readonly faceUp: boolean[];
  readonly reserve: number[];
}

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

function chancesOf(attacker: CardId, defender: CardId, tableRules: readonly TableRule[]): number[] {
  const [me, them] = [attacker, defender].map(cardById).map((card) => rowOf([card, card, card]));
  const field = { me, them, terms: termsOf({ tableRules }) };
  return LANES.flatMap((from) =>
    LANES.map((to) => (inReach(from, to, tableRules) ? contestOn(field, 'me', { from, to }).chance : NaN)),
  );
}

function oddsOf(strike: Odds['strike'], struck: Odds['strike']): Odds {
  const blind = strike.map((foes) => foes[0].map((_, way) => mean(foes.map((chances) => chances[way]))));
  const shareOf = (card: number, from: number, to: number): number =>
    (blind[card][3 * from + to] + 1 - mean(struck.map((targets) => targets[card][3 * to + from]))) / 2;
  const worth = strike.map((_, card) =>
    PLACES.map((from) => mean(PLACES.map((to) => shareOf(card, from, to)).filter((share) => !Number.isNaN(share)))),
  );
  return { strike, blind, worth };
}

function deal(odds: Odds, rules: readonly TableRule[], random: Random): Party {
  const { worth } = odds;
  const hand = random.shuffled(worth.map((_, card) => card)).slice(0, HAND_SIZE);
  let [row, most] = [hand, -1];
  for (const left of hand) {
    for (const center of hand) {
      for (const right of hand) {
        const total = worth[left][0] + worth[center][1] + worth[right][2];
        if (total > most && left !== center && left !== right && center !== right)
          [row, most] = [[left, center, right], total];
      }
    }
  }
  const reserve = rules.includes('reserves') ? hand.filter((card) => !row.includes(card)) : [];
  return { odds, row, reserve, faceUp: PLACES.map(() => rules.includes('open')) };
}

function callBest({ odds: { worth }, row, faceUp, reserve }: Party, isOpen: boolean): void {
  const calls = reserve.flatMap((card) => PLACES.filter((lane) => row[lane] === EMPTY).map((lane) => ({ card, lane })));
  const { card, lane } = calls.reduce((a, b) => (worth[b.card][b.lane] > worth[a.card][a.lane] ? b : a));
  reserve.splice(reserve.indexOf(card), 1);
  row[lane] = card;
  faceUp[lane] = isOpen;
}

/** The attack that is likeliest to win, or a call if that one is likely to lose. False if there is neither. */
function move(own: Party, foe: Party, isOpen: boolean, random: Random): boolean {
  const { strike, blind } = own.odds;
  let [best, most] = [EMPTY, -1];
  for (let way = 0; way < 9; way++) {
    const [card, target] = [own.row[Math.floor(way / 3)], foe.row[way % 3]];
    if (card === EMPTY || target === EMPTY) continue;
    const chance = foe.faceUp[way % 3] ? strike[card][target][way] : blind[card][way];
    if (chance > most) [best, most] = [way, chance];
  }
  if (most < 0.5 && own.reserve.length > 0 && own.row.includes(EMPTY)) {
    callBest(own, isOpen);
    return true;
  }
  if (best === EMPTY) return false;
  const [from, to] = [Math.floor(best / 3), best % 3];
  own.faceUp[from] = foe.faceUp[to] = true;
  if (random.fraction() < strike[own.row[from]][foe.row[to]][best]) foe.row[to] = EMPTY;
  else own.row[from] = EMPTY;
  return true;
}

const isBeaten = ({ row, reserve }: Party): boolean => reserve.length === 0 && row.every((card) => card === EMPTY);

/** The share of the side that starts. */
function fight(first: Party, second: Party, rules: readonly TableRule[], random: Random): number {
  if (rules.includes('herald')) first.faceUp.fill(true);
  const isOpen = rules.includes('open');
  for (let [own, foe, passes] = [first, second, 0]; passes < 2; [own, foe] = [foe, own]) {
    passes = move(own, foe, isOpen, random) ? 0 : passes + 1;
    if (isBeaten(first) || isBeaten(second)) return Number(isBeaten(second));
  }
  return 0.5;
}

/** Gives a function for a deck's share of so many battles against `theirs`, each side starting half of them. */
export function sparringWith(
  theirs: readonly CardId[],
  rules: readonly TableRule[],
): (deck: readonly CardId[], battles: number) => number {
  const known = new Map<string, number[]>();
  function chances(attacker: CardId, defender: CardId): number[] {
    const key = `${attacker} ${defender}`;
    if (!known.has(key)) known.set(key, chancesOf(attacker, defender, rules));
    return known.get(key)!;
  }
  const random = new Random(seedFromText('sparring'));
  return (deck, battles) => {
    const strike = deck.map((card) => theirs.map((foe) => chances(card, foe)));
    const struck = theirs.map((foe) => deck.map((card) => chances(foe, card)));
    const sides = [oddsOf(strike, struck), oddsOf(struck, strike)];
    const shares = Array.from({ length: battles }, (_, battle) => {
      const [own, foe] = sides.map((odds) => deal(odds, rules, random));
      return battle % 2 === 0 ? fight(own, foe, rules, random) : 1 - fight(foe, own, rules, random);
    });
    return mean(shares);
  };
}

/** Each heat plays so many battles with every deck that is left, and keeps the most even. */
const HEATS = [
  { decks: 32, battles: 100 },
  { decks: 10, battles: 300 },
  { decks: 3, battles: 1000 },
];
/** When neither player brings a deck, the first has this many cards of each tier. */
const CARDS_A_TIER = 2;
const SHARE_SWAPPED = 0.7;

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
