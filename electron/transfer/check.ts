import type { ZodType } from 'zod';
import { eventsOf, verifyDraws } from '@shared/core/record';
import { RefusalError } from '@shared/core/result';
import { PROFILE_SEAT } from '@shared/core/seats';
import { GAMES, perGame, type AnyGame, type GameKind } from '@shared/games';
import { tidyName } from '@shared/progress/profile-name';
import { slotName } from '../storage/games';
import { rebuildGame, RECORD_SCHEMAS, resultOf, type SavedGame } from '../storage/saved-game';
import {
  EXPORT_FORMAT,
  EXPORT_VERSION,
  gameSchema,
  profileSchema,
  type ExportedGame,
  type ExportedProfile,
} from './format';
import { scanExport } from './scan';

export interface CheckedGame {
  readonly header: ExportedGame;
  readonly saved: SavedGame;
  /** Null for a game in progress. */
  readonly result: ReturnType<typeof resultOf>;
  readonly place: string;
}

export interface CheckedProfile extends ExportedProfile {
  readonly holdings: Readonly<Record<GameKind, AnyGame['holdings']>>;
}

function impossible(place: string, cause: string): RefusalError {
  return new RefusalError('import-impossible', { place, cause });
}

function parseAt<T>(place: string, schema: ZodType<T>, value: unknown): T {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  const steps = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`));
  throw impossible((place + steps.join('')).slice(0, 200), message.slice(0, 200));
}

export function parseGame(value: unknown, index: number): CheckedGame {
  const place = `games[${index}]`;
  const header = parseAt(place, gameSchema, value);
  const record = parseAt(place, RECORD_SCHEMAS[header.kind], value);
  try {
    const saved = rebuildGame(header, record);
    return { header, saved, result: resultOf(saved), place };
  } catch (error) {
    throw impossible(place, `the game cannot be rebuilt: ${(error as Error).message}`);
  }
}

function checkDistinct(place: string, keys: readonly unknown[]): void {
  const seen = new Set<unknown>();
  for (const [index, key] of keys.entries()) {
    if (seen.has(key)) throw impossible(`${place}[${index}]`, `${JSON.stringify(key)} is a duplicate`);
    seen.add(key);
  }
}

function checkHoldings(kind: GameKind, value: unknown): AnyGame['holdings'] {
  const { keeping } = GAMES[kind];
  if (!keeping) return {};
  const holdings = parseAt('profile', keeping.schema, value);
  const fault = keeping.damage?.(holdings);
  if (fault) throw impossible(`profile.${fault.place}`, fault.cause);
  return holdings;
}

function checkProfile(value: unknown): CheckedProfile {
  const profile = parseAt('profile', profileSchema, value);
  const name = tidyName(profile.name);
  if (!name.ok)
    throw impossible('profile.name', `the name is ${name.refusal.code === 'name-empty' ? 'empty' : 'too long'}`);
  const variants = Object.entries(profile.variants).map(
    ([variant, totals]) => [`profile.variants.${variant}`, totals] as const,
  );
  for (const [place, { results }] of [['profile', profile] as const, ...variants]) {
    checkDistinct(
      `${place}.results`,
      results.map(({ kind, opponent }) => `${kind} ${opponent ?? 'all'}`),
    );
  }
  return { ...profile, name: name.value, holdings: perGame((kind) => checkHoldings(kind, value)) };
}

/** What one game must satisfy, alone and beside the games before it. */
function checkGame({ header, saved, place }: CheckedGame, taken: Set<string>): void {
  const { kind, mode, dailyDate, outcome, puzzles } = header;
  const claim = (key: string): void => {
    if (taken.has(key)) throw impossible(place, `a second ${key}`);
    taken.add(key);
  };
  const fault = GAMES[kind].setupFault?.(saved.setup, mode);
  if (fault) throw impossible(place, fault);
  if (mode === 'daily' && (!GAMES[kind].daily || !dailyDate)) {
    throw impossible(place, 'a daily challenge has a date, and is of a game that deals one');
  }
  if (mode === 'daily') claim(`daily challenge of ${dailyDate}`);
  if (puzzles.some(({ step }) => saved.log.at(step)?.side !== PROFILE_SEAT)) {
    throw impossible(`${place}.puzzles`, "a puzzle is not at one of the player's moves");
  }
  if (outcome) return;
  claim(`${mode} ${kind} game in progress (${slotName({ kind, mode, variant: saved.setup.variant })})`);
  // A finished game is history, whatever Verify makes of it. This one will be played on, so it must be genuine.
  const verdict = verifyDraws(saved.rules, header.seed, saved);
  if (!verdict.genuine) throw impossible(`${place}.log`, 'its moves and draws do not follow from its seed');
}

function checkStakes({ header: { kind, mode }, saved, place }: CheckedGame, { holdings }: CheckedProfile): void {
  const fault = mode === 'regular' && GAMES[kind].keeping?.misfit?.(holdings[kind], saved.setup, eventsOf(saved));
  if (fault) throw impossible(`${place}.${fault.place}`, fault.cause);
}

/** Reads the whole file and writes nothing. Throws a refusal that names the place and the cause. */
export function checkExport(file: string, onProgress: (fraction: number) => void): CheckedProfile {
  const parts = new Map<string, unknown>();
  const taken = new Set<string>();
  const unfinished: CheckedGame[] = [];
  let gameFault: Error | undefined;
  const hasGames = scanExport(file, {
    onProgress,
    onPart: (name, value) => parts.set(name, value),
    onGame(value, index) {
      // Held back: in a file of another kind or a newer version, that is the cause to name.
      if (gameFault) return;
      try {
        const game = parseGame(value, index);
        checkGame(game, taken);
        if (!game.header.outcome) unfinished.push(game);
      } catch (error) {
        gameFault = error instanceof RefusalError ? error : impossible(`games[${index}]`, 'the game cannot be played');
      }
    },
  });

  const version = parts.get('version');
  if (parts.get('format') !== EXPORT_FORMAT) throw new RefusalError('import-wrong-file');
  if (typeof version === 'number' && version > EXPORT_VERSION) throw new RefusalError('import-newer');
  if (!Number.isInteger(version) || Number(version) < 1) throw impossible('version', `expected 1 to ${EXPORT_VERSION}`);
  const profile = checkProfile(parts.get('profile'));
  if (!hasGames) throw impossible('games', 'the list of games is missing');
  if (gameFault) throw gameFault;
  for (const game of unfinished) checkStakes(game, profile);
  return profile;
}
