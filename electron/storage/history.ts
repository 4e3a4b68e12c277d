import { CASINO } from '@shared/blackjack/casino/model';
import { isReviewable } from '@shared/coach/review';
import type { HistoryEntry, Point } from '@shared/contract/records';
import type { HistoryFilter } from '@shared/contract/requests';
import { FRIEND, type Duo } from '@shared/core/duo';
import { duoSchema } from '@shared/core/schemas';
import type { GameKind } from '@shared/games';
import type { Connection } from './connection';

type HistoryRow = Omit<HistoryEntry, 'score' | 'conceded' | 'duo' | 'reviewable'> & {
  number: number;
  hasRound: number;
  me: number;
  them: number;
  lastMove: string | null;
  duoJson: string | null;
};

export interface NumberedEntry {
  readonly number: number;
  readonly entry: HistoryEntry;
}

/** Only the casino and the Gauntlet can be left before their first round, which a bet or a seat begins. */
const HAS_ROUND = `(opponent <> '${CASINO}' AND kind <> 'gauntlet' OR EXISTS (SELECT 1 FROM moves
  WHERE game_id = games.id AND (NOT json_valid(entry) OR entry ->> '$.move.type' IN ('bet', 'sit'))))`;

/** A visit with no bet is stored for its refill, and is no game. A run given up in its draft is a loss like any other. */
const IS_GAME = `(outcome <> 'tie' OR ${HAS_ROUND})`;

const COLUMNS = `id AS gameId, kind, variant, mode, opponent, outcome, score_me AS me, score_them AS them,
  card_won AS cardWon, card_lost AS cardLost, assisted, accuracy, points, played_at AS finishedAt, number,
  ${HAS_ROUND} AS hasRound,
  (SELECT iif(json_valid(entry), entry ->> '$.move.type', NULL) FROM moves WHERE game_id = games.id
   ORDER BY step DESC LIMIT 1) AS lastMove,
  iif(mode = 'duo' AND json_valid(setup), setup -> '$.duo', NULL) AS duoJson`;

/** A damaged one is left out, and the game still listed. */
function duoIn(json: string | null): { duo?: Duo } {
  const duo = json && duoSchema.safeParse(JSON.parse(json)).data;
  return duo ? { duo } : {};
}

function numbered({ number, hasRound, me, them, lastMove, duoJson, ...row }: HistoryRow): NumberedEntry {
  // In a run, `concede` gives up one battle only.
  const conceded = lastMove === (row.kind === 'battle' ? 'concede' : 'abandon');
  const marks = { assisted: Boolean(row.assisted), conceded, reviewable: isReviewable(row, Boolean(hasRound)) };
  return { number, entry: { ...row, ...duoIn(duoJson), ...marks, score: { me, them } } };
}

/** Newest first, read only as far as the caller goes. */
export function* finishedGames(
  db: Connection,
  profileId: number,
  { kind, opponent, outcome }: HistoryFilter,
  before = Number.MAX_SAFE_INTEGER,
): Generator<NumberedEntry> {
  const filters = Object.entries({ kind, opponent, outcome }).filter(([, value]) => value !== undefined);
  // A game between two people is no win or loss of the profile's.
  const ownOnly = outcome && outcome !== 'tie' && !opponent ? `AND opponent <> '${FRIEND}'` : '';
  const sql = `SELECT ${COLUMNS} FROM games INDEXED BY games_by_number WHERE profile_id = ? AND number < ? ${ownOnly}
               ${filters.map(([column]) => `AND ${column} = ?`).join(' ')} AND ${IS_GAME} ORDER BY number DESC`;
  for (const row of db.iterate<HistoryRow>(sql, profileId, before, ...filters.map(([, value]) => value))) {
    yield numbered(row);
  }
}

/** The finished ones that have a number, and yet are no game. It reads the profile's whole index. */
export function emptyVisitCount(db: Connection, profileId: number): number {
  const sql = `SELECT count(*) FROM games INDEXED BY games_by_number
               WHERE profile_id = ? AND opponent = '${CASINO}' AND outcome = 'tie' AND NOT ${IS_GAME}`;
  return db.column<number>(sql, profileId)[0];
}

export function historyEntry(db: Connection, gameId: number): HistoryEntry {
  return db.all<HistoryRow>(`SELECT ${COLUMNS} FROM games WHERE id = ?`, gameId).map(numbered)[0].entry;
}

/** An accuracy that is not `reviewed` is an earlier release's, by another formula. */
export function latestAccuracy(db: Connection, profileId: number, kind: GameKind, count: number): Point[] {
  const sql = `SELECT played_at AS at, accuracy AS value FROM games INDEXED BY games_with_accuracy
               WHERE profile_id = ? AND kind = ? AND accuracy IS NOT NULL AND reviewed ORDER BY number DESC LIMIT ?`;
  return db.all<Point>(sql, profileId, kind, count).reverse();
}

/** Those of the latest `count` games that count and that the coach has not been through. */
export function unreviewedGameIds(db: Connection, profileId: number, count: number): number[] {
  const sql = `SELECT id FROM (SELECT id, mode, reviewed FROM games WHERE profile_id = ? AND number > 0
               ORDER BY number DESC LIMIT ?) WHERE NOT reviewed AND mode IN ('regular', 'daily')`;
  return db.column(sql, profileId, count);
}
