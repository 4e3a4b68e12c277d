import type { Attack, BattleView } from '../rules/model';
import { isForced, prospectsOf } from '../rules/prospects';
import { sequelsOf } from '../rules/replies';

/** What the ladder points out, each once, when it is first on the board. */
export const MOMENTS = ['shields', 'forced', 'sacrifice', 'replies'] as const;

export interface Moment {
  readonly name: (typeof MOMENTS)[number];
  /** The one to mark, if the moment is about one. */
  readonly attack?: Attack;
}

/**
 * An attack that can lose its clash, and then leaves the rival only attacks that are sure to lose. The one that is
 * likeliest to lose shows it best.
 */
function sacrificeIn(view: BattleView): Attack | undefined {
  const prospects = prospectsOf(view);
  // Beside a sure win a sacrifice is mostly a mistake, and a lesson must not lure anybody into one.
  if (prospects.some(({ fate }) => fate === 'win')) return undefined;
  return prospects
    .sort(
      (a, b) =>
        a.defenders.win.length - b.defenders.win.length || Number(b.fate === 'loss') - Number(a.fate === 'loss'),
    )
    .find(({ from, to }) =>
      sequelsOf(view, { type: 'attack', from, to }).some(
        ({ ending, replies }) =>
          ending === 'lost' && replies.length > 0 && replies.every(({ fate }) => fate === 'loss'),
      ),
    );
}

/** One that is not yet `taught`, in a Classic battle for stakes, from public knowledge. */
export function momentIn(view: BattleView, taught: readonly string[] = []): Moment | null {
  const isNew = (name: Moment['name']): boolean => !taught.includes(name);
  if (!view.setup.stakes || view.setup.tableRules.length > 0 || view.outcome) return null;
  if (!view.rows.me) return isNew('shields') ? { name: 'shields' } : null;
  if (view.attacks.length === 0) return null;
  if (isForced(view)) return isNew('forced') ? { name: 'forced', attack: view.attacks[0] } : null;
  // A sacrifice is rare, and the replies can wait for any other choice.
  const attack = isNew('sacrifice') && sacrificeIn(view);
  if (attack) return { name: 'sacrifice', attack };
  return isNew('replies') ? { name: 'replies' } : null;
}
