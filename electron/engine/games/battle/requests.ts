import { z } from 'zod';
import { CARD_TYPES, HAND_SIZE, LANES, MAX_TALENTS } from '@shared/battle/content/card';
import { FULL_DECK } from '@shared/battle/content/catalog';
import { inRuleOrder, TABLE_RULES } from '@shared/battle/effects/table-rules';
import { TALENT_IDS } from '@shared/battle/effects/talents';
import { LEVELS, SIDES } from '@shared/core/terms';

/** Above what talents can draw a battle out to. */
const MAX_MOVES = 200;
const MAX_LISTED_RULES = 32;
const MAX_ID_LENGTH = 80;

function word<const Word extends string>(words: readonly Word[]): z.ZodType<Word> {
  return z.string().trim().toLowerCase().pipe(z.enum(words));
}

function distinct(ids: readonly string[]): boolean {
  return new Set(ids).size === ids.length;
}

function isCall(entry: unknown): boolean {
  return typeof entry === 'object' && entry !== null && !('from' in entry) && ('call' in entry || 'lane' in entry);
}

/** Unlike a union, it names the field at fault. */
function movesOf<Attack, Call>(attack: z.ZodType<Attack>, call: z.ZodType<Call>): z.ZodType<(Attack | Call)[]> {
  const entry = z.unknown().transform((given, context) => {
    const parsed = (isCall(given) ? call : attack).safeParse(given);
    if (parsed.success) return parsed.data;
    for (const { path, message } of parsed.error.issues) context.addIssue({ code: 'custom', path, message });
    return z.NEVER;
  });
  return z.array(entry).max(MAX_MOVES);
}

const TWICE = 'a card is listed twice.';
const lane = word(LANES);
const side = word(SIDES);
const id = z.string().min(1).max(MAX_ID_LENGTH);
const value = z.int().min(1).max(9);
const values = z.tuple([value, value, value]);
const die = z.int().min(1).max(6);
/** Only Elements reads a type, and only Talents the talents, so under other rules they may be anything. */
const card = z.object({
  id,
  attack: values,
  defend: values,
  type: z.unknown().optional(),
  talents: z.unknown().optional(),
});
const reserve = z.tuple([card, card]).refine(([first, second]) => first.id !== second.id, TWICE);
const rules = z
  .array(word(TABLE_RULES))
  .max(MAX_LISTED_RULES)
  .nullish()
  .transform((listed) => inRuleOrder(listed ?? []));
const row = z.tuple([card, card, card]);
const deck = z
  .array(card)
  .min(HAND_SIZE)
  .max(FULL_DECK.length)
  .refine((cards) => distinct(cards.map((each) => each.id)), TWICE);

/** A mix holds all of a level's randomness, so the seed is only checked. */
const matchUp = z.object({
  level: word(LEVELS),
  rules,
  deck,
  theirDeck: deck,
  seed: z.number().refine(Number.isInteger, 'expected an integer.').optional(),
});

export const cardType = word(CARD_TYPES);
export const talentList = z.array(word(TALENT_IDS)).max(MAX_TALENTS);
export type GivenCard = z.output<typeof card>;

export const playRequest = z.object({
  rules,
  mine: row,
  theirs: row,
  reserves: z.object({ mine: reserve, theirs: reserve }).nullish(),
  first: side,
  attacks: movesOf(
    z.object({ from: lane, to: lane, dice: z.tuple([die, die]).nullish() }),
    z.object({ call: id, lane }),
  ),
});

export const lineupRequest = matchUp.extend({ hand: z.array(id).length(HAND_SIZE).refine(distinct, TWICE) });

const ifShown = id.nullish();

export const attackRequest = matchUp.extend({
  lineup: z.tuple([id, id, id]).refine(distinct, TWICE),
  theirLineup: z.tuple([ifShown, ifShown, ifShown]).nullish(),
  reserves: z.object({ mine: z.tuple([id, id]), theirs: z.tuple([ifShown, ifShown]).nullish() }).nullish(),
  clashes: movesOf(
    z.object({ by: side, from: lane, to: lane, attacker: id, defender: id, winner: word(['attacker', 'defender']) }),
    z.object({ by: side, call: ifShown, lane }),
  ),
});

export type AttackRequest = z.output<typeof attackRequest>;
