import { reportOf } from '@shared/blackjack/casino/bank';
import { recordAfter, turnOf, type Drill, type DrillTurn } from '@shared/blackjack/casino/drills';
import type { Decks } from '@shared/blackjack/casino/model';
import { RefusalError } from '@shared/core/result';
import { readProfile } from '../storage/profiles';
import {
  changeProgress,
  currentProfileId,
  dataIdOf,
  ownProgress,
  type CallsOf,
  type Context,
  type Handlers,
} from './context';
import { askCoach } from './thinking';

/** Few enough that a hint never waits long behind them. */
const ROUNDS_WEIGHED_AT_ONCE = 8;

/** The casino away from its table: the bank, the chart of a fresh shoe, and the drills. */
export function casinoHandlers(context: Context): Handlers<CallsOf<'casino' | 'drill'>> {
  const { coach } = context.threads;

  /** The answer is for the profile that asked. */
  async function study<T>(job: () => Promise<T>): Promise<T> {
    const dataId = dataIdOf(context);
    const answer = await askCoach(context, job);
    if (dataIdOf(context) !== dataId) throw new RefusalError('stale-window');
    return answer;
  }

  /** A profile's time of birth sets its questions, since that outlasts a new name, an export and a restore. */
  function turnIn(drill: Drill, decks: Decks): DrillTurn {
    const { createdAt } = readProfile(context.folder.db, currentProfileId(context));
    return turnOf(drill, decks, ownProgress(context, 'blackjack').drills[drill], createdAt);
  }

  return {
    'casino.bank': () => reportOf(ownProgress(context, 'blackjack').bank),

    async 'casino.weigh'() {
      const rounds = ownProgress(context, 'blackjack')
        .bank.trail.flatMap(({ number, expected }) => (typeof expected === 'number' ? [] : { number, ...expected }))
        .slice(0, ROUNDS_WEIGHED_AT_ONCE);
      const weighed = await study(() => coach.run('weighRounds', rounds));
      const after = changeProgress(context, 'blackjack', ({ bank, drills }) => {
        const trail = bank.trail.map((entry) => ({ ...entry, expected: weighed.get(entry.number) ?? entry.expected }));
        return { bank: { ...bank, trail }, drills };
      });
      return reportOf(after.bank);
    },

    'casino.freshShoe': ({ decks }) => study(() => coach.run('freshShoe', decks)),

    'drill.next': ({ drill, decks }) => turnIn(drill, decks),

    async 'drill.answer'({ drill, decks, asked, answer }) {
      const { question } = turnIn(drill, decks);
      const verdict = await study(() => coach.run('judgeDrill', { question, answer }));
      // Read again: another window may have answered during the wait.
      const record = ownProgress(context, 'blackjack').drills[drill];
      if (asked !== record.asked) throw new RefusalError('stale-move');
      if (!verdict) throw new RefusalError('illegal-move');
      const after = recordAfter(record, verdict);
      changeProgress(context, 'blackjack', ({ bank, drills }) => ({ bank, drills: { ...drills, [drill]: after } }));
      return { verdict, next: turnIn(drill, decks) };
    },
  };
}
