import { RefusalError } from '@shared/core/result';
import { GAME_KINDS, GAMES, type AnyGame, type GameKind } from '@shared/games';
import { OWN_TABLES } from './collection-tables';
import type { Connection } from './connection';
import { hasRegularGame } from './games';

type Holdings = AnyGame['holdings'];

interface Store {
  read(db: Connection, profileId: number): Holdings;
  write(db: Connection, profileId: number, holdings: Holdings, now: number): void;
}

const STORES: Partial<Record<GameKind, Store>> = OWN_TABLES;

export function readHoldings(db: Connection, profileId: number, kind: GameKind): Holdings {
  const { keeping } = GAMES[kind];
  if (!keeping) return {};
  if (STORES[kind]) return STORES[kind].read(db, profileId);
  const sql = `SELECT created_at AS createdAt,
                 (SELECT holdings FROM holdings WHERE profile_id = profiles.id AND kind = ?) AS stored
               FROM profiles WHERE id = ?`;
  const [{ createdAt, stored }] = db.all<{ createdAt: number; stored: string | null }>(sql, kind, profileId);
  // The profile is older than the game's holdings.
  if (stored === null) return keeping.fresh(createdAt);
  try {
    return keeping.schema.parse(JSON.parse(stored));
  } catch {
    throw new RefusalError('database-damaged');
  }
}

export function writeHoldings(
  db: Connection,
  profileId: number,
  kind: GameKind,
  holdings: Holdings,
  now: number,
): void {
  // The last line of defence: no fault elsewhere can save holdings that would count as damage.
  const fault = GAMES[kind].keeping?.damage?.(holdings);
  if (fault) throw new Error(`Refusing to save broken holdings: ${fault.cause}`);
  if (STORES[kind]) STORES[kind].write(db, profileId, holdings, now);
  else db.run('INSERT OR REPLACE INTO holdings VALUES (?, ?, ?)', profileId, kind, JSON.stringify(holdings));
}

/** It asks nothing of today's content, and reads a database of any version. */
export function holdingsAreDamaged(db: Connection, profileId: number): boolean {
  return GAME_KINDS.some((kind) => STORES[kind] && GAMES[kind].keeping?.damage?.(STORES[kind].read(db, profileId)));
}

/** Fits a profile's holdings to today's content. Those that a game has frozen are fitted when it ends. */
export function reconcileHoldings(db: Connection, profileId: number, now: number): void {
  for (const kind of GAME_KINDS) {
    const { keeping } = GAMES[kind];
    if (!keeping?.reconcile) continue;
    const before = readHoldings(db, profileId, kind);
    const after = keeping.reconcile(before, now);
    // An ordinary start writes nothing.
    if (after === before || hasRegularGame(db, profileId, kind)) continue;
    db.transaction(() => writeHoldings(db, profileId, kind, after, now));
  }
}
