import type { SavedCampaign } from '@shared/battle/campaign/collection';
import { RefusalError } from '@shared/core/result';
import { GAME_PARTS, PARTS, PROGRESS, type Part, type Progress } from '@shared/progress/parts';
import { chartCollectionSize } from './collection-sizes';
import type { Connection } from './connection';
import { hasRegularGame } from './games';

// All that a profile keeps beside its games is one part of its progress: the campaign, the casino's, or the totals. Each part is
// stored twice, the second time with a checksum, so a changed value is noticed and one bad page loses nothing.

export function freshProgress<P extends Part>(part: P, now: number): Progress<P> {
  return PROGRESS[part].fresh(now) as Progress<P>;
}

/** Each move for stakes reads a part, and parsing it would be most of that move's time. */
const latestParsed = new Map<Part, { readonly json: string; readonly progress: object }>();

function remember(part: Part, json: string, progress: object): void {
  // Totals are added to in place.
  if (part !== 'totals') latestParsed.set(part, { json, progress });
}

/** Null for what no release can have stored. It asks nothing of today's content. */
export function parseProgress<P extends Part>(part: P, json: string): Progress<P> | null {
  const { schema, damage } = PROGRESS[part];
  const latest = latestParsed.get(part);
  if (latest?.json === json) return latest.progress as Progress<P>;
  try {
    const progress = schema.parse(JSON.parse(json));
    if (damage?.(progress)) return null;
    remember(part, json, progress);
    return progress as Progress<P>;
  } catch {
    return null;
  }
}

/** Refuses a part that differs from its copy, so that no write can pass a changed value off as sound. */
export function readProgress<P extends Part>(db: Connection, profileId: number, part: P): Progress<P> {
  const own = 'WHERE profile_id = @profileId AND part = @part';
  const sql = `WITH stored AS MATERIALIZED (SELECT (SELECT json FROM progress ${own}) AS json)
               SELECT json, iif(json IS NULL, NULL, checksum(@part, json))
                 IS (SELECT checksum FROM progress_copies ${own}) AS agrees FROM stored`;
  const [{ json, agrees }] = db.all<{ json: string | null; agrees: number }>(sql, { profileId, part });
  // A profile that is older than a part has no row of it yet.
  const progress = agrees && (json === null ? freshProgress(part, 0) : parseProgress(part, json));
  if (!progress) throw new RefusalError('database-damaged');
  return progress;
}

/** Returns what has no table of its own. */
function writeCollection(
  db: Connection,
  profileId: number,
  { cards, rivals, progress }: SavedCampaign,
  now: number,
): object {
  for (const table of ['owned_cards', 'rivals']) db.run(`DELETE FROM ${table} WHERE profile_id = ?`, profileId);
  db.run(
    `INSERT INTO owned_cards SELECT ?, value ->> 'id', value ->> 'benched', value ->> 'captive', value ->> 'wonAt',
       value ->> 'wonFrom' FROM json_each(?)`,
    profileId,
    JSON.stringify(cards),
  );
  db.run(
    `INSERT INTO rivals SELECT ?, value ->> 'id', value ->> 'wins', value -> 'captives', value ->> 'opened'
     FROM json_each(?)`,
    profileId,
    JSON.stringify(rivals),
  );
  chartCollectionSize(db, profileId, { at: now, value: cards.filter(({ captive }) => !captive).length });
  return progress;
}

export function writeProgress(db: Connection, profileId: number, part: Part, progress: Progress, now: number): void {
  // The last line of defence: no fault elsewhere can save what would count as damage.
  const fault = PROGRESS[part].damage?.(progress);
  if (fault) throw new Error(`Refusing to save broken progress: ${fault.cause}`);
  const json = JSON.stringify(
    part === 'battle' ? writeCollection(db, profileId, progress as SavedCampaign, now) : progress,
  );
  if (part !== 'battle') remember(part, json, progress);
  const sql = 'INSERT INTO holdings VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET holdings = excluded.holdings';
  db.run(sql, profileId, part, json);
  db.run(
    `INSERT INTO progress_copies SELECT profile_id, part, checksum(part, json), json FROM progress
     WHERE profile_id = ? AND part = ? ON CONFLICT DO UPDATE SET checksum = excluded.checksum, json = excluded.json`,
    profileId,
    part,
  );
}

/** Refuses a database in which any part of any profile, or its copy, is not as it was written. */
export function checkProgress(db: Connection): void {
  const profileIds = db.column<number>('SELECT id FROM profiles');
  if (profileIds.length === 0 || db.get('SELECT 1 FROM progress_copies WHERE checksum <> checksum(part, json)')) {
    throw new RefusalError('database-damaged');
  }
  for (const profileId of profileIds) for (const part of PARTS) readProgress(db, profileId, part);
}

/** Fits a profile's progress to today's content. What a game has frozen is fitted when it ends. */
export function reconcileProgress(db: Connection, profileId: number, now: number): void {
  for (const part of GAME_PARTS) {
    const before = readProgress(db, profileId, part);
    const after = PROGRESS[part].reconcile?.(before, now) ?? before;
    // An ordinary start writes nothing.
    if (after === before || hasRegularGame(db, profileId, part)) continue;
    db.transaction(() => writeProgress(db, profileId, part, after, now));
  }
}
