import { eventsOf } from '@shared/core/record';
import { RefusalError } from '@shared/core/result';
import { GAMES, holderOf, perGame, stakesOf, type AnyGame, type GameKind } from '@shared/games';
import { tidyName, visibleName } from '@shared/progress/profile-name';
import { slotName } from '../storage/games';
import { faultIn, parseGame, type CheckedGame } from './check-game';
import {
  EXPORT_FORMAT,
  EXPORT_VERSION,
  MAX_CHART_POINTS,
  pointSchema,
  profileSchema,
  type ExportedProfile,
} from './format';
import { Ledger } from './ledger';
import { impossible, parseAt, type Part } from './part';
import { scanExport } from './scan';
import { withKindOfFile } from './wrong-file';

export interface CheckedProfile extends ExportedProfile {
  readonly holdings: Readonly<Record<GameKind, AnyGame['holdings']>>;
}

function checkHoldings(kind: GameKind, value: unknown): AnyGame['holdings'] {
  const { keeping } = GAMES[kind];
  if (!keeping) return {};
  const holdings = parseAt('profile', keeping.schema, value);
  const fault = keeping.damage?.(holdings);
  if (fault) throw impossible({ ...fault, place: `profile.${fault.place}` });
  return holdings;
}

function checkName(exported: string): string {
  const name = tidyName(exported.trim() && visibleName(exported));
  if (name.ok) return name.value;
  const [cause, problem] =
    name.refusal.code === 'name-empty' ? (['empty', 'missing'] as const) : (['too long', 'too-long'] as const);
  throw impossible({ place: 'profile.name', cause: `the name is ${cause}`, problem });
}

function checkProfile(value: unknown): CheckedProfile {
  const profile = parseAt('profile', profileSchema, value);
  return { ...profile, name: checkName(profile.name), holdings: perGame((kind) => checkHoldings(kind, value)) };
}

/** Checks the parts of an export as they come, and at the end how they fit together. */
class Inspection {
  private readonly marks = new Map<string, unknown>();
  private readonly taken = new Set<string>();
  private readonly ledger = new Ledger();
  private readonly staked: CheckedGame[] = [];
  private profile: CheckedProfile | undefined;
  private fault: RefusalError | undefined;

  get isOurs(): boolean {
    return this.marks.get('format') === EXPORT_FORMAT;
  }

  field(name: string, part: Part): void {
    if (name === 'format' || name === 'version') this.marks.set(name, JSON.parse(part.text));
    this.attempt(name, () => {
      if (name === 'profile') {
        const profile = part.read(checkProfile);
        const chart = part.whole(name, 'collectionSizes', profile.collectionSizes, pointSchema, MAX_CHART_POINTS);
        this.profile = { ...profile, collectionSizes: chart };
      } else if (part.excess) throw part.excess;
    });
  }

  game(part: Part, index: number): void {
    if (this.fault) return;
    this.attempt(`games[${index}]`, () => {
      const game = parseGame(part, index);
      const { kind, mode, dailyDate, outcome } = game.header;
      const fault = faultIn(game);
      if (fault) throw impossible({ ...fault, place: game.place + fault.place });
      if (mode === 'daily') this.claim(game, `daily challenge of ${dailyDate}`);
      this.ledger.add(game);
      if (outcome) return;
      const slot = slotName({ kind, mode, variant: game.saved.setup.variant });
      this.claim(game, `${mode} ${kind} game in progress (${slot})`);
      if (mode === 'regular' && stakesOf(kind)) this.staked.push(game);
    });
  }

  conclude(hasGames: boolean): CheckedProfile {
    this.checkMarks();
    if (this.fault) throw this.fault;
    const profile = this.profile ?? checkProfile(undefined);
    if (!hasGames) throw impossible({ place: 'games', cause: 'the list of games is missing', problem: 'missing' });
    for (const { header, saved, place } of this.staked) {
      const fault = stakesOf(header.kind)?.misfit?.(
        profile.holdings[holderOf(header.kind)],
        saved.setup,
        eventsOf(saved),
      );
      if (fault) throw impossible({ ...fault, place: `${place}.${fault.place}` });
    }
    const fault = this.ledger.faultIn(profile);
    if (fault) throw impossible(fault);
    return profile;
  }

  /** A fault waits until the format and version are known: a file of another kind, or a newer one, is told as such. */
  private attempt(place: string, check: () => void): void {
    try {
      if (!this.fault) check();
    } catch (error) {
      const cause = 'the game cannot be played';
      this.fault = error instanceof RefusalError ? error : impossible({ place, cause, problem: 'replay' });
    }
    if (!this.fault || this.marks.size < 2) return;
    this.checkMarks();
    throw this.fault;
  }

  private checkMarks(): void {
    const version = this.marks.get('version');
    if (!this.isOurs) throw new RefusalError('import-wrong-file');
    if (typeof version === 'number' && version > EXPORT_VERSION) throw new RefusalError('import-newer');
    if (!Number.isInteger(version) || Number(version) < 1) {
      throw impossible({ place: 'version', cause: `expected 1 to ${EXPORT_VERSION}`, problem: 'value' });
    }
  }

  private claim({ place }: CheckedGame, key: string): void {
    if (this.taken.has(key)) throw impossible({ place, cause: `a second ${key}`, problem: 'slot' });
    this.taken.add(key);
  }

  /** The scan itself refuses what is too long to build, perhaps in a file that is not an export at all. */
  explain(error: RefusalError): RefusalError {
    if (error.refusal.code !== 'import-impossible') return error;
    if (!this.isOurs) return new RefusalError('import-wrong-file');
    return Number(this.marks.get('version')) > EXPORT_VERSION ? new RefusalError('import-newer') : error;
  }
}

/** Reads the file up to its first fault, and writes nothing. Throws a refusal that names the place and the cause. */
export function checkExport(file: string, onProgress: (fraction: number) => void): CheckedProfile {
  const inspection = new Inspection();
  try {
    const hasGames = scanExport(file, {
      onProgress,
      onField: (name, part) => inspection.field(name, part),
      onGame: (part, index) => inspection.game(part, index),
    });
    return inspection.conclude(hasGames);
  } catch (error) {
    throw error instanceof RefusalError ? withKindOfFile(inspection.explain(error), file) : error;
  }
}
