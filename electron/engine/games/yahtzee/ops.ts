import { z } from 'zod';
import { yahtzeeBrain } from '@shared/yahtzee/brain';
import { CATEGORIES, FACES, PLACES, REROLLS, TURNS_EACH } from '@shared/yahtzee/model';
import { facesAt, otherPlaces, scoreDice } from '@shared/yahtzee/scoring';
import { operation, type Operations } from '../operation';

/** Far beyond any lead that a game can reach. */
const MAX_LEAD = 1000;

const dice = z.array(z.int().min(1).max(FACES.length)).length(PLACES.length);
const used = z
  .array(z.string().trim().toLowerCase().pipe(z.enum(CATEGORIES)))
  .max(CATEGORIES.length)
  .refine((categories) => new Set(categories).size === categories.length, 'a category is listed twice.');

const score = operation(z.object({ dice, used }), (request) => {
  const { category, points } = scoreDice(request.dice, request.used);
  return { category, points };
});

const advise = operation(
  z.object({
    dice,
    rerolls: z.int().min(1).max(REROLLS),
    turnsLeft: z
      .int()
      .min(1)
      .max(2 * TURNS_EACH),
    used,
    theirUsed: used,
    lead: z.int().min(-MAX_LEAD).max(MAX_LEAD),
  }),
  (knowledge) => {
    const advice = yahtzeeBrain.advise(knowledge);
    const best = advice?.choices[0];
    if (best?.move.type !== 'reroll') throw new Error('Rolled dice always leave a choice.');
    return { keep: facesAt(knowledge.dice, otherPlaces(best.move.places)), share: best.share };
  },
);

export const operations: Operations = { 'yahtzee.score': score, 'yahtzee.advise': advise };
