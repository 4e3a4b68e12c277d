import { drawMove } from '@shared/battle/ai';
import type { TypedCard } from '@shared/battle/content/card';
import { FULL_DECK } from '@shared/battle/content/catalog';
import { CHARM_IDS, type CharmId } from '@shared/battle/effects/charms';
import type { Terms } from '@shared/battle/effects/table-rules';
import { isChoosy, suits } from '@shared/battle/gauntlet/builds';
import { bestFit } from '@shared/battle/gauntlet/road';
import { Random } from '@shared/core/random';
import { seedFromText } from '@shared/core/seed';
import { playBattle, RESERVES_AND_HERALD, type Player } from '../ladder/battles';
import { verdict } from '../parts/targets';
import { estimateOf, formatEstimate, printTable, type Estimate } from '../report';

const GAIN = { least: 0.02, most: 0.15 };
/** Both decks have cards of these tiers, as in the middle of a run. */
const TIERS = [4, 4, 3, 3, 2, 2];
/** For a charm that cares which card it is, this many are of its kind: what a draft that aims at one type can expect. */
const SUITED_CARDS = 3;
const EFFORT = 0.5;
const DEALS = 1000;
const DEALS_PER_DECK = 5;

function deckFor(charm: CharmId | undefined, random: Random): TypedCard[] {
  let pool = random.shuffled(FULL_DECK);
  return random.shuffled(TIERS).map((tier, at) => {
    const isWanted = (card: TypedCard): boolean => !charm || at >= SUITED_CARDS || suits(charm, card);
    const card = bestFit(pool, (each) => 2 * Math.abs(each.tier - tier) + Number(!isWanted(each)));
    pool = pool.filter((each) => each !== card);
    return card;
  });
}

const hard: Player = (knowledge, random) => drawMove(knowledge, 'hard', random, EFFORT);

/**
 * What these charms add in each deal. It is played twice, with the charms on one side and then on the other. Both
 * decks suit them alike, so without them the holder's share would be exactly even.
 */
function gainsWith(held: readonly CharmId[], suited: CharmId | undefined): number[] {
  return Array.from({ length: DEALS }, (_, at) => {
    const random = new Random(seedFromText(`charms decks ${Math.floor(at / DEALS_PER_DECK)}`));
    const decks = { me: deckFor(suited, random), them: deckFor(suited, random) };
    const shareWith = (charms: Terms['charms']): number =>
      playBattle(decks, { me: hard, them: hard }, seedFromText(`charms deal ${at}`), {
        ...RESERVES_AND_HERALD,
        charms,
      });
    return (shareWith({ me: held, them: [] }) - shareWith({ me: [], them: held })) / 2;
  });
}

/** What a charm adds, in a deck that suits it, to a holder of its `partners`. */
function gainOf(charm: CharmId, partners: readonly CharmId[] = []): Estimate {
  const suited = isChoosy(charm) ? charm : undefined;
  const before = partners.length > 0 ? gainsWith(partners, suited) : [];
  return estimateOf(gainsWith([...partners, charm], suited).map((gain, at) => gain - (before[at] ?? 0)));
}

const METHOD = `${DEALS} deals a figure under Reserves and Herald, each played from both seats, hard against hard at effort ${EFFORT}, with 95% confidence intervals`;

export function charmsTable(): void {
  console.log(`What a charm adds to a battle's share, in a deck that suits it: ${METHOD}\n`);
  printTable(
    ['Charm', 'Adds', `${GAIN.least} to ${GAIN.most}`],
    CHARM_IDS.map((charm) => {
      const gain = gainOf(charm);
      return [charm, formatEstimate(gain), verdict(gain.mean >= GAIN.least && gain.mean <= GAIN.most)];
    }),
  );
}

/** In each pair the first makes the second apply more often. */
const PAIRS: readonly (readonly [CharmId, CharmId])[] = [
  ['veil', 'cloak'],
  ['veil', 'hunters-mark'],
  ['spyglass', 'hunters-mark'],
  ['lucky-coin', 'banner'],
  ['lucky-coin', 'dagger'],
  ['horseshoe', 'loaded-die'],
];

export function buildsTable(): void {
  console.log(`What a charm adds alone, and beside a partner: ${METHOD}\n`);
  printTable(
    ['Charm', 'Alone', 'Partner', 'Beside it'],
    PAIRS.map(([partner, charm]) => [
      charm,
      formatEstimate(gainOf(charm)),
      partner,
      formatEstimate(gainOf(charm, [partner])),
    ]),
  );
}
