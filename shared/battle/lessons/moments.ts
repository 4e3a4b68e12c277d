import { sumOf } from '../../core/numbers';
import { LANES } from '../content/card';
import { cardIn, type Field } from '../rules/field';
import type { Attack, BattleView } from '../rules/model';
import { fieldInView, isForced, prospectsOf, unseenCards, withTheirCard } from '../rules/prospects';
import { sequelsOf } from '../rules/replies';
import { openShareAfter } from './solver';

/** What the ladder points out, each once, when it is first on the board. */
export const MOMENTS = ['shields', 'forced', 'sacrifice', 'replies'] as const;

export interface Moment {
  readonly name: (typeof MOMENTS)[number];
  /** The one to mark, if the moment is about one. */
  readonly attack?: Attack;
}

const ROUNDING = 1e-9;

/** Every way in which the rival's face-down cards could lie. */
function possibleFields(view: BattleView): Field[] {
  const seen = fieldInView(view) as Field;
  const unseen = unseenCards(seen, view.setup.cards.them, view.clashes);
  const hidden = LANES.filter((lane) => !cardIn(seen.them, lane).faceUp);
  return hidden.reduce(
    (fields, lane) =>
      fields.flatMap((field) =>
        unseen
          .filter((card) => field.them.every((slot) => slot.card !== card))
          .map((card) => withTheirCard(field, lane, card)),
      ),
    [seen],
  );
}

/**
 * An attack that can lose its clash, and then leaves the rival only attacks that are sure to lose. A lesson must not
 * lure anybody into a mistake, so no other attack may do better when the battle is played out. The one that is
 * likeliest to lose shows it best.
 */
function sacrificeIn(view: BattleView): Attack | undefined {
  const prospects = prospectsOf(view);
  // Three face-down cards take too long to play out, and beside a sure win a sacrifice is mostly a mistake.
  if (view.clashes.length === 0 || prospects.some(({ fate }) => fate === 'win')) return undefined;
  const sacrifices = prospects.filter(({ from, to }) =>
    sequelsOf(view, { type: 'attack', from, to }).some(
      ({ ending, replies }) => ending === 'lost' && replies.length > 0 && replies.every(({ fate }) => fate === 'loss'),
    ),
  );
  if (sacrifices.length === 0) return undefined;
  const fields = possibleFields(view);
  const worths = prospects.map(({ from, to }) =>
    sumOf(fields.map((field) => openShareAfter(field, 'me', { type: 'attack', from, to }))),
  );
  return sacrifices
    .sort(
      (a, b) =>
        a.defenders.win.length - b.defenders.win.length || Number(b.fate === 'loss') - Number(a.fate === 'loss'),
    )
    .find((sacrifice) => worths[prospects.indexOf(sacrifice)] > Math.max(...worths) - ROUNDING);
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
