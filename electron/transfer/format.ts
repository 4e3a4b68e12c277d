import { z } from 'zod';
import { isCardId } from '@shared/battle/catalog';
import { isRivalId } from '@shared/battle/rivals';
import { GRADES } from '@shared/contract/play';
import { settingsSchema } from '@shared/contract/requests';
import { SEED_PATTERN } from '@shared/core/seed';
import { GAME_KINDS, MODES, OUTCOMES } from '@shared/core/terms';
import { ACHIEVEMENTS } from '@shared/progress/achievements';

export const EXPORT_FORMAT = 'trilane-profile';
export const EXPORT_VERSION = 1;

/** 100,000 games take a few hundred MB, and some five times that once an editor has indented them. */
export const MAX_IMPORT_BYTES = 4 * 1024 ** 3;
/** For one game, or for all of the file that is not games. */
export const MAX_RECORD_BYTES = 128 * 1024 ** 2;
/** About three times the depth of an export. */
export const MAX_IMPORT_DEPTH = 32;

const YEAR_10000 = 253_402_300_800_000;
const time = z.int().min(0).max(YEAR_10000);
const count = z.int().min(0).max(1e12);
const quoted = (value: unknown): string => JSON.stringify(value).slice(0, 80);
const cardId = z.string().refine(isCardId, { error: ({ input }) => `unknown card ${quoted(input)}` });
const rivalId = z.string().refine(isRivalId, { error: ({ input }) => `unknown rival ${quoted(input)}` });
const tallies = z.record(z.string().max(120), count);

export const profileSchema = z.object({
  name: z.string().max(10_000),
  createdAt: time,
  settings: settingsSchema,
  cards: z.array(
    z.object({ id: cardId, benched: z.boolean(), captive: z.boolean(), wonAt: time, wonFrom: rivalId.nullable() }),
  ),
  rivals: z.array(z.object({ id: rivalId, wins: count, captives: z.array(cardId).readonly() })),
  collectionSizes: z.array(z.object({ at: time, value: count })),
  results: z.array(
    z.object({
      kind: z.enum(GAME_KINDS),
      opponent: z.string().min(1).max(80).nullable(),
      wins: count,
      losses: count,
      ties: count,
      streak: count,
      bestStreak: count,
    }),
  ),
  tallies: z.record(z.enum(GAME_KINDS), tallies),
  achievements: z.partialRecord(z.enum(ACHIEVEMENTS.map(({ id }) => id)), time),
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
  puzzles: z.array(z.object({ step: z.int().positive(), grade: z.enum(GRADES), solved: z.boolean() })),
});
export type ExportedGame = z.infer<typeof gameSchema>;
