import type { Source } from '@shared/battle/effects/kit';
import type { BattleView, Fired } from '@shared/battle/rules/model';

/** Effects that fire one after another, with no move between them, are a _chain_. This is one of them. */
export interface Link {
  /** The chain so far, which ends with this effect. */
  readonly chain: readonly Fired[];
  /** The share of an effect's full time that it is given. */
  readonly pace: number;
}

const QUICKENING = 0.88;
const FASTEST = { first: 0.7, repeat: 0.45 };

/** A frame does not say what came before it, so the last link is kept, with the field that it left. */
let last: { readonly chain: readonly Fired[]; readonly field: string } | null = null;
const links = new WeakMap<Fired, Link>();

const fieldOf = ({ rows, reserves, clashes }: BattleView): string => JSON.stringify([rows, reserves, clashes.length]);

export function timesIn(chain: readonly Fired[], source: Source): number {
  return chain.filter((fired) => fired.source === source).length;
}

/** A chain gathers speed, and a repeat is over at once. A card that falls, rises or moves is given its full time. */
function paceOf({ source, changes }: Fired, earlier: readonly Fired[]): number {
  if (changes.some(({ verb }) => verb !== 'mark' && verb !== 'turn' && verb !== 'again')) return 1;
  return timesIn(earlier, source) > 0 ? FASTEST.repeat : Math.max(FASTEST.first, QUICKENING ** earlier.length);
}

/** The same for an event however often it is asked for, so that its time, its picture and its sound agree. */
export function linkOf(fired: Fired, before: BattleView, view: BattleView): Link {
  const earlier = last?.field === fieldOf(before) ? last.chain : [];
  const link = links.get(fired) ?? { chain: [...earlier, fired], pace: paceOf(fired, earlier) };
  links.set(fired, link);
  last = { chain: link.chain, field: fieldOf(view) };
  return link;
}
