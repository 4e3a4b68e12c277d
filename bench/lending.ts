// Lent decks against the decks that they were matched to, with the `normal` level in both seats.
import { anyLentDeck, deckLike, lentDeckAgainst } from '@shared/battle/ai/lending';
import type { CardId } from '@shared/battle/content/card';
import { cardById, FULL_DECK, STARTER_CARDS } from '@shared/battle/content/catalog';
import { RIVALS } from '@shared/battle/content/rivals';
import type { TableRule } from '@shared/battle/effects/table-rules';
import { underRules } from '@shared/battle/rules/table';
import { Random, seedFromText } from '@shared/core/random';
import { friendly, playBattle, playerAt } from './support/battles';
import { brief, estimateOf, meanOf, range, report, scaled } from './support/measure';

type Deck = readonly CardId[];

const TABLES: readonly (readonly TableRule[])[] = [[], ['reserves', 'herald'], ['long-reach', 'elements'], ['reverse']];
const PLAYERS = { me: playerAt('normal'), them: playerAt('normal') };

const draws = new Random(seedFromText('lending'));
const collection = (size: number): Deck => draws.shuffled(FULL_DECK.map(({ id }) => id)).slice(0, size);
const DECKS: readonly Deck[] = [
  STARTER_CARDS,
  ...RIVALS.map(({ deck }) => deck),
  ...[5, 10, 10, 20, 40].map(collection),
  ...range(4).map(() => anyLentDeck(draws)),
];

function sharesAgainstEach(lend: (theirs: Deck) => Deck, rules: readonly TableRule[]): number[] {
  return DECKS.map((theirs, at) => {
    const setup = underRules(friendly({ me: lend(theirs).map(cardById), them: theirs.map(cardById) }), rules);
    const seeds = range(scaled(2000)).map((battle) => seedFromText(`${at} ${battle}`));
    return meanOf(seeds.map((seed) => playBattle(setup, PLAYERS, seed, 'players').share));
  });
}

const spread = (shares: number[]): string => `${brief(Math.min(...shares))} to ${brief(Math.max(...shares))}`;

const figures = TABLES.map((rules) => {
  const lent = sharesAgainstEach((theirs) => lentDeckAgainst(theirs, rules, draws), rules);
  const unmatched = sharesAgainstEach((theirs) => deckLike(theirs, draws), rules);
  const beside = `${spread(lent)}, where any deck of the same tiers has ${spread(unmatched)}`;
  return { name: rules.join(', ') || 'classic', ...estimateOf(lent), least: 0.47, most: 0.53, beside };
});
report(`The lent deck's mean share against ${DECKS.length} decks`, figures);
