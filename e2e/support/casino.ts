import type { GameUpdate } from '@shared/contract/play';
import type { Session } from '../../electron/testing/session';
import { findGame, playGame, withDatabase, type Policy } from './prepare';

export const CASINO = { kind: 'blackjack', variant: 'casino', decks: 1 } as const;

/** With one deck: two eights against a 6 over a 5. Then come a 3, a king, a 2, a jack, a 3 and a queen. */
export const EIGHTS = 'shoe 17875';

/** The drills' questions follow from when the profile was made. */
export function fixDrills(dataDir: string): void {
  withDatabase(dataDir, (db) => db.run('UPDATE profiles SET created_at = ?', Date.UTC(2026, 0, 1)));
}

/** Bets 100 and doubles whatever it holds, until the bank is empty. */
const ruinous: Policy = (view) => {
  if (!('shuffleIsDue' in view)) throw new Error('This is not the casino table.');
  if (view.phase === 'player') return { type: view.legalMoves.includes('double') ? 'double' : 'hit' };
  return view.bank < 100 ? { type: 'leave' } : { type: 'bet', amount: 100 };
};

/** A regular game of eight hands, full of errors, that leaves nothing in the bank. */
export function goBroke(session: Session): Promise<GameUpdate> {
  const setup = { variant: CASINO.variant, decks: CASINO.decks, bank: 1000 };
  const { seed } = findGame(
    'blackjack',
    setup,
    ({ view }) => 'gain' in view && view.bank === 0 && view.handNumber === 8,
    ruinous,
  );
  session.nextSeeds.push(seed);
  return playGame(session, { ...CASINO, mode: 'regular' }, ruinous);
}
