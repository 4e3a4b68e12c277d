import { computed, ref, shallowRef, watch, type ComputedRef, type Ref } from 'vue';
import type { Lane } from '@shared/battle/content/card';
import type { Prospect } from '@shared/battle/rules/prospects';

interface Aim {
  /** The player's card under the pointer. */
  readonly considered: Ref<Lane | null>;
  /** The rival's card under the pointer, the focus or a dragged card. */
  readonly sighted: Ref<Lane | null>;
  /** The attack whose chip is under the pointer. */
  readonly pointed: Ref<Prospect | null>;
  /** The attacker whose arrows stand out. */
  readonly from: ComputedRef<Lane | null>;
  /** The attack whose two values are lit on the cards, and whose target shows what it could be. */
  readonly aimed: ComputedRef<Prospect | null>;
  canAttack(from: Lane): boolean;
  attackOn(to: Lane): Prospect | null;
}

/** `suggested` is the attacker of the hint's best choice. A lone attacker is chosen at once, unless a call is open. */
export function useAim(
  attacker: Ref<Lane | null>,
  attacks: () => readonly Prospect[],
  suggested: () => Lane | null,
  canCall: () => boolean,
): Aim {
  const considered = ref<Lane | null>(null);
  const sighted = ref<Lane | null>(null);
  const pointed = shallowRef<Prospect | null>(null);
  const canAttack = (lane: Lane | null): boolean => attacks().some((attack) => attack.from === lane);
  const from = computed(() => [pointed.value?.from ?? null, attacker.value, considered.value].find(canAttack) ?? null);
  const aimed = computed(() => {
    const own = attacks().filter((attack) => attack.from === from.value);
    return pointed.value ?? own.find(({ to }) => to === sighted.value || own.length === 1) ?? null;
  });

  watch(
    [attacks, suggested],
    ([legal, best]) => {
      const able = [...new Set(legal.map((attack) => attack.from))];
      attacker.value = able.length === 1 && !canCall() ? able[0] : (able.find((lane) => lane === best) ?? null);
      pointed.value = null;
    },
    { immediate: true },
  );

  return {
    considered,
    sighted,
    pointed,
    from,
    aimed,
    canAttack,
    attackOn: (lane) => attacks().find((attack) => attack.from === attacker.value && attack.to === lane) ?? null,
  };
}
