import { Random, seedFromText } from '../../../core/random';
import type { Side } from '../../../core/terms';
import { FULL_DECK } from '../../content/catalog';
import { CHARM_IDS, MAX_CHARMS, type CharmId } from '../../effects/charms';
import { Kit, kitOf } from '../../effects/kit';
import { TABLE_RULES } from '../../effects/table-rules';
import { TALENT_IDS } from '../../effects/talents';
import { mapTriple, type PlacedCard } from '../../rules/field';
import type { BattleKnowledge, BattleSetup } from '../../rules/model';
import { battleRules } from '../../rules/rules';
import { hasReserves, setupOf as setupWith, sideToMove, underRules, type BattleTable } from '../../rules/table';
import { playAtRandom } from '../../testing/random-play';
import { PRACTICE } from '../../testing/staged';

export function setupOf(size: number, theirSize: number, name = 'decks'): BattleSetup {
  const random = new Random(seedFromText(name));
  const deckOf = (count: number) => random.shuffled(FULL_DECK).slice(0, count);
  return setupWith(PRACTICE.rivalId, PRACTICE.level, { me: deckOf(size), them: deckOf(theirSize) });
}

export interface Turn {
  readonly table: BattleTable;
  readonly side: Side;
  readonly knowledge: BattleKnowledge;
}

/** One side's turns in a battle played at random, which soon leaves any path that a solver would take. */
export function turnsOf(setup: BattleSetup, seedText: string, side: Side = 'me'): Turn[] {
  return playAtRandom(setup, seedText)
    .states.filter(({ table }) => sideToMove(table) === side)
    .map(({ table }) => ({ table, side, knowledge: battleRules.knowledge(table, side) }));
}

/** The same table, but with another draw and other face-down cards for `them`, in reserve too. */
export function withOtherHiddenCards({ table, knowledge }: Turn, seedText: string): BattleTable {
  const held = [...(table.rows.them ?? []), ...(table.reserves?.them ?? [])];
  const fought = table.clashes.map(({ by, attacker, defender }) => (by === 'them' ? attacker : defender));
  const shown = knowledge.theirDeck.filter(
    ({ id }) => fought.includes(id) || held.some(({ card, faceUp }) => faceUp && card.id === id),
  );
  const unseen = knowledge.theirDeck.filter((card) => !shown.includes(card));
  const others = new Random(seedFromText(seedText)).shuffled(unseen).slice(0, 5 - shown.length);
  const pile = [...others];
  const swapped = (slot: PlacedCard): PlacedCard =>
    slot.faceUp || slot.vacated ? slot : { ...slot, card: pile.pop()! };
  const row = table.rows.them && mapTriple(table.rows.them, swapped);
  const reserves = table.reserves && { ...table.reserves, them: table.reserves.them.map(swapped) };
  return {
    ...table,
    hands: { ...table.hands, them: [...shown, ...others] },
    rows: { ...table.rows, them: row },
    ...(reserves && { reserves }),
  };
}

/** The same setup with up to three talents of any kind on each card, as a run can bring about. */
export function withAnyTalents(setup: BattleSetup, random: Random): BattleSetup {
  const gifted = (side: Side) =>
    setup.cards[side].map((card) => ({
      ...card,
      talents: Array.from({ length: random.below(4) }, () => random.pick(TALENT_IDS)),
    }));
  return { ...setup, cards: { me: gifted('me'), them: gifted('them') } };
}

/** Without those that add a reserve, where the rules have none or the deck has no card for it. */
export function withCharms(setup: BattleSetup, charms: Record<Side, readonly CharmId[]>): BattleSetup {
  const usable = (side: Side): CharmId[] =>
    charms[side].filter((_, at) => {
      const { handSize } = kitOf({ rules: ['reserves'], charms: { me: charms[side].slice(0, at + 1), them: [] } });
      return (
        !new Kit([charms[side][at]]).traits.reserves || (hasReserves(setup) && handSize <= setup.cards[side].length)
      );
    });
  return { ...setup, charms: { me: usable('me'), them: usable('them') } };
}

/**
 * One battle for each of the 64 combinations of the first six rules, on decks of five to ten. About half have charms,
 * half Showdown, and half of those with Reserves have Talents.
 */
export const EVERY_TABLE: readonly BattleSetup[] = Array.from({ length: 64 }, (_, mask) => {
  const random = new Random(seedFromText(`table ${mask}`));
  const rules = TABLE_RULES.filter((rule, at) =>
    at < 6 ? (mask >> at) & 1 : mask > 0 && random.below(2) === 0 && (rule !== 'talents' || mask & 1),
  );
  const ruled = underRules(setupOf(5 + random.below(6), 5 + random.below(6), `table decks ${mask}`), rules);
  const setup = rules.includes('talents') && random.below(2) === 0 ? withAnyTalents(ruled, random) : ruled;
  const held = (): CharmId[] => random.shuffled(CHARM_IDS).slice(0, MAX_CHARMS - random.below(2));
  return mask === 0 || random.below(2) === 0 ? withCharms(setup, { me: held(), them: held() }) : setup;
});
