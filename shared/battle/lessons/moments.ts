import type { Attack, BattleView } from '../rules/model';
import { isForced, prospectsOf } from '../rules/prospects';
import { sequelsOf } from '../rules/replies';

/** What the ladder points out, each once, when it is first on the board. */
export const MOMENTS = ['forced', 'sacrifice'] as const;

export interface Moment {
  readonly name: (typeof MOMENTS)[number];
  readonly attack: Attack;
}

/**
 * In a Classic battle for stakes, from public knowledge. A sacrifice is an attack that can lose its clash, and then
 * leaves the rival only attacks that are sure to lose. The one that is likeliest to lose shows it best.
 */
export function momentIn(view: BattleView): Moment | null {
  if (!view.setup.stakes || view.setup.tableRules.length > 0 || view.attacks.length === 0) return null;
  if (isForced(view)) return { name: 'forced', attack: view.attacks[0] };
  const prospects = prospectsOf(view);
  // Beside a sure win a sacrifice is mostly a mistake, and a lesson must not lure anybody into one.
  if (prospects.some(({ fate }) => fate === 'win')) return null;
  const attack = prospects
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
  return attack ? { name: 'sacrifice', attack } : null;
}
