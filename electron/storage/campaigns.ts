import { campaignFault, newCampaign, type Campaign } from '@shared/battle/campaign';
import type { CardId } from '@shared/battle/card';
import type { RivalId } from '@shared/battle/model';
import type { Point } from '@shared/contract/records';
import type { Connection } from './connection';

export interface Provenance {
  readonly wonAt: number;
  readonly wonFrom: RivalId | null;
}

export interface OwnedCard extends Provenance {
  readonly id: CardId;
  readonly benched: boolean;
  /** Held by a rival, and so not owned for now. */
  readonly captive: boolean;
}

export function readOwnedCards(db: Connection, profileId: number): OwnedCard[] {
  const sql = `SELECT card_id AS id, benched, captive, won_at AS wonAt, won_from AS wonFrom
               FROM owned_cards WHERE profile_id = ? ORDER BY card_id`;
  return db
    .all<OwnedCard>(sql, profileId)
    .map((card) => ({ ...card, benched: Boolean(card.benched), captive: Boolean(card.captive) }));
}

export function campaignOf(cards: readonly OwnedCard[], rivals: Campaign['rivals']): Campaign {
  return {
    owned: cards.filter(({ captive }) => !captive).map(({ id }) => id),
    benched: cards.filter(({ benched }) => benched).map(({ id }) => id),
    rivals: { ...newCampaign().rivals, ...rivals },
  };
}

export function readCampaign(db: Connection, profileId: number): Campaign {
  const sql = 'SELECT rival_id AS id, wins, captives FROM rivals WHERE profile_id = ?';
  const rivals = db
    .all<{ id: RivalId; wins: number; captives: string }>(sql, profileId)
    .map(({ id, wins, captives }) => [id, { wins, captives: JSON.parse(captives) as CardId[] }] as const);
  return campaignOf(readOwnedCards(db, profileId), Object.fromEntries(rivals));
}

export function writeCollection(
  db: Connection,
  profileId: number,
  cards: readonly OwnedCard[],
  rivals: Campaign['rivals'],
): void {
  // The last line of defence: no fault elsewhere can save a collection that breaks the rules.
  const fault = campaignFault(campaignOf(cards, rivals));
  if (fault) throw new Error(`Refusing to save a broken collection: ${fault}`);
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
  for (const [id, { wins, captives }] of Object.entries(rivals)) {
    db.run('INSERT OR REPLACE INTO rivals VALUES (?, ?, ?, ?)', profileId, id, wins, JSON.stringify(captives));
  }
}

/** Cards that are new to the collection get the given provenance. */
export function saveCampaign(db: Connection, profileId: number, campaign: Campaign, provenance: Provenance): void {
  const before = new Map(readOwnedCards(db, profileId).map((card) => [card.id, card]));
  const { owned, benched, rivals } = campaign;
  const cards = [...owned, ...Object.values(rivals).flatMap(({ captives }) => captives)].map((id) => ({
    ...provenance,
    ...before.get(id),
    id,
    benched: benched.includes(id),
    captive: !owned.includes(id),
  }));
  writeCollection(db, profileId, cards, rivals);
  const ownedBefore = [...before.values()].filter(({ captive }) => !captive).length;
  if (owned.length !== ownedBefore) addCollectionSize(db, profileId, { at: provenance.wonAt, value: owned.length });
}

function sizeCount(db: Connection, profileId: number): number {
  return db.column<number>(
    'SELECT coalesce(max(position), 0) FROM collection_sizes WHERE profile_id = ?',
    profileId,
  )[0];
}

export function addCollectionSize(db: Connection, profileId: number, { at, value }: Point): void {
  db.run('INSERT INTO collection_sizes VALUES (?, ?, ?, ?)', profileId, sizeCount(db, profileId) + 1, at, value);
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
