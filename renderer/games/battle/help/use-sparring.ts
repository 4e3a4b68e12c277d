import { useTimeoutFn } from '@vueuse/core';
import { computed, shallowRef, type ComputedRef, type ShallowRef } from 'vue';
import { announce } from '@renderer/ui/announce';
import { motionScale } from '@renderer/ui/motion';
import { clashOf } from '@shared/battle/field';
import type { Attack, BattleView, Clash, ShownBattleEvent } from '@shared/battle/model';
import { evolve, fieldOf, type BattleTable } from '@shared/battle/table';
import { view as viewOf } from '@shared/battle/view';
import { soundEvent } from '../parts/sounds';
import { durationOf } from '../parts/timing';
import { describeClash } from '../parts/words';

export interface Sparring {
  readonly before: ComputedRef<BattleView>;
  readonly view: ComputedRef<BattleView>;
  readonly event: ShallowRef<ShownBattleEvent | null>;
  /** The latest clash that has been shown to its end. */
  readonly last: ShallowRef<Clash | null>;
  attack(attack: Attack): void;
  reset(): void;
}

function die(): number {
  return 1 + Math.floor(Math.random() * 6);
}

/** Clashes by the real rules against a rival who never strikes back. */
export function useSparring(start: BattleTable): Sparring {
  const table = shallowRef(start);
  const event = shallowRef<ShownBattleEvent | null>(null);
  const last = shallowRef<Clash | null>(null);
  const view = computed(() => viewOf(table.value, 'me', false));

  const beforeClash = shallowRef(view.value);
  const playing = useTimeoutFn(
    (clash: Clash) => {
      event.value = null;
      last.value = clash;
      announce(describeClash(clash, view.value));
    },
    () => (event.value ? durationOf(event.value) * motionScale.value : 0),
    { immediate: false },
  );

  return {
    before: computed(() => (event.value ? beforeClash.value : view.value)),
    view,
    event,
    last,
    attack(lanes) {
      const clash = { type: 'clash', ...clashOf(fieldOf(table.value), 'me', lanes, () => [die(), die()]) } as const;
      beforeClash.value = view.value;
      table.value = { ...evolve(table.value, clash), turn: 'me' };
      event.value = clash;
      soundEvent(clash);
      playing.start(clash);
    },
    reset() {
      playing.stop();
      table.value = start;
      event.value = null;
      last.value = null;
    },
  };
}
