import { z } from 'zod';
import type { HeldCard, Holdings } from '@shared/battle/holdings';
import { progressSchema } from '@shared/battle/schemas';
import { RefusalError } from '@shared/core/result';
import { addCollectionSize, sizeCount } from './collection-sizes';
import type { Connection } from './connection';

const captivesSchema = z.array(z.string());

function ownedCount(db: Connection, profileId: number): number {
  return db.column<number>('SELECT count(*) FROM owned_cards WHERE profile_id = ? AND NOT captive', profileId)[0];
}

function readProgress(db: Connection, profileId: number): Holdings['progress'] {
  const hasTable = db.get("SELECT 1 FROM sqlite_schema WHERE name = 'holdings'");
  const sql = "SELECT holdings FROM holdings WHERE profile_id = ? AND kind = 'battle'";
  const [stored = '{}'] = hasTable ? db.column<string>(sql, profileId) : [];
  try {
    return progressSchema.parse(JSON.parse(stored));
  } catch {
    throw new RefusalError('database-damaged');
  }
}

/** It also reads a database that is yet to be migrated, which is checked before it is backed up. */
function read(db: Connection, profileId: number): Holdings {
  const sql = `SELECT card_id AS id, benched, captive, won_at AS wonAt, won_from AS wonFrom
               FROM owned_cards WHERE profile_id = ? ORDER BY card_id`;
  const rivals = db.all<{ rival_id: string; wins: number; captives: string; opened?: number }>(
    'SELECT * FROM rivals WHERE profile_id = ? ORDER BY rival_id',
    profileId,
  );
  return {
    cards: db
      .all<HeldCard>(sql, profileId)
      .map((card) => ({ ...card, benched: Boolean(card.benched), captive: Boolean(card.captive) })),
    rivals: rivals.map(({ rival_id: id, wins, captives, opened }) => ({
      id,
      wins,
      captives: captivesSchema.parse(JSON.parse(captives)),
      opened: Boolean(opened),
    })),
    progress: readProgress(db, profileId),
  };
}

function write(db: Connection, profileId: number, { cards, rivals, progress }: Holdings, now: number): void {
  const before = ownedCount(db, profileId);
  db.run('DELETE FROM owned_cards WHERE profile_id = ?', profileId);
  for (const { id, benched, captive, wonAt, wonFrom } of cards) {
    db.run(
      'INSERT INTO owned_cards VALUES (?, ?, ?, ?, ?, ?)',
      profileId,
      id,
      Number(benched),
      Number(captive),
      wonAt,
      wonFrom,
    );
  }
  for (const { id, wins, captives, opened } of rivals) {
    db.run(
      'INSERT OR REPLACE INTO rivals VALUES (?, ?, ?, ?, ?)',
      profileId,
      id,
      wins,
      JSON.stringify(captives),
      Number(opened),
    );
  }
  db.run("INSERT OR REPLACE INTO holdings VALUES (?, 'battle', ?)", profileId, JSON.stringify(progress));
  const after = ownedCount(db, profileId);
  // An imported collection arrives with its chart.
  const charted = before === 0 ? sizeCount(db, profileId) > 0 : before === after;
  if (!charted) addCollectionSize(db, profileId, { at: now, value: after });
}

/** The collection has rows of its own, so that the list of profiles and a backup's summary can count its cards. */
export const OWN_TABLES = { battle: { read, write } };
