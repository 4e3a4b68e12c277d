import { z } from 'zod';
import { FRIEND } from '../../core/duo';
import { count, DAILY, DUO, duoSchema, PRACTICE, quoted, REGULAR } from '../../core/schemas';
import { CLASSIC, LEVELS, OUTCOMES, SIDES } from '../../core/terms';
import {
  CARD_TYPES,
  frozenCards,
  HAND_SIZE,
  LANES,
  MAX_DECK,
  MAX_SAVED_CHARMS,
  MAX_TALENTS,
  MAX_VALUE,
  MIN_COLLECTION,
  type CardId,
} from '../content/card';
import { isCardId } from '../content/catalog';
import { FIRST_RELEASE, firstReleaseCards } from '../content/first-release';
import { isRivalId, type RivalId } from '../content/rivals';
import { CHARM_IDS } from '../effects/charms';
import { FIRST_BATTLE, inRuleOrder, TABLE_RULES, TABLE_RULES_VARIANT, type TableRule } from '../effects/table-rules';
import { TALENT_IDS } from '../effects/talents';
import { VERBS } from '../effects/vocabulary';

// A save may name whatever any release has had.
export const wasCard = (id: CardId): boolean => isCardId(id) || FIRST_RELEASE.cards.some((card) => card.id === id);
export const wasRival = (id: RivalId): boolean =>
  isRivalId(id) || FIRST_RELEASE.rivals.some((rival) => rival.id === id);

function unknown(what: string): z.core.$ZodCustomParams {
  return { error: ({ input }) => `unknown ${what} ${quoted(input)}`, params: { problem: 'unknown' }, abort: true };
}

const word = z.string().max(80);
const cardId = word.refine(wasCard, unknown('card'));
const rivalId = word.refine(wasRival, unknown('rival'));
const side = z.enum(SIDES);
const lane = z.enum(LANES);
const level = z.enum(LEVELS);
const value = z.int().min(1).max(MAX_VALUE);
const die = z.int().min(1).max(6);
const values = z.tuple([value, value, value]).readonly();
const lineup = z.tuple([cardId, cardId, cardId]).readonly();
const talent: z.ZodType<string> = z.enum(TALENT_IDS);
const talents = z.array(talent).max(MAX_TALENTS).readonly();
const card = z.strictObject({
  id: cardId,
  attack: values,
  defend: values,
  type: z.enum(CARD_TYPES).optional(),
  talents: talents.optional(),
});
/** Each charm could add a reserve. */
const LARGEST_HAND = HAND_SIZE + MAX_SAVED_CHARMS;
const hand = z.array(card).min(HAND_SIZE).max(LARGEST_HAND).readonly();
const typedCards = z.array(card.extend({ type: z.enum(CARD_TYPES) })).max(MAX_DECK);

const tableRules = z.array(z.enum(TABLE_RULES)).max(TABLE_RULES.length).readonly();
const charm = z.enum(CHARM_IDS);
const charms = z.array(charm).max(MAX_SAVED_CHARMS).readonly();
const source = z.enum([...TABLE_RULES, ...TALENT_IDS, ...CHARM_IDS]);
/** Above what the effects on one value, or the changes of one effect, can come to. */
const MOST_PARTS = 128;
/** A lane, 0 to 2, or from 3 on a place in the reserve. */
const spot = z
  .int()
  .min(0)
  .max(LANES.length + LARGEST_HAND);
/** A value after bonuses and penalties, or one of those. */
const worked = z.int().min(-1e6).max(1e6);
/** `amount` is what is added to the printed value, so under Reverse a bonus is negative. */
const modifiers = z
  .array(z.strictObject({ source: z.enum(['marks', ...source.options]), amount: worked }))
  .max(MOST_PARTS);

/** How effects bore on a clash. */
const working = z.strictObject({
  attack: modifiers,
  defend: modifiers,
  /** Those that sent it to the dice, weighted the dice, or took equal values without them. */
  charms: z.array(source).max(MAX_SAVED_CHARMS).readonly(),
  /** What is added to the attacker's die, less what is added to the defender's. */
  edge: worked,
});

function cardIds(fewest: number, most = MAX_DECK): z.ZodType<readonly string[], readonly string[]> {
  return z
    .array(cardId)
    .min(fewest)
    .max(most)
    .refine((ids) => new Set(ids).size === ids.length, { error: 'duplicate card', params: { problem: 'duplicate' } });
}

const score = z.strictObject({ wins: count, ties: count, housed: z.literal(true).optional() });
/** Where the player stands with the rival at the draw. */
const ladder = score.extend({
  lossRun: count,
  /** The rival's signature card, until its gift has been paid. */
  gift: cardId.nullable(),
  /** The rival above, unless it is open already. */
  opens: word.nullable(),
});

const kind = z.literal('battle');

const start = z.discriminatedUnion('mode', [
  z.strictObject({ kind, rivalId: word, houseRules: z.boolean().optional(), ...REGULAR }),
  z.discriminatedUnion('variant', [
    z.strictObject({
      kind,
      variant: z.undefined().optional(),
      rivalId: word,
      level,
      rules: tableRules.optional(),
      ...PRACTICE,
    }),
    z.strictObject({ kind, variant: z.literal(FIRST_BATTLE), ...PRACTICE, seed: z.never().optional() }),
  ]),
  z.strictObject({ kind, ...DAILY }),
  z.strictObject({
    kind,
    decks: z.strictObject({ me: cardIds(HAND_SIZE), them: cardIds(HAND_SIZE) }),
    rules: tableRules.optional(),
    ...DUO,
  }),
]);

const holds = (cards: readonly { id: CardId }[], deck: readonly CardId[]): boolean =>
  cards.length === deck.length && cards.every(({ id }, at) => id === deck[at]);

function rulesFitVariant({
  variant,
  tableRules: rules,
}: {
  variant: string;
  tableRules: readonly TableRule[];
}): boolean {
  if (inRuleOrder(rules).join() !== rules.join()) return false;
  return rules.length > 0 ? variant !== CLASSIC && variant !== FIRST_BATTLE : variant !== TABLE_RULES_VARIANT;
}

const setup = z
  .strictObject({
    variant: z.enum([CLASSIC, FIRST_BATTLE, TABLE_RULES_VARIANT]).default(CLASSIC),
    tableRules: tableRules.default([]),
    /** In the Gauntlet only. */
    charms: z.strictObject({ me: charms, them: charms }).optional(),
    oldCharms: z.literal(true).optional(),
    rivalId: word.refine((id) => id === FRIEND || wasRival(id), unknown('rival')),
    level,
    /** With it, `rivalId` is `friend`, which is no rival's, and `level` is unused. */
    duo: duoSchema.optional(),
    deck: cardIds(HAND_SIZE),
    theirDeck: cardIds(HAND_SIZE),
    /** How many battles against this rival were begun before. It chooses the rival's lines, and is 0 if left out. */
    meeting: count.optional(),
    /** Each side's deck as it was at the draw, in the same order. A battle reads these, never the catalog. */
    cards: z.strictObject({ me: typedCards, them: typedCards }).optional(),
    /** What the exchange needs to know, frozen at the draw. Null in practice and in the daily challenge. */
    stakes: z
      .strictObject({
        owned: cardIds(MIN_COLLECTION),
        /** The rival's own cards, without its captives. */
        rivalCards: cardIds(HAND_SIZE),
        /** Oldest first. */
        captives: cardIds(0),
        /** Null under the first rules, which had no stars or gifts. */
        ladder: ladder.nullable().default(null),
      })
      .nullable(),
  })
  // The first release's setups name their cards by id alone.
  .transform(({ cards, stakes, ...rest }) => ({
    ...rest,
    cards: cards ?? {
      me: frozenCards(firstReleaseCards(rest.deck)),
      them: frozenCards(firstReleaseCards(rest.theirDeck)),
    },
    stakes,
  }))
  .refine(({ cards, deck, theirDeck }) => holds(cards.me, deck) && holds(cards.them, theirDeck), {
    path: ['cards'],
    error: 'these are not the cards of its decks',
  })
  .refine(({ rivalId, duo }) => (rivalId === FRIEND) === (duo !== undefined), {
    path: ['rivalId'],
    error: 'a battle has a rival or two players',
  })
  .refine(
    ({ tableRules: rules, cards }) =>
      rules.length > 0 ||
      [...cards.me, ...cards.them].every(({ attack, defend }) => Math.max(...attack, ...defend) <= 9),
    { path: ['cards'], error: 'a value in Classic is 9 at most' },
  )
  .refine(rulesFitVariant, { path: ['tableRules'], error: 'these are not the table rules of its variant' });

const place = z.strictObject({ type: z.literal('place'), lineup });
const attack = z.strictObject({ type: z.literal('attack'), from: lane, to: lane });
/** Brings a card of the reserve into an empty lane. */
const call = z.strictObject({ type: z.literal('call'), card: cardId, lane });
const concede = z.strictObject({ type: z.literal('concede') });

const move = z.discriminatedUnion('type', [
  place,
  attack,
  call,
  concede,
  /** In the first battle only, which then plays itself out. */
  z.strictObject({ type: z.literal('skip') }),
  /** Null declines the prize. */
  z.strictObject({ type: z.literal('take'), card: cardId.nullable() }),
]);

const event = z.discriminatedUnion('type', [
  /** Holds the cards' values, so that a replay outlives a change of the Full Deck. */
  z.strictObject({ type: z.literal('dealt'), hands: z.strictObject({ me: hand, them: hand }) }),
  z.strictObject({ type: z.literal('placed'), side, lineup }),
  /** `charm` is one that decided it. */
  z.strictObject({ type: z.literal('coin'), first: side, charm: source.optional() }),
  z.strictObject({
    type: z.literal('revealed'),
    source,
    side,
    lanes: z.array(lane).max(LANES.length),
    reserves: z.boolean(),
  }),
  z.strictObject({ type: z.literal('called'), by: side, card: cardId, lane }),
  /** The effect of the card in `spot` does these things, in order. `once` says that it is now spent. */
  z.strictObject({
    type: z.literal('fired'),
    source,
    side,
    spot,
    once: z.literal(true).optional(),
    changes: z
      .array(z.strictObject({ verb: z.enum(VERBS), side, spot, amount: worked.optional() }))
      .min(1)
      .max(MOST_PARTS),
  }),
  /** That side can neither attack nor call. */
  z.strictObject({ type: z.literal('passed'), side }),
  z.strictObject({
    type: z.literal('clash'),
    by: side,
    from: lane,
    to: lane,
    attacker: cardId,
    defender: cardId,
    winner: z.enum(['attacker', 'defender']),
    /** After bonuses and penalties, and so not held to 1 to 9. */
    attack: worked,
    defend: worked,
    /** The attacker's die and the defender's, where dice decided. */
    dice: z.tuple([die, die]).readonly().nullable(),
    working: working.optional(),
    /** The loser is not destroyed: the next event says what becomes of it. */
    spared: z.literal(true).optional(),
  }),
  z.strictObject({ type: z.literal('ended'), outcome: z.enum(OUTCOMES), conceded: z.boolean() }),
  /** What a result does on the ladder. `lossRun` counts losses for stakes in a row, this battle included. */
  z.strictObject({ type: z.literal('scored'), before: score, after: score, opened: word.nullable(), lossRun: count }),
  z.strictObject({ type: z.literal('freed'), cards: cardIds(1) }),
  z.strictObject({ type: z.literal('offered'), cards: cardIds(1) }),
  z.strictObject({ type: z.literal('prize'), card: cardId.nullable() }),
  /** Null if the player lacks none of the rival's cards. */
  z.strictObject({ type: z.literal('gift'), card: cardId.nullable() }),
  z.strictObject({ type: z.literal('captured'), card: cardId, sentHome: cardId.nullable() }),
  z.strictObject({
    type: z.literal('no-exchange'),
    reason: z.enum(['tie', 'no-stakes', 'own-them-all', 'rival-has-them-all', 'last-five-cards', 'nothing-to-win']),
  }),
]);

export const battleSchemas = { start, setup, move, event };

/** For the Gauntlet, whose runs hold battles. */
export const battleParts = {
  talent,
  talents,
  cardId,
  cardIds,
  rivalId,
  charm,
  charms,
  tableRules,
  place,
  attack,
  call,
  concede,
};
