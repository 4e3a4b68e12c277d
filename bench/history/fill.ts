import type { RequestOf } from '@shared/contract';
import { Random } from '@shared/core/random';
import { seedFromText } from '@shared/core/seed';
import { countResult } from '../../electron/storage/accounts';
import { addCollectionSize } from '../../electron/storage/collection-sizes';
import { appendEntry, everyGame, insertGame, markReviewed } from '../../electron/storage/games';
import { readSavedGame, resultOf } from '../../electron/storage/saved-game';
import { withDatabase } from '../../electron/testing/arrange';
import { plainMove, playGame } from '../../electron/testing/autoplay';
import { Session } from '../../electron/testing/session';

const PROFILE = 1;
const REALLY_PLAYED = 200;
const BATTLE = { kind: 'battle', mode: 'regular', rivalId: 'pip' } as const;
const MIX: readonly RequestOf<'game.start'>[] = [
  BATTLE,
  BATTLE,
  { kind: 'blackjack', mode: 'regular' },
  { kind: 'yahtzee', mode: 'regular', level: 'normal' },
];

/** Plays some games through the services and stores copies of them, logs and all, up to `count`. */
export async function fillHistory(dataDir: string, count: number): Promise<void> {
  const session = new Session(dataDir);
  const random = new Random(seedFromText('history'));
  const played = Math.min(count, REALLY_PLAYED);
  for (let game = 0; game < played; game++)
    await playGame(session, MIX[game % MIX.length], (view) => plainMove(view, random));
  await session.close();

  withDatabase(dataDir, (db) =>
    db.transaction(() => {
      const originals = [...everyGame(db, PROFILE)].map((row) => {
        const saved = readSavedGame(db, row, console.error);
        return { row, saved, result: resultOf(saved)! };
      });
      for (const { row } of originals) markReviewed(db, row.gameId, random.fraction());
      for (let game = played; game < count; game++) {
        const { row, saved, result } = originals[game % played];
        const gameId = insertGame(db, row, result);
        for (const [step, entry] of saved.log.entries()) appendEntry(db, gameId, step, entry);
        // An import holds the totals against the games. Counted as assisted, a copy skips the slow achievements.
        countResult(db, { row: { ...row, assisted: true }, saved }, result, row.playedAt);
        markReviewed(db, gameId, random.fraction());
        if (row.kind === 'battle') addCollectionSize(db, PROFILE, { at: row.playedAt, value: 5 + random.below(56) });
      }
    }),
  );
}
