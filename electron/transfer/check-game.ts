import equal from 'fast-deep-equal';
import { z } from 'zod';
import type { Challenge } from '@shared/core/definition';
import { duoOf } from '@shared/core/duo';
import { duplicate, type Fault } from '@shared/core/faults';
import type { LogEntry } from '@shared/core/game';
import { entrySchema, verifyDraws, type GameRecord } from '@shared/core/record';
import { PROFILE_SEAT } from '@shared/core/seats';
import { fingerprintOf } from '@shared/core/seed';
import { counts } from '@shared/core/terms';
import { GAMES, type AnyGame, type GameKind } from '@shared/games';
import { tidyPlayerNames } from '@shared/progress/player-names';
import { rebuildGame, RECORD_SCHEMAS, resultOf, type SavedGame } from '../storage/saved-game';
import { gameSchema, puzzleSchema, trySchema, type ExportedGame } from './format';
import { impossible, parseAt, type Part } from './part';

export interface CheckedGame {
  readonly header: ExportedGame;
  readonly saved: SavedGame;
  /** Null for a game in progress. */
  readonly result: ReturnType<typeof resultOf>;
  readonly place: string;
}

interface Schemas {
  readonly record: z.ZodType<GameRecord<AnyGame>>;
  readonly entry: z.ZodType<LogEntry<AnyGame>>;
}

const compiled: Partial<Record<GameKind, Schemas>> = {};

/** Compiled, since a file may hold a million records. */
function schemasFor(kind: GameKind): Schemas {
  return (compiled[kind] ??= { record: z.compile(RECORD_SCHEMAS[kind]), entry: z.compile(entrySchema(GAMES[kind])) });
}

/** From noon in Greenwich to the first or last moment that has the same date in some time zone, and some to spare. */
const DAY_REACH_MS = 27 * 3_600_000;

export function parseGame(part: Part, index: number): CheckedGame {
  const place = `games[${index}]`;
  const { start, record } = part.read((value) => {
    const start = parseAt(place, gameSchema, value);
    return { start, record: parseAt(place, schemasFor(start.kind).record, value) };
  });
  const log = part.whole(place, 'log', record.log, schemasFor(start.kind).entry);
  const puzzles = part.whole(place, 'puzzles', start.puzzles, puzzleSchema, log.length);
  const header = { ...start, puzzles, tries: part.whole(place, 'tries', start.tries ?? [], trySchema, log.length) };
  try {
    const saved = rebuildGame(header, { setup: record.setup, log });
    return { header, saved, result: resultOf(saved), place };
  } catch (error) {
    const problem = header.rulesVersion > GAMES[header.kind].rules.length ? 'newer-rules' : 'replay';
    throw impossible({ place, cause: `the game cannot be rebuilt: ${(error as Error).message}`, problem });
  }
}

function setupFault({ header: { kind, mode }, saved }: CheckedGame): Fault | null {
  const cause = GAMES[kind].setupFault?.(saved.setup, mode);
  return cause ? { place: '', cause, problem: 'stakes' } : null;
}

function playersFault({ header: { mode, puzzles, tries }, saved: { setup } }: CheckedGame): Fault | null {
  const fault = (cause: string): Fault => ({ place: '.setup.duo', cause, problem: 'players' });
  const duo = duoOf(setup);
  if (!duo) return mode === 'duo' ? fault('a game for two names its players') : null;
  if (mode !== 'duo') return fault('only a game for two names its players');
  if (puzzles.length > 0 || tries?.length) return fault('a game for two has no puzzles');
  return tidyPlayerNames(duo.names).ok ? null : fault('no two players can have these names');
}

/** Other times are not compared, since a clock can be wrong and can be set back. */
function dailyFault({ header: { kind, mode, dailyDate, startedAt } }: CheckedGame): Fault | null {
  const { daily } = GAMES[kind];
  const fault = (place: string, cause: string): Fault => ({ place, cause, problem: 'daily' });
  if (mode === 'daily' && (!daily || !dailyDate)) {
    return fault('', 'a daily challenge has a date, and is of a game that deals one');
  }
  if (!dailyDate) return null;
  if (mode === 'regular' || mode === 'duo' || !daily)
    return fault('.dailyDate', 'only a daily challenge and its retries have a date');
  const isOnItsDay = Math.abs(startedAt - Date.parse(`${dailyDate}T12:00Z`)) <= DAY_REACH_MS;
  return mode === 'daily' && !isOnItsDay ? fault('.dailyDate', 'the challenge was begun on another day') : null;
}

function puzzleFault({ header: { puzzles, tries }, saved: { log } }: CheckedGame): Fault | null {
  if (tries?.some(({ step }) => log.at(step)?.side !== PROFILE_SEAT)) {
    return { place: '.tries', cause: "an answer is not at one of the player's moves", problem: 'puzzle' };
  }
  const seen = new Set<number>();
  for (const [index, { step }] of puzzles.entries()) {
    if (log.at(step)?.side !== PROFILE_SEAT) {
      return { place: '.puzzles', cause: "a puzzle is not at one of the player's moves", problem: 'puzzle' };
    }
    if (seen.has(step)) return duplicate(`.puzzles[${index}]`, step);
    seen.add(step);
  }
  return null;
}

function accuracyFault({ header: { accuracy, outcome, reviewed, assisted, mode } }: CheckedGame): Fault | null {
  if (accuracy === null || (outcome && reviewed && !assisted && counts(mode))) return null;
  return { place: '.accuracy', cause: 'only a finished, reviewed game that counts has one', problem: 'accuracy' };
}

/** A finished game is history, whatever Verify makes of its draws. Still, it is an opening and then moves to its end. */
function historyFault({ saved: { rules, setup, log } }: CheckedGame): Fault | null {
  let table = rules.lay(setup);
  for (const [step, { side, move, events }] of log.entries()) {
    const fits = step === 0 ? !side && !move : side && move && !rules.outcome(table, PROFILE_SEAT);
    if (!fits) return { place: `.log[${step}]`, cause: 'no game has such a step here', problem: 'replay' };
    for (const event of events) table = rules.evolve(table, event);
  }
  return null;
}

/** What a setup says of the games before it is the profile's own, and no part of the challenge. */
function isChallengeOf(kind: GameKind, date: string, played: Challenge<AnyGame>): boolean {
  const { daily, following = (setup): AnyGame['setup'] => setup } = GAMES[kind];
  const asFirst = ({ setup, seed }: Challenge<AnyGame>): Challenge<AnyGame> => ({ setup: following(setup, []), seed });
  return [false, true].some((withRules) => daily && equal(asFirst(daily(date, withRules)), asFirst(played)));
}

/** An unfinished game will be played on, so it must be genuine. */
function forgeryFault({ header: { kind, seed, fingerprint, dailyDate }, saved }: CheckedGame): Fault | null {
  if (!verifyDraws(saved.rules, seed, saved).genuine) {
    return { place: '.log', cause: 'its moves and draws do not follow from its seed', problem: 'seed' };
  }
  if (fingerprint !== fingerprintOf(seed)) {
    return { place: '.fingerprint', cause: 'it is not that of the seed', problem: 'fingerprint' };
  }
  if (dailyDate && !isChallengeOf(kind, dailyDate, { setup: saved.setup, seed })) {
    return { place: '.dailyDate', cause: 'that day has another challenge', problem: 'daily' };
  }
  return null;
}

/** Why a game cannot be, whatever else the file holds. The place is relative to the game. */
export function faultIn(game: CheckedGame): Fault | null {
  const fault = setupFault(game) ?? playersFault(game) ?? dailyFault(game) ?? puzzleFault(game) ?? accuracyFault(game);
  return fault ?? (game.result ? historyFault(game) : forgeryFault(game));
}
