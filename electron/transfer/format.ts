import { z } from 'zod';
import { GRADES } from '@shared/contract/play';
import { SEED_PATTERN } from '@shared/core/random';
import { count, time } from '@shared/core/schemas';
import { MODES, OUTCOMES } from '@shared/core/terms';
import { GAME_KINDS } from '@shared/games';
import { FIRST_PROFILE_NAME, tidyName, visibleName } from '@shared/progress/names';
import { totalsSchema } from '@shared/progress/totals';
import { storedSettingsSchema } from '../storage/profiles';

export const EXPORT_FORMAT = 'trilane-profile';
/** Each version only adds to the last, so one schema with defaults reads them all. */
export const EXPORT_VERSION = 3;

export const pointSchema = z.object({ at: time, value: count });
export const puzzleSchema = z.object({ step: z.int().positive(), grade: z.enum(GRADES), solved: z.boolean() });
export const trySchema = puzzleSchema.omit({ grade: true });

const name = z
  .string()
  .max(10_000)
  .transform(visibleName)
  .refine((visible) => tidyName(visible).ok, { error: 'the name is too long', params: { problem: 'too-long' } });

/** All that is read of a profile but its chart and its progress, whose fields stand beside these. */
export const profileSchema = totalsSchema.pick({ achievements: true }).extend({
  name: name.default(FIRST_PROFILE_NAME),
  createdAt: time.optional(),
  settings: storedSettingsSchema.prefault({}),
});

/** All of a game but its lists and its `setup`, whose shape depends on its kind. */
export const gameSchema = z
  .object({
    kind: z.enum(GAME_KINDS),
    mode: z.enum(MODES),
    rulesVersion: z.int().positive(),
    seed: z.string().regex(SEED_PATTERN),
    fingerprint: z.string().regex(/^[0-9a-f]{64}$/),
    dailyDate: z.iso.date().nullable(),
    assisted: z.boolean(),
    hints: count.default(0),
    hintedStep: count.nullable().default(null),
    startedAt: time,
    playedAt: time,
    outcome: z.enum(OUTCOMES).nullable(),
    reviewed: z.boolean().catch(false),
    accuracy: z.number().min(0).max(1).nullable().catch(null),
  })
  .refine(({ mode, dailyDate }) => mode !== 'daily' || dailyDate, {
    path: ['dailyDate'],
    error: 'a daily challenge has a date',
  });
