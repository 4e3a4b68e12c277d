import type { ZodType } from 'zod';
import type { Fault } from './faults';
import type { Result } from './result';
import type { GameTypes, Rules, Summary, Tallies } from './rules';
import type { Seed } from './seed';
import type { Level, Mode, Outcome } from './terms';

/** A game that has just ended, with the profile as it stands afterwards. */
export interface Feat<G extends GameTypes> extends Summary {
  readonly mode: Mode;
  readonly level: Level | null;
  readonly outcome: Outcome;
  /** Unassisted wins in a row, in this variant. */
  readonly streak: number;
  readonly holdings: G['holdings'];
}

export interface Achievement<G extends GameTypes> {
  /** Stored, and unique among all games. */
  readonly id: string;
  earnedBy(feat: Feat<G>): boolean;
}

/** How a game's holdings come about and change. A function that changes nothing returns what it was given. */
export interface Keeping<G extends GameTypes> {
  /** Picks the holdings' own fields out of a stored or exported profile. Each has a default, for when it is missing. */
  readonly schema: ZodType<G['holdings']>;
  fresh(now: number): G['holdings'];
  /** What one move of a regular game does to them. */
  afterMove(holdings: G['holdings'], setup: G['setup'], events: readonly G['event'][], now: number): G['holdings'];
  /** What one move of a practice game earns. A regular game may have frozen them, so paying is left to `reconcile`. */
  afterPractice?(holdings: G['holdings'], setup: G['setup'], events: readonly G['event'][], now: number): G['holdings'];
  /** Fits them to today's content, always in the player's favour. It waits while a regular game is in progress. */
  reconcile?(holdings: G['holdings'], now: number): G['holdings'];
  /** Only what no release can make right: never a disagreement with today's content. */
  damage?(holdings: G['holdings']): Fault | null;
  /** Makes sound holdings of what an import has read, and says what it left out. */
  mend?(holdings: G['holdings'], now: number, tell: (fault: Fault) => void): G['holdings'];
  /** After a recovery that found no whole copy: what could still be read, filled up from what was worked out. */
  merge?(found: G['holdings'], workedOut: G['holdings'], now: number): G['holdings'];
  /** Whether a regular game that has come back from a file can be played on from this table without breaking them. */
  fits?(holdings: G['holdings'], table: G['table']): boolean;
}

/** For a way to play that lives inside the game of this `kind`, and has that game's holdings in place of its own. */
export interface Within<G extends GameTypes> extends Pick<Keeping<G>, 'afterMove' | 'afterPractice'> {
  readonly kind: string;
}

/** All that a profile has of one game. */
export interface Account<G extends GameTypes> {
  readonly holdings: G['holdings'];
  /** Of all variants together. */
  readonly tallies: Tallies;
  /** A regular game is in progress, and its setup has frozen the holdings. */
  readonly frozen: boolean;
}

export interface Call<G extends GameTypes, Request = unknown, Reply = unknown> {
  readonly request: ZodType<Request>;
  /** Goes to the brain's `study` in a worker first. The account may have changed by the time that it has a finding. */
  question?(request: Request, account: Account<G>): G['question'];
  /** Its result is saved, and then `reply` is given the account as it has become. */
  change?(request: Request, account: Account<G>, now: number, finding?: G['finding']): Result<G['holdings']>;
  reply(request: Request, account: Account<G>, finding?: G['finding']): Result<Reply>;
}

export type Calls<G extends GameTypes> = {
  readonly [Name in keyof G['calls']]: G['calls'][Name] extends { request: infer Request; reply: infer Reply }
    ? Call<G, Request, Reply>
    : never;
};

export interface Challenge<G extends GameTypes> {
  readonly setup: G['setup'];
  readonly seed: Seed;
}

/** All that the host knows of a game, but for its brain. */
export interface Definition<G extends GameTypes> {
  readonly kind: G['kind'];
  /** Version 1 first. A new game takes the last, and keeps it to its end: a released version is never changed. */
  readonly rules: readonly Rules<G>[];
  /** `setup` also fills in what the setups of older releases lack. */
  readonly schemas: { readonly [Part in 'start' | 'setup' | 'move' | 'event']: ZodType<G[Part]> };
  /** For a game of two people, the host adds `duo` to what this gives. */
  setUp(request: Exclude<G['start'], { mode: 'daily' }>, holdings: G['holdings']): Result<G['setup']>;
  /** What a profile can bring to a game for two, such as the ids of its deck. */
  brings?(holdings: G['holdings']): readonly string[];
  /** The same for every player on that date, which is written as 2026-12-31. */
  daily?(date: string): Challenge<G>;
  /** A new setup, told what came before it: the latest setups against the same opponent, in no order. */
  following?(setup: G['setup'], earlier: readonly G['setup'][]): G['setup'];
  /** The modes in which all variants share one slot. */
  readonly sharedSlots?: readonly Mode[];
  /** The variants whose results are added to the classic game's, and have no totals of their own. */
  readonly countsAsClassic?: readonly string[];
  readonly keeping?: Keeping<G>;
  readonly within?: Within<G>;
  readonly calls?: Calls<G>;
  readonly achievements: readonly Achievement<G>[];
  /** Something for the brain to study as this table opens, so that its code is compiled before the first hint. */
  warmUp?(setup: G['setup']): G['question'] | null;
  /** Nothing has happened that needs a record, so the player may withdraw, and the game has no result. */
  isUnplayed?(table: G['table']): boolean;
  /** The type of the move that gives a game up. */
  readonly concession?: G['move']['type'];
  /** And of the one that gives up a round, after which the game goes on. */
  readonly roundConcession?: G['move']['type'];
}

/** What a new game is played under. */
export function latestRules<G extends GameTypes>({ rules }: Definition<G>): { rules: Rules<G>; rulesVersion: number } {
  return { rules: rules[rules.length - 1], rulesVersion: rules.length };
}
