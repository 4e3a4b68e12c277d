import { computed, shallowRef, watch, type ComputedRef } from 'vue';
import { CENTER } from '@shared/battle/effects/vocabulary';
import { FIRST_RESERVE } from '@shared/battle/rules/fight';
import type { BattleView, Change, Fired, ShownBattleEvent, Slot } from '@shared/battle/rules/model';
import { LANDING } from '../common/timing';

export type Place = Pick<Change, 'side' | 'spot'>;

export interface Shift {
  readonly from: Place;
  readonly to: Place;
}

export const isAt = (a: Place, b: Place): boolean => a.side === b.side && a.spot === b.spot;

/** The cards that an effect moves. A recalled one goes to the end of its reserve. */
export function shiftsOf({ changes }: Fired, before: BattleView): Shift[] {
  const ends = { me: before.reserves?.me.length ?? 0, them: before.reserves?.them.length ?? 0 };
  return changes.flatMap(({ verb, side, spot }) => {
    if (verb !== 'recall' && verb !== 'center') return [];
    return { from: { side, spot }, to: { side, spot: verb === 'center' ? CENTER : FIRST_RESERVE + ends[side]++ } };
  });
}

export function slotIn({ rows, reserves }: BattleView, { side, spot }: Place): Slot {
  return [...rows[side]!, ...(reserves?.[side] ?? [])][spot];
}

/** An effect is played in two beats: its sign flares over the cards as they were, and then its changes land. */
export function useFlaring(event: () => ShownBattleEvent | null, motion: () => number): ComputedRef<boolean> {
  const landed = shallowRef<ShownBattleEvent | null>(null);
  watch(
    event,
    (playing, _, onCleanup) => {
      landed.value = null;
      if (playing?.type !== 'fired') return;
      const timer = setTimeout(() => (landed.value = playing), LANDING * motion());
      onCleanup(() => clearTimeout(timer));
    },
    { immediate: true },
  );
  return computed(() => event()?.type === 'fired' && landed.value !== event());
}
