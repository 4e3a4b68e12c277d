import { z } from 'zod';
import { MAX_SEED_TEXT_LENGTH } from './limits';
import { CLASSIC } from './terms';

/** The fields that the start request of every game has, by mode. */
export const REGULAR = { mode: z.literal('regular') };
export const PRACTICE = { mode: z.literal('practice'), seed: z.string().max(MAX_SEED_TEXT_LENGTH).optional() };
export const DAILY = {
  mode: z.literal('daily'),
  date: z.iso.date().optional(),
  retry: z.boolean().optional(),
  discard: z.int().positive().optional(),
};

/** After the day's first attempt this starts the same deal as practice. */
export interface DailyStart {
  readonly mode: 'daily';
  /** What the player was offered. If either is no longer so, nothing is started. */
  readonly date?: string;
  readonly retry?: boolean;
  /** The id of the unfinished practice game that is to make way for a retry. */
  readonly discard?: number;
}

/** For the setup of a game that has no other variant. Setups of the first release name none. */
export const classicVariant = z.literal(CLASSIC).default(CLASSIC);

const YEAR_10000 = 253_402_300_800_000;
export const time = z.int().min(0).max(YEAR_10000);
export const count = z.int().min(0).max(1e12);

/** A bad value, cut short enough for a message. */
export const quoted = (value: unknown): string => JSON.stringify(value).slice(0, 80);
