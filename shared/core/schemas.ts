import { z } from 'zod';
import { MAX_SEED_TEXT_LENGTH, MAX_TYPED_NAME_LENGTH } from './limits';
import type { Fault, Problem } from './result';
import { CLASSIC } from './terms';

/** The id of the unfinished practice game, or game for two, that is to make way. */
const discard = z.int().positive().optional();

/** The fields that the start request of every game has, by mode. */
export const REGULAR = { mode: z.literal('regular') };
export const PRACTICE = { mode: z.literal('practice'), seed: z.string().max(MAX_SEED_TEXT_LENGTH).optional(), discard };
/** After the day's first attempt this starts the same deal as practice. */
export const DAILY = {
  mode: z.literal('daily'),
  // What the player was offered. If either is no longer so, nothing is started.
  date: z.iso.date(),
  retry: z.boolean(),
  discard,
};

export const typedName = z.string().max(MAX_TYPED_NAME_LENGTH);
export const DUO = {
  mode: z.literal('duo'),
  names: z.strictObject({ me: typedName, them: typedName }),
  /** Starts their running score again from nothing. */
  afresh: z.boolean().optional(),
  discard,
};

export type DuoStart = z.infer<z.ZodObject<typeof DUO>>;

/** For the setup of a game that has no other variant. Setups of the first release name none. */
export const classicVariant = z.literal(CLASSIC).default(CLASSIC);

const YEAR_10000 = 253_402_300_800_000;
export const time = z.int().min(0).max(YEAR_10000);
export const count = z.int().min(0).max(1e12);

export const duoSchema = z.strictObject({
  names: DUO.names,
  wins: z.strictObject({ me: count, them: count }),
  ties: count,
});

/** A bad value, cut short enough for a message. */
export const quoted = (value: unknown): string => JSON.stringify(value).slice(0, 80);

/** Left to itself zod goes on to collect every issue, which a hostile list makes millions. Its `validate` asks the same. */
const UNTIL_FIRST_ISSUE: z.core.ParseContextInternal<z.core.$ZodIssue> = { abortEarly: true, reportInput: true };

function problemOf(issue: z.core.$ZodIssue): Pick<Fault, 'problem' | 'value'> {
  if (issue.code === 'unrecognized_keys') return { problem: 'unknown', value: issue.keys[0].slice(0, 80) };
  if (issue.input === undefined) return { problem: 'missing' };
  if (issue.code === 'too_big' && ['array', 'string'].includes(issue.origin)) return { problem: 'too-long' };
  const problem = issue.code === 'custom' && (issue.params?.problem as Problem | undefined);
  return problem === 'unknown' ? { problem, value: String(issue.input) } : { problem: problem || 'value' };
}

type Parsed<T> =
  { readonly data: T; readonly fault?: never } | { readonly fault: Omit<Fault, 'place'>; readonly path: PropertyKey[] };

/** For input from outside: the value, or its first fault and the path to it. */
export function parseInput<T>(schema: z.ZodType<T>, value: unknown): Parsed<T> {
  const parsed = schema.safeParse(value, UNTIL_FIRST_ISSUE);
  if (parsed.success) return parsed;
  const [issue] = parsed.error.issues;
  return { path: issue.path, fault: { cause: issue.message.slice(0, 200), ...problemOf(issue) } };
}

type DeepReadonly<T> = T extends string ? T : { readonly [Key in keyof T]: DeepReadonly<T[Key]> };

/** The type of what a schema reads, so that a stored shape is written once. */
export type Stored<Schema extends z.ZodType> = DeepReadonly<z.output<Schema>>;
