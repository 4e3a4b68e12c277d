import { otherSide, SIDES, type Side } from '../../core/terms';
import { LANES, type Lane } from '../content/card';
import { CHARMS, charmWith, type Charm, type CharmId } from './charms';
import type { Terms } from './table-rules';

/** Cards of `side` that turn face up after the coin. */
export interface Reveal {
  readonly source: 'herald' | 'open' | CharmId;
  readonly side: Side;
  readonly lanes: readonly Lane[];
  readonly reserves: boolean;
}

/** The side that wins the coin however it falls, with the charm that sees to it. Null if the coin is fair. */
export function riggedCoin({ charms }: Terms): { readonly first: Side; readonly charm: CharmId } | null {
  const holders = SIDES.flatMap((first) => {
    const charm = charmWith(charms[first], 'coin');
    return charm ? [{ first, charm }] : [];
  });
  return holders.length === 1 ? holders[0] : null;
}

/** The sides that the coin can fall to, each as likely as the other. */
export function startersUnder(terms?: Terms): readonly Side[] {
  const rigged = terms && riggedCoin(terms);
  return rigged ? [rigged.first] : SIDES;
}

/** The row that Herald turns up, if any. */
function heraldedBy(charms: Terms['charms'], first: Side): Reveal[] {
  const veil = charmWith(charms[first], 'veil');
  const side = veil ? otherSide(first) : first;
  return charmWith(charms[side], 'veil') ? [] : [{ source: veil ?? 'herald', side, lanes: LANES, reserves: false }];
}

/** What turns face up between the coin and the first move. */
export function revealsAfterCoin({ rules, charms }: Terms, first: Side): Reveal[] {
  const hasReserves = rules.includes('reserves');
  if (rules.includes('open')) {
    return SIDES.map((side) => ({ source: 'open', side, lanes: LANES, reserves: hasReserves }));
  }
  const heralded = rules.includes('herald') ? heraldedBy(charms, first) : [];
  const spied = SIDES.flatMap((holder) =>
    charms[holder].flatMap((source): Reveal[] => {
      const charm: Charm = CHARMS[source];
      if (charm.effect !== 'reveal') return [];
      const side = otherSide(holder);
      const lanes = heralded.some((reveal) => reveal.side === side) ? [] : charm.lanes;
      const reserves = charm.reserves && hasReserves;
      return lanes.length > 0 || reserves ? [{ source, side, lanes, reserves }] : [];
    }),
  );
  return [...heralded, ...spied];
}
