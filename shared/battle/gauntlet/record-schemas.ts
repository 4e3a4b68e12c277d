import { z } from 'zod';
import { count, time } from '../../core/schemas';
import { CARD_TYPES, TIERS } from '../card';
import { MAX_CHARMS } from '../charms';
import { HIGHEST_VALUE, HONED_VALUES, LARGEST_DECK, LIVES, STEPS } from './limits';

// What both a run's last event and the holdings say of it. The holdings may name a newer release's cards and charms.

const word = z.string().max(80);
const value = z.int().min(1).max(HIGHEST_VALUE);
const values = z.tuple([value, value, value]).readonly();

export const valuePlace = z.int().min(0).max(5);
export const poolCard = z.strictObject({
  id: word,
  type: z.enum(CARD_TYPES),
  tier: z.literal(TIERS),
  attack: values,
  defend: values,
});

export const runRecord = z.strictObject({
  cleared: z.boolean(),
  steps: z.int().min(0).max(STEPS),
  wins: z.int().min(0).max(STEPS),
  lives: z.int().min(0).max(LIVES),
  deck: z.array(poolCard.extend({ raised: z.array(valuePlace).max(HONED_VALUES * STEPS) })).max(LARGEST_DECK),
  charms: z.array(word).max(MAX_CHARMS),
});

const bestRun = runRecord
  .extend({ finishedAt: time })
  .refine(
    ({ cleared, steps, wins, lives }) => cleared === (steps === STEPS) && wins <= steps && (!cleared || lives > 0),
    {
      error: 'no run can end like this',
    },
  );

export const gauntletProgressSchema = z
  .object({
    clearings: count,
    best: z.record(word, bestRun),
    prizes: z.array(z.object({ clearing: count, cards: z.array(word).max(LARGEST_DECK) })),
  })
  .refine(({ clearings, prizes }) => prizes.every(({ clearing }) => clearing <= clearings), {
    path: ['prizes'],
    error: 'no cleared run has earned this prize',
  });
