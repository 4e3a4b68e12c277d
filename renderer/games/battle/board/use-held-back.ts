import { computed, shallowRef, watch, type ComputedRef, type ShallowRef } from 'vue';
import { playSound } from '@renderer/ui/sound';
import type { Attack, BattleView, LegalAttack } from '@shared/battle/rules/model';

interface HeldBack {
  /** Offers those attacks too, so that the player has to find the right one. */
  readonly fieldView: ComputedRef<BattleView>;
  /** The latest that was chosen at this turn. */
  readonly tried: ShallowRef<LegalAttack | null>;
  holdsBack(attack: Attack): boolean;
}

/** The attacks that the first battle explains in place of playing them. */
export function useHeldBack(view: () => BattleView): HeldBack {
  const tried = shallowRef<LegalAttack | null>(null);
  watch(
    () => view().clashes.length,
    () => (tried.value = null),
  );
  return {
    fieldView: computed(() => {
      const { attacks, heldBack } = view();
      return heldBack ? { ...view(), attacks: [...attacks, ...heldBack] } : view();
    }),
    tried,
    holdsBack({ from, to }) {
      const held = view().heldBack?.find((attack) => attack.from === from && attack.to === to);
      if (!held) return false;
      // A copy, so that the same mistake is explained again.
      tried.value = { ...held };
      playSound('bust');
      return true;
    },
  };
}
