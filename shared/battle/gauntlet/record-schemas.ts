import { z } from 'zod';
import { count, time } from '../../core/schemas';
import { CARD_TYPES, MAX_SAVED_CHARMS, MAX_TALENTS, MAX_VALUE, TIERS } from '../content/card';
import { HONED_VALUES, SAVED_LIMIT } from './limits';

// What both a run's last event and the progress say of it. The progress may name a newer release's cards and charms.

const word = z.string().max(80);
const value = z.int().min(1).max(MAX_VALUE);
const values = z.tuple([value, value, value]).readonly();
const few = z.int().min(0).max(SAVED_LIMIT);

export const valuePlace = z.int().min(0).max(5);
export const poolCard = z.strictObject({
  id: word,
  type: z.enum(CARD_TYPES),
  tier: z.literal(TIERS),
  attack: values,
  defend: values,
  talents: z.array(word).max(MAX_TALENTS).optional(),
});

/** How far a run got, and with what. */
export const runRecord = z.strictObject({
  cleared: z.boolean(),
  /** The steps that were passed. */
  steps: few,
  wins: few,
  lives: few,
  /** `raised` has a value's place once for each time that it was honed. `attack` and `defend` include that. */
  deck: z.array(poolCard.extend({ raised: z.array(valuePlace).max(HONED_VALUES * SAVED_LIMIT) })).max(SAVED_LIMIT),
  charms: z.array(word).max(MAX_SAVED_CHARMS),
  // The second release's runs have none of these.
  kit: word.optional(),
  coins: count.optional(),
  /** How many were beaten, and how many of the player's cards were left after all wins together. */
  champions: few.optional(),
  survivors: count.optional(),
});

export const gauntletProgressSchema = z
  .object({
    clearings: count.default(0),
    best: z.record(word, runRecord.extend({ finishedAt: time })).default({}),
    prizes: z.array(z.object({ clearing: count, cards: z.array(word).max(SAVED_LIMIT) })),
    feats: z.record(word, time).default({}),
  })
  // An import may have left the count out, and the next prize must not get the number of one that waits.
  .transform((runs) => ({
    ...runs,
    clearings: Math.max(runs.clearings, ...runs.prizes.map(({ clearing }) => clearing)),
  }));
