import { otherSide, SIDES, type Side } from '../core/terms';
import { LANES } from './card';
import { CHARMS, charmWith, type Charm, type CharmId } from './charms';
import type { Reveal } from './model';
import type { Terms } from './table-rules';

/** The side that wins the coin however it falls, with the charm that sees to it. Null if the coin is fair. */
export function riggedCoin({ charms }: Terms): { readonly first: Side; readonly charm: CharmId } | null {
  const holders = SIDES.flatMap((first) => {
    const charm = charmWith(charms[first], 'coin');
    return charm ? [{ first, charm }] : [];
  });
  return holders.length === 1 ? holders[0] : null;
}

/** What turns face up between the coin and the first move. */
export function revealsAfterCoin({ rules, charms }: Terms, first: Side): Reveal[] {
  const hasReserves = rules.includes('reserves');
  if (rules.includes('open')) {
    return SIDES.map((side) => ({ source: 'open', side, lanes: LANES, reserves: hasReserves }));
  }
  const isHeralded = rules.includes('herald') && !charmWith(charms[first], 'veil');
  const spied = SIDES.flatMap((holder) =>
    charms[holder].flatMap((source): Reveal[] => {
      const charm: Charm = CHARMS[source];
      if (charm.effect !== 'reveal') return [];
      const side = otherSide(holder);
      const lanes = isHeralded && side === first ? [] : charm.lanes;
      const reserves = charm.reserves && hasReserves;
      return lanes.length > 0 || reserves ? [{ source, side, lanes, reserves }] : [];
    }),
  );
  return isHeralded ? [{ source: 'herald', side: first, lanes: LANES, reserves: false }, ...spied] : spied;
}
