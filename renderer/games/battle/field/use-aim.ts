import { computed, ref, watch, type ComputedRef, type Ref } from 'vue';
import type { Lane } from '@shared/battle/card';
import type { LegalAttack } from '@shared/battle/model';

interface Aim {
  /** The player's card under the pointer, whose arrows show until one is chosen. */
  readonly considered: Ref<Lane | null>;
  /** The rival's card under the pointer or the focus. */
  readonly sighted: Ref<Lane | null>;
  readonly arrows: ComputedRef<readonly LegalAttack[]>;
  /** The arrow whose two values are lit on the cards. */
  readonly aimed: ComputedRef<LegalAttack | null>;
  canAttack(from: Lane): boolean;
  attackOn(to: Lane): LegalAttack | null;
}

/** `suggested` is the attacker of the hint's best choice. */
export function useAim(
  attacker: Ref<Lane | null>,
  attacks: () => readonly LegalAttack[],
  suggested: () => Lane | null,
): Aim {
  const considered = ref<Lane | null>(null);
  const sighted = ref<Lane | null>(null);
  const arrows = computed(() => attacks().filter(({ from }) => from === (attacker.value ?? considered.value)));

  watch(
    [attacks, suggested],
    ([legal, best]) => {
      const able = [...new Set(legal.map(({ from }) => from))];
      attacker.value = able.length === 1 ? able[0] : (able.find((lane) => lane === best) ?? null);
    },
    { immediate: true },
  );

  return {
    considered,
    sighted,
    arrows,
    aimed: computed(() => arrows.value.find(({ to }) => to === sighted.value || arrows.value.length === 1) ?? null),
    canAttack: (lane) => attacks().some(({ from }) => from === lane),
    attackOn: (lane) => attacks().find(({ from, to }) => from === attacker.value && to === lane) ?? null,
  };
}
