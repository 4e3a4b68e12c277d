import type { ZodType } from 'zod';
import type { Fault, Result } from './result';
import type { GameTypes, Rules, Summary } from './rules';
import type { Level, Mode, Outcome } from './terms';

/** Something that a profile keeps from one game to the next. A function that changes nothing returns what it was given. */
export interface ProgressPart<Progress> {
  /** Picks its own fields out of a stored or exported profile. Each has a default, for when it is missing. */
  readonly schema: ZodType<Progress>;
  fresh(now: number): Progress;
  /** Fits it to today's content, always in the player's favour. It waits while a regular game is in progress. */
  reconcile?(progress: Progress, now: number): Progress;
  /** Only what no release can make right: never a disagreement with today's content. */
  damage?(progress: Progress): Fault | null;
  /** Makes sound what an import has read, and says what it left out. */
  mend?(progress: Progress, now: number, tell: (fault: Fault) => void): Progress;
  /** After a recovery that found no whole copy: what could still be read, filled up from what was worked out. */
  merge?(found: Progress, workedOut: Progress, now: number): Progress;
}

/** A game that has just ended, with the profile as it stands afterwards. */
export interface Feat<Progress> extends Summary {
  readonly mode: Mode;
  readonly level: Level | null;
  readonly outcome: Outcome;
  /** Unassisted wins in a row, in this variant. */
  readonly streak: number;
  readonly progress: Progress;
}

export interface Achievement<Progress = unknown> {
  /** Stored, and unique among all games. */
  readonly id: string;
  earnedBy(feat: Feat<Progress>): boolean;
}

export interface MoveMade<G extends GameTypes> {
  readonly mode: Mode;
  readonly setup: G['setup'];
  readonly events: readonly G['event'][];
  readonly now: number;
}

/** What saving, replay, review and import need of one kind of game, or of a variant with rules of its own. */
export interface Definition<G extends GameTypes, Progress = unknown> {
  /** Version 1 first. A new game takes the last, and keeps it to its end: a released version is never changed. */
  readonly rules: readonly Rules<G>[];
  /** `setup` also fills in what the setups of older releases lack. */
  readonly schemas: { readonly [Part in 'start' | 'setup' | 'move' | 'event']: ZodType<G[Part]> };
  /** The name of the part of progress that the members below are given. */
  readonly progress?: string;
  /** For a game of two people, the host adds `duo` to what this gives. */
  setUp(request: Exclude<G['start'], { mode: 'daily' }>, progress: Progress): Result<G['setup']>;
  /** Returns what it was given if the move changes nothing. */
  afterMove?(progress: Progress, move: MoveMade<G>): Progress;
  /** Whether a regular game that has come back from a file can be played on without breaking the progress. */
  fits?(progress: Progress, table: G['table']): boolean;
  /** The same for all variants of a kind. */
  readonly achievements: readonly Achievement<Progress>[];
}

/** What a new game is played under. */
export function latestRules<G extends GameTypes>({ rules }: Definition<G>): { rules: Rules<G>; rulesVersion: number } {
  return { rules: rules[rules.length - 1], rulesVersion: rules.length };
}
