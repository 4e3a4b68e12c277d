import { z } from 'zod';
import { GRADES } from '@shared/contract/play';
import { count, time } from '@shared/core/schemas';
import { SEED_PATTERN } from '@shared/core/seed';
import { MODES, OUTCOMES } from '@shared/core/terms';
import { GAME_KINDS, perGame } from '@shared/games';
import { ACHIEVEMENT_LIST } from '@shared/progress/earn';
import { storedSettingsSchema } from '../storage/profiles';

export const EXPORT_FORMAT = 'trilane-profile';
/** Each version only adds to the last, so one schema with defaults reads them all. */
export const EXPORT_VERSION = 2;

/** 100,000 games take a few hundred MB, and some five times that once an editor has indented them. */
export const MAX_IMPORT_BYTES = 4 * 1024 ** 3;
/** For one game, or for all of the file that is not games. */
export const MAX_RECORD_BYTES = 128 * 1024 ** 2;
/** About three times the depth of an export. */
export const MAX_IMPORT_DEPTH = 32;
/** The lists that grow with play, in the profile and in each game. They are read a few items at a time. */
export const LONG_LISTS = ['profile.collectionSizes', 'games.log', 'games.puzzles', 'games.tries'];
/** For any other list or object. */
export const MAX_ITEMS = 2000;
/** The most text that is built at once, white space aside. An export's longest piece, its profile, has some 15,000. */
export const MAX_PIECE_LENGTH = 250_000;
/** A point takes a battle, and a file of the largest size holds about this many. */
export const MAX_CHART_POINTS = 2_000_000;

const word = z.string().min(1).max(80);

const totals = z.object({
  results: z
    .array(
      z.object({
        kind: z.enum(GAME_KINDS),
        opponent: word.nullable(),
        wins: count,
        losses: count,
        ties: count,
        streak: count,
        bestStreak: count,
      }),
    )
    .readonly(),
  tallies: z
    .partialRecord(z.enum(GAME_KINDS), z.record(z.string().max(120), count))
    .transform((known) => perGame((kind) => known[kind] ?? {})),
});

export const pointSchema = z.object({ at: time, value: count });
export const puzzleSchema = z.object({ step: z.int().positive(), grade: z.enum(GRADES), solved: z.boolean() });
export const trySchema = puzzleSchema.omit({ grade: true });

/** All of a profile but its holdings, whose fields stand beside these and are each game's own. */
export const profileSchema = totals.extend({
  name: z.string().max(10_000),
  createdAt: time,
  settings: storedSettingsSchema,
  collectionSizes: z.array(pointSchema),
  variants: z.record(word, totals).default({}),
  achievements: z.partialRecord(z.enum(ACHIEVEMENT_LIST.map(({ id }) => id)), time),
});
export type ExportedProfile = z.infer<typeof profileSchema>;

/** All of a game but its `setup` and `log`, whose shapes depend on its kind. */
export const gameSchema = z.object({
  kind: z.enum(GAME_KINDS),
  mode: z.enum(MODES),
  rulesVersion: z.int().positive(),
  seed: z.string().regex(SEED_PATTERN),
  fingerprint: z.string().regex(/^[0-9a-f]{64}$/),
  dailyDate: z.iso.date().nullable(),
  assisted: z.boolean(),
  startedAt: time,
  playedAt: time,
  outcome: z.enum(OUTCOMES).nullable(),
  reviewed: z.boolean(),
  accuracy: z.number().min(0).max(1).nullable(),
  puzzles: z.array(puzzleSchema),
  tries: z.array(trySchema).optional(),
});
export type ExportedGame = z.infer<typeof gameSchema>;
