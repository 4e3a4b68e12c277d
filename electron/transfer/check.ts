import equal from 'fast-deep-equal';
import type { ZodType } from 'zod';
import { campaignFault, isOpen, type Campaign } from '@shared/battle/campaign';
import { stakesSetup } from '@shared/battle/setups';
import { RefusalError } from '@shared/core/result';
import { tidyName } from '@shared/progress/profile-name';
import { eventsOf, isBattleSetup, RECORD_SCHEMAS, verifyDraws } from '@shared/record';
import { campaignOf } from '../storage/campaigns';
import { rebuildGame, resultOf, type SavedGame } from '../storage/saved-game';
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
    return { header, saved, result: resultOf(header.kind, saved), place };
  } catch (error) {
    throw impossible(place, `the game cannot be rebuilt: ${(error as Error).message}`);
  }
}

export function rivalsOf({ rivals }: ExportedProfile): Campaign['rivals'] {
  return Object.fromEntries(rivals.map(({ id, ...standing }) => [id, standing]));
}

function checkDistinct(place: string, keys: readonly unknown[]): void {
  const seen = new Set<unknown>();
  for (const [index, key] of keys.entries()) {
    if (seen.has(key)) throw impossible(`${place}[${index}]`, `${JSON.stringify(key)} is a duplicate`);
    seen.add(key);
  }
}

function checkProfile(value: unknown): { profile: ExportedProfile; campaign: Campaign } {
  const profile = parseAt('profile', profileSchema, value);
  const name = tidyName(profile.name);
  if (!name.ok)
    throw impossible('profile.name', `the name is ${name.refusal.code === 'name-empty' ? 'empty' : 'too long'}`);
  checkDistinct(
    'profile.cards',
    profile.cards.map(({ id }) => id),
  );
  checkDistinct(
    'profile.rivals',
    profile.rivals.map(({ id }) => id),
  );
  checkDistinct(
    'profile.results',
    profile.results.map(({ kind, opponent }) => `${kind} ${opponent ?? 'all'}`),
  );
  const campaign = campaignOf(profile.cards, rivalsOf(profile));
  const fault = campaignFault(campaign);
  if (fault) throw impossible('profile.cards', fault);
  return { profile: { ...profile, name: name.value }, campaign };
}

/** What one game must satisfy, alone and beside the games before it. */
function checkGame({ header, saved, place }: CheckedGame, taken: Set<string>): void {
  const { kind, mode, dailyDate, outcome, puzzles } = header;
  const claim = (key: string): void => {
    if (taken.has(key)) throw impossible(place, `a second ${key}`);
    taken.add(key);
  };
  const hasStakes = isBattleSetup(saved.setup) && saved.setup.stakes !== null;
  if (hasStakes !== (kind === 'battle' && mode === 'regular'))
    throw impossible(place, 'its stakes do not fit its mode');
  if (mode === 'daily' && (kind !== 'battle' || !dailyDate))
    throw impossible(place, 'a daily challenge is a dated battle');
  if (mode === 'daily') claim(`daily challenge of ${dailyDate}`);
  if (puzzles.some(({ step }) => saved.log.at(step)?.side !== 'me')) {
    throw impossible(`${place}.puzzles`, "a puzzle is not at one of the player's moves");
  }
  if (outcome) return;
  claim(`${mode} ${kind} game in progress`);
  // A finished game is history, whatever Verify makes of it. This one will be played on, so it must be genuine.
  const verdict = verifyDraws(kind, header.seed, saved);
  if (!verdict.genuine) throw impossible(`${place}.log`, 'its moves and draws do not follow from its seed');
}

/** A battle for stakes must have been set up from this very collection, or its exchange could break it. */
function checkStakes({ saved, place }: CheckedGame, campaign: Campaign): void {
  const { setup } = saved;
  if (!isBattleSetup(setup) || !setup.stakes) return;
  const sorted = (ids: readonly string[] = []): string[] => ids.toSorted();
  const freed = eventsOf(saved).flatMap((event) => (event.type === 'freed' ? event.cards : []));
  const now = isOpen(campaign, setup.rivalId) ? stakesSetup(campaign, setup.rivalId).stakes : null;
  const fits =
    now &&
    equal(sorted(now.owned), sorted([...setup.stakes.owned, ...freed])) &&
    equal(sorted([...now.captives, ...freed]), sorted(setup.stakes.captives)) &&
    equal(sorted(now.rivalCards), sorted(setup.stakes.rivalCards)) &&
    setup.theirDeck.every((id) => [...now.rivalCards, ...now.captives, ...freed].includes(id)) &&
    setup.deck.every((id) => now.owned.includes(id));
  if (!fits) throw impossible(`${place}.setup.stakes`, 'the battle in progress does not fit the collection');
}

/** Reads the whole file and writes nothing. Throws a refusal that names the place and the cause. */
export function checkExport(file: string, onProgress: (fraction: number) => void): ExportedProfile {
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
  if (version !== EXPORT_VERSION) throw impossible('version', `expected ${EXPORT_VERSION}`);
  const { profile, campaign } = checkProfile(parts.get('profile'));
  if (!hasGames) throw impossible('games', 'the list of games is missing');
  if (gameFault) throw gameFault;
  for (const game of unfinished) checkStakes(game, campaign);
  return profile;
}
