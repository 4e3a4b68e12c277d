import type { RequestOf } from '@shared/contract';
import { Random, seedFromText } from '@shared/core/random';
import { countGame } from '@shared/progress/totals';
import { addCollectionSize } from '../../electron/storage/collection-sizes';
import { everyGame, insertGame, markReviewed } from '../../electron/storage/games';
import { readProfile } from '../../electron/storage/profiles';
import { readProgress, writeProgress } from '../../electron/storage/progress';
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
      const totals = readProgress(db, PROFILE, 'totals');
      const { cards } = readProfile(db, PROFILE);
      for (let game = played; game < count; game++) {
        const { row, saved, result } = originals[game % played];
        const entries = saved.log.map((entry) => JSON.stringify(entry));
        insertGame(db, row, entries, { result, number: game + 1, reviewed: true, accuracy: random.fraction() });
        countGame(totals, row, result);
        if (row.kind === 'battle') addCollectionSize(db, PROFILE, { at: row.playedAt, value: 5 + random.below(56) });
      }
      addCollectionSize(db, PROFILE, { at: Date.now(), value: cards });
      writeProgress(db, PROFILE, 'totals', totals, Date.now());
    }),
  );
}
