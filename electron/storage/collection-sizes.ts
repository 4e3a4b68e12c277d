import type { Point } from '@shared/contract/records';
import type { Connection } from './connection';

function sizeCount(db: Connection, profileId: number): number {
  return db.column<number>(
    'SELECT coalesce(max(position), 0) FROM collection_sizes WHERE profile_id = ?',
    profileId,
  )[0];
}

export function addCollectionSize(db: Connection, profileId: number, { at, value }: Point): void {
  db.run('INSERT INTO collection_sizes VALUES (?, ?, ?, ?)', profileId, sizeCount(db, profileId) + 1, at, value);
}

/** Adds the point unless the chart already ends at that size. */
export function chartCollectionSize(db: Connection, profileId: number, point: Point): void {
  const sql = 'SELECT size FROM collection_sizes WHERE profile_id = ? ORDER BY position DESC LIMIT 1';
  if (db.column<number>(sql, profileId)[0] !== point.value) addCollectionSize(db, profileId, point);
}

/** Evenly thinned to `most` points, with the first and the last among them. */
export function readCollectionSizes(db: Connection, profileId: number, most = Infinity): Point[] {
  const count = sizeCount(db, profileId);
  const length = Math.min(count, most);
  const positions = Array.from(
    { length },
    (_, index) => 1 + Math.round((index * (count - 1)) / Math.max(1, length - 1)),
  );
  const sql = `SELECT at, size AS value FROM collection_sizes
               WHERE profile_id = ? AND position IN (SELECT value FROM json_each(?)) ORDER BY position`;
  return db.all(sql, profileId, JSON.stringify(positions));
}
