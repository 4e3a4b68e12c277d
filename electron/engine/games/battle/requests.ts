import { z } from 'zod';
import { LANES } from '@shared/battle/card';
import { FULL_DECK } from '@shared/battle/catalog';
import { HAND_SIZE } from '@shared/battle/limits';
import { LEVELS, SIDES } from '@shared/core/terms';

/** Each clash destroys one of the six cards. */
const MAX_CLASHES = 5;
const MAX_ID_LENGTH = 80;

function word<const Word extends string>(words: readonly Word[]): z.ZodType<Word> {
  return z.string().trim().toLowerCase().pipe(z.enum(words));
}

function distinct(ids: readonly string[]): boolean {
  return new Set(ids).size === ids.length;
}

const TWICE = 'a card is listed twice.';
const lane = word(LANES);
const side = word(SIDES);
const id = z.string().min(1).max(MAX_ID_LENGTH);
const value = z.int().min(1).max(9);
const values = z.tuple([value, value, value]);
const die = z.int().min(1).max(6);
const card = z.object({ id, attack: values, defend: values });
const row = z.tuple([card, card, card]);
const deck = z
  .array(card)
  .min(HAND_SIZE)
  .max(FULL_DECK.length)
  .refine((cards) => distinct(cards.map((each) => each.id)), TWICE);

/** A mix holds all of a level's randomness, so the seed is only checked. */
const matchUp = z.object({
  level: word(LEVELS),
  deck,
  theirDeck: deck,
  seed: z.number().refine(Number.isInteger, 'expected an integer.').optional(),
});

export const playRequest = z.object({
  mine: row,
  theirs: row,
  first: side,
  attacks: z.array(z.object({ from: lane, to: lane, dice: z.tuple([die, die]).nullish() })).max(MAX_CLASHES),
});

export const lineupRequest = matchUp.extend({ hand: z.array(id).length(HAND_SIZE).refine(distinct, TWICE) });

export const attackRequest = matchUp.extend({
  lineup: z.tuple([id, id, id]).refine(distinct, TWICE),
  clashes: z
    .array(
      z.object({ by: side, from: lane, to: lane, attacker: id, defender: id, winner: word(['attacker', 'defender']) }),
    )
    .max(MAX_CLASHES),
});
