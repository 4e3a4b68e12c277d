import equal from 'fast-deep-equal';
import { z } from 'zod';
import type { Imported } from '@shared/contract/player';
import { DEFAULT_SETTINGS } from '@shared/contract/settings';
import type { Definition } from '@shared/core/definition';
import { duoOf } from '@shared/core/duo';
import { playMove, startGame, tableAfter, type LogEntry } from '@shared/core/game';
import { entrySchema } from '@shared/core/record';
import { RefusalError, unwrap, type Fault } from '@shared/core/result';
import type { Summary } from '@shared/core/rules';
import { parseInput } from '@shared/core/schemas';
import { PROFILE_SEAT } from '@shared/core/terms';
import { definitionOf, type AnyGame } from '@shared/games';
import { tidyPlayerNames } from '@shared/progress/names';
import { GAME_PARTS, PROGRESS, type Part } from '@shared/progress/parts';
import { countGame, totalsByVariant } from '@shared/progress/totals';
import { makeBackup } from '../storage/backups';
import { addCollectionSize } from '../storage/collection-sizes';
import { withConnection, type Connection } from '../storage/connection';
import { errorCode } from '../storage/faults';
import { deleteGame, insertGame, markScore } from '../storage/games';
import type { DataPaths } from '../storage/paths';
import { availableName, insertProfile, readProfile, renameProfile, writeSettings } from '../storage/profiles';
import { freshProgress, reconcileProgress, writeProgress } from '../storage/progress';
import { addPuzzle, addTry } from '../storage/puzzles';
import { requireEnding, resultAt, type SavedResult } from '../storage/saved-game';
import { gameSchema, pointSchema, profileSchema, puzzleSchema, trySchema } from './format';
import { jsonOf, listIn, placeOf, readExport, unpacked } from './read';

// An import keeps the app safe from a bad file, and takes all that is sound. Whether a game was fair is left to Verify,
// except for a run: it brings its own plan, and only playing it again shows that its road, offers and hands fit that.

/** The games of an older export are marked again. */
const FIRST_WITH_TODAYS_ACCURACY = 3;

const FAULTS_TOLD = 20;
/** Each fault costs time, and each in the profile a new reading of it. A file with more is no damaged export. */
const MOST_FAULTS = 10_000;
const MOST_FAULTS_IN_A_PART = 200;

/** As the dates of this century look in seconds. A clock that has been reset gives such times too, so they are kept. */
const looksLikeSeconds = (time: unknown): boolean => typeof time === 'number' && time > 1e9 && time < 4e9;

type Path = readonly PropertyKey[];
type Game = Definition<AnyGame>;

function numbersIn(value: unknown): unknown[] {
  if (typeof value === 'number') return [value];
  return typeof value === 'object' && value ? Object.values(value).flatMap(numbersIn) : [];
}

/** Leaves out the game or the item that is being read. */
class Unsound extends Error {
  constructor(readonly fault: Fault) {
    super(fault.cause);
  }
}

function unsound(path: Path, problem: Fault['problem'], cause: string): Unsound {
  return new Unsound({ place: placeOf(path), problem, cause });
}

function parseAt<T>(path: Path, schema: z.ZodType<T>, value: unknown): T {
  const parsed = parseInput(schema, value);
  if (parsed.fault) throw new Unsound({ ...parsed.fault, place: placeOf([...path, ...parsed.path]) });
  return parsed.data;
}

/** Removes the value at this path or, if there is none, the nearest that holds its place. False if nothing went. */
function removeAt(holder: unknown, [key, ...rest]: Path): boolean {
  if (typeof holder !== 'object' || holder === null || key === undefined || !Object.hasOwn(holder, key)) return false;
  if (removeAt(Reflect.get(holder, key), rest)) return true;
  return Array.isArray(holder) ? holder.splice(Number(key), 1).length > 0 : Reflect.deleteProperty(holder, key);
}

const headerSchema = z.compile(gameSchema);
const compiled = new Map<Game, { setup: z.ZodType<AnyGame['setup']>; entry: z.ZodType<LogEntry<AnyGame>> }>();

interface ReadGame {
  readonly header: z.infer<typeof gameSchema>;
  readonly setup: AnyGame['setup'];
  readonly table: AnyGame['table'];
  readonly summary: Summary;
  readonly result: SavedResult | null;
  /** Those at which the player moved. */
  readonly ownSteps: ReadonlySet<number>;
}

/** Plays a game's events through, holding one entry at a time. */
function readGame(path: Path, value: unknown): ReadGame {
  const header = parseAt(path, headerSchema, value);
  const given = (value as { setup?: { variant?: unknown } }).setup;
  const game = definitionOf({ kind: header.kind, variant: given?.variant });
  // Compiled, since a file may hold a million games.
  const schemas = compiled.get(game) ?? { setup: z.compile(game.schemas.setup), entry: z.compile(entrySchema(game)) };
  compiled.set(game, schemas);
  const rules = game.rules.at(header.rulesVersion - 1);
  if (!rules) throw unsound(path, 'newer-rules', 'it was played under newer rules');
  const setup = parseAt([...path, 'setup'], schemas.setup, given);
  const duo = duoOf(setup);
  if (duo ? header.mode !== 'duo' || !tidyPlayerNames(duo.names).ok : header.mode === 'duo') {
    throw unsound([...path, 'setup', 'duo'], 'value', 'a game for two, and no other, names two players');
  }
  const log = listIn(value, 'log');
  if (log.length === 0) throw unsound([...path, 'log'], 'missing', 'it has no log');

  try {
    const ownSteps = new Set<number>();
    let table = rules.lay(setup);
    for (let step = 0; step < log.length; step++) {
      const { side, move, events } = parseAt([...path, 'log', step], schemas.entry, unpacked(log[step]));
      if (step === 0 ? side || move : !side || !move) throw new Error(`step ${step} is neither an opening nor a move`);
      if (side === PROFILE_SEAT && !duo) ownSteps.add(step);
      if (header.kind === 'gauntlet') {
        const { seed } = header;
        const played =
          side && move ? unwrap(playMove(rules, { seed, step, table }, side, move)) : startGame(rules, setup, seed);
        if (!equal(played.entry.events, events))
          throw unsound([...path, 'log', step], 'impossible', 'its seed gives other events');
      }
      table = tableAfter(rules, table, events);
    }
    requireEnding(rules, table, header.outcome);
    const result = resultAt(rules, table, () =>
      log.values().flatMap((entry) => (unpacked(entry) as LogEntry<AnyGame>).events),
    );
    return { header, setup, table, result, ownSteps, summary: result ?? rules.summarize(table, []) };
  } catch (error) {
    if (error instanceof RefusalError)
      throw unsound([...path, 'log'], 'impossible', `a move is refused as ${error.message}`);
    throw error instanceof Unsound ? error : unsound(path, 'replay', `it cannot be rebuilt: ${String(error)}`);
  }
}

/** Writes one file into a new profile, inside the caller's transaction. */
class Import {
  private readonly profileId: number;
  private readonly totals = freshProgress('totals', 0);
  private readonly staked: { path: Path; gameId: number; game: Game; table: AnyGame['table'] }[] = [];
  private readonly faults: Fault[] = [];
  private hasToldOfSeconds = false;
  private gamesFinished = 0;
  private gamesLeftOut = 0;

  constructor(
    private readonly db: Connection,
    private readonly now: number,
  ) {
    // The games may come before the profile, so it has no name yet.
    this.profileId = insertProfile(db, '', DEFAULT_SETTINGS, now);
  }

  addGame(entry: unknown, index: number): void {
    if (!this.forgiving(() => this.writeGame(['games', index], entry))) this.gamesLeftOut++;
  }

  finish({ profile: value, games, version }: Record<string, unknown>): Imported {
    const { db, profileId, now, totals } = this;
    if (typeof value !== 'object' || !value || Array.isArray(value)) {
      throw new RefusalError('import-impossible', { place: 'profile', cause: 'there is none', problem: 'missing' });
    }
    if (!Array.isArray(games)) this.tell({ place: 'games', problem: 'missing', cause: 'there is no list of games' });
    const { name, settings, createdAt = now, achievements } = this.soundPartOf(profileSchema, value);
    // Nothing else in a profile is so large a number.
    this.checkTimes(['profile'], numbersIn([value, listIn(value, 'collectionSizes').slice(0, 1).map(unpacked)]));
    renameProfile(db, profileId, availableName(db, name));
    writeSettings(db, profileId, settings);
    db.run('UPDATE profiles SET created_at = ? WHERE id = ?', createdAt, profileId);
    this.eachSound(['profile', 'collectionSizes'], listIn(value, 'collectionSizes'), pointSchema, (point) =>
      addCollectionSize(db, profileId, point),
    );
    for (const part of GAME_PARTS) this.writePart(part, value);
    writeProgress(db, profileId, 'totals', { ...totals, achievements }, now);
    if (!equal(totalsByVariant(totals).classic.results, (value as { results: unknown }).results)) {
      this.tell({ place: 'profile.results', problem: 'totals', cause: 'they are not what the games add up to' });
    }
    if (Number(version) < FIRST_WITH_TODAYS_ACCURACY) {
      db.run('UPDATE games SET reviewed = 0 WHERE profile_id = ? AND reviewed', profileId);
    }
    reconcileProgress(db, profileId, now);
    const { gamesLeftOut, faults } = this;
    const profile = readProfile(db, profileId);
    return { profile, gamesLeftOut, faults: faults.slice(0, FAULTS_TOLD), faultCount: faults.length };
  }

  private writeGame(path: Path, entry: unknown): void {
    const { db, profileId } = this;
    const { header, setup, table, summary, result, ownSteps } = readGame(path, entry);
    const { mode, reviewed, accuracy, hints, hintedStep } = header;
    // The file showed the secrets of an unfinished game to anyone who looked. A game for two has no record to protect.
    const assisted = header.assisted || (!result && mode !== 'duo');
    const game = Object.assign(header, {
      profileId,
      variant: setup.variant,
      setup: JSON.stringify(setup),
      opponent: summary.opponent,
      assisted,
    });
    const ending = result ? { result, number: this.gamesFinished + 1, reviewed, accuracy } : undefined;
    let gameId: number;
    try {
      gameId = insertGame(db, game, listIn(entry, 'log').map(jsonOf), ending);
    } catch (error) {
      throw errorCode(error) === 'SQLITE_CONSTRAINT_UNIQUE' ? unsound(path, 'slot', 'another has its place') : error;
    }
    if ('points' in summary.tallies) markScore(db, gameId, summary);
    if (hints > 0) db.run('UPDATE games SET hints = ?, hinted_step = ? WHERE id = ?', hints, hintedStep, gameId);
    this.checkTimes(path, [header.startedAt, header.playedAt]);
    this.gamesFinished += Number(result !== null);
    if (result) countGame(this.totals, game, result);
    else if (mode === 'regular') this.staked.push({ path, gameId, game: definitionOf(game), table });

    const eachMark = <T extends { step: number }>(
      list: 'puzzles' | 'tries',
      schema: z.ZodType<T>,
      add: (mark: T) => void,
    ): void => {
      const marked = new Set<number>();
      this.eachSound([...path, list], listIn(entry, list), schema, (mark) => {
        const isNew = marked.size < marked.add(mark.step).size;
        if (isNew && ownSteps.has(mark.step)) add(mark);
        else throw unsound([...path, list], isNew ? 'value' : 'duplicate', 'each move of the player’s has one at most');
      });
    };
    eachMark('puzzles', puzzleSchema, (puzzle) => addPuzzle(db, profileId, gameId, puzzle));
    eachMark('tries', trySchema, (tried) => addTry(db, gameId, tried));
  }

  private writePart(part: Part, profile: object): void {
    const read = this.soundPartOf(PROGRESS[part].schema, profile);
    const tell = (fault: Fault): void => this.tell({ ...fault, place: `profile.${fault.place}` });
    const progress = PROGRESS[part].mend?.(read, this.now, tell) ?? read;
    writeProgress(this.db, this.profileId, part, progress, this.now);
    for (const { path, gameId, game, table } of this.staked) {
      if (game.progress !== part || game.fits?.(progress, table) !== false) continue;
      deleteGame(this.db, gameId);
      this.gamesLeftOut++;
      this.tell({ place: placeOf(path), problem: 'stakes', cause: 'its stakes are not the profile’s' });
    }
  }

  /** Takes each value that is not allowed out of the profile, so that its default, or nothing, stands in its place. */
  private soundPartOf<T>(schema: z.ZodType<T>, profile: object): T {
    for (let faults = 0, latest = ''; ; faults++) {
      const parsed = parseInput(schema, profile);
      if (!parsed.fault) return parsed.data;
      const fault = { ...parsed.fault, place: placeOf(['profile', ...parsed.path]) };
      if (faults >= MOST_FAULTS_IN_A_PART || !removeAt(profile, parsed.path)) this.giveUp(fault);
      // What has just been taken out may turn out to be required.
      if (fault.place !== latest) this.tell(fault);
      latest = fault.place;
    }
  }

  private eachSound<T>(path: Path, items: readonly unknown[], schema: z.ZodType<T>, take: (item: T) => void): void {
    for (const [at, item] of items.entries())
      this.forgiving(() => take(parseAt([...path, at], schema, unpacked(item))));
  }

  private checkTimes(path: Path, times: readonly unknown[]): void {
    if (this.hasToldOfSeconds || !times.some(looksLikeSeconds)) return;
    this.hasToldOfSeconds = true;
    this.tell({ place: placeOf(path), problem: 'seconds', cause: 'a time may be in seconds' });
  }

  private forgiving(work: () => void): boolean {
    try {
      work();
      return true;
    } catch (error) {
      if (!(error instanceof Unsound)) throw error;
      this.tell(error.fault);
      return false;
    }
  }

  private tell(fault: Fault): void {
    if (this.faults.push(fault) > MOST_FAULTS) this.giveUp(fault);
  }

  private giveUp(latest: Fault): never {
    throw new RefusalError('import-impossible', { ...(this.faults[0] ?? latest) });
  }
}

/** Adds the file as a new profile, in one transaction. */
export function importProfile(paths: DataPaths, file: string, now: number, report: (part: number) => void): Imported {
  return withConnection(paths.database, 'write', (db) => {
    // Moving it all from the -wal into the database takes as long as the commit, and the player need not wait for that.
    db.exec('PRAGMA wal_autocheckpoint = 0');
    // Or pages and each statement's journal are written out again and again before the commit.
    db.exec('PRAGMA cache_size = -65536; PRAGMA temp_store = MEMORY');
    return db.transaction(() => {
      const work = new Import(db, now);
      const imported = work.finish(readExport(file, (game, index) => work.addGame(game, index), report));
      // Its own connection sees nothing of this transaction, and a file that is refused has cost no backup.
      makeBackup(paths, 'import', now);
      return imported;
    });
  });
}
