import { battleBrain } from '@shared/battle/ai';
import { anyLentDeck, deckLike, lentDeckAgainst } from '@shared/battle/ai/lending';
import type { CardId } from '@shared/battle/content/card';
import { cardById, FULL_DECK, STARTER_CARDS } from '@shared/battle/content/catalog';
import { RIVALS } from '@shared/battle/content/rivals';
import type { TableRule } from '@shared/battle/effects/table-rules';
import { battleRules } from '@shared/battle/rules/rules';
import { setupOf, underRules } from '@shared/battle/rules/table';
import { playMove, startGame } from '@shared/core/game';
import { Random } from '@shared/core/random';
import { unwrap } from '@shared/core/result';
import { deriveSeed, seedFromText, type Seed } from '@shared/core/seed';
import { SHARE, type Side } from '@shared/core/terms';
import { verdict } from './parts/targets';
import { estimateOf, formatEstimate, printTable } from './report';

/** Lent decks against the decks that they were matched to, with the `normal` level in both seats. */

const BATTLES = 2000;
const TABLES: readonly (readonly TableRule[])[] = [[], ['reserves', 'herald'], ['long-reach', 'elements'], ['reverse']];
/** How far from a half the lent decks' mean share may be. */
const MOST_BIAS = 0.03;

type Deck = readonly CardId[];

const draws = new Random(seedFromText('lending'));
const collection = (size: number): Deck => draws.shuffled(FULL_DECK.map(({ id }) => id)).slice(0, size);
const DECKS: readonly Deck[] = [
  STARTER_CARDS,
  ...RIVALS.map(({ deck }) => deck),
  ...[5, 10, 10, 20, 40].map(collection),
  ...[1, 2, 3, 4].map(() => anyLentDeck(draws)),
];

function shareOf(decks: Record<Side, Deck>, rules: readonly TableRule[], seed: Seed): number {
  const cards = { me: decks.me.map(cardById), them: decks.them.map(cardById) };
  const random = new Random(deriveSeed(seed, 'players'));
  let { state } = startGame(battleRules, underRules(setupOf(RIVALS[0].id, 'normal', cards), rules), seed);
  for (let seat = battleRules.toMove(state.table); seat; seat = battleRules.toMove(state.table)) {
    const move = battleBrain.chooseMove(battleRules.knowledge(state.table, seat), 'normal', random);
    ({ state } = unwrap(playMove(battleRules, state, seat, move)));
  }
  return SHARE[state.table.outcome ?? 'tie'];
}

function sharesAgainstEach(lend: (theirs: Deck) => Deck, rules: readonly TableRule[]): number[] {
  return DECKS.map((them, at) => {
    const decks = { me: lend(them), them };
    const shares = Array.from({ length: BATTLES }, (_, n) => shareOf(decks, rules, seedFromText(`${at} ${n}`)));
    return estimateOf(shares).mean;
  });
}

const range = (shares: number[]): string => `${Math.min(...shares).toFixed(2)} to ${Math.max(...shares).toFixed(2)}`;

console.log(`${DECKS.length} decks, ${BATTLES} battles each. Figures are the lent deck's share.\n`);
printTable(
  ['Rules', 'Lent: mean', 'Lent: range', 'Same tiers: mean', 'Same tiers: range', 'Even'],
  TABLES.map((rules) => {
    const lent = sharesAgainstEach((theirs) => lentDeckAgainst(theirs, rules, draws), rules);
    const plain = sharesAgainstEach((theirs) => deckLike(theirs, draws), rules);
    const figures = [lent, plain].flatMap((shares) => [formatEstimate(estimateOf(shares)), range(shares)]);
    return [rules.join(', ') || 'classic', ...figures, verdict(Math.abs(estimateOf(lent).mean - 0.5) <= MOST_BIAS)];
  }),
);
