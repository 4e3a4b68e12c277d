<script setup lang="ts">
import { computed, type Component } from 'vue';
import IconAhead from '~icons/lucide/arrow-up';
import IconLeft from '~icons/lucide/arrow-up-left';
import IconRight from '~icons/lucide/arrow-up-right';
import IconFarLeft from '~icons/lucide/corner-up-left';
import IconFarRight from '~icons/lucide/corner-up-right';
import { LANES, type Lane } from '@shared/battle/content/card';
import { directionsOf, isFarCorner } from '@shared/battle/effects/table-rules';
import type { Attack, BattleView } from '@shared/battle/rules/model';
import { slotSpot, styleAt } from '../common/geometry';
import { attackShare, type BattleAdvice } from '../common/hints';
import HintValue from '../common/HintValue.vue';

const { view, advice } = defineProps<{ view: BattleView; advice: BattleAdvice }>();

const ICONS: Record<Lane, Component> = { left: IconLeft, center: IconAhead, right: IconRight };

function iconOf({ from, to }: Attack): Component {
  if (isFarCorner(from, to)) return to === 'left' ? IconFarLeft : IconFarRight;
  return ICONS[directionsOf(from, to).attack];
}

/** As their chips stand, from the left. */
function placeOf({ from, to }: Attack): number {
  const shift = LANES.indexOf(to) - LANES.indexOf(from);
  return isFarCorner(from, to) ? -shift : shift;
}

const groups = computed(() =>
  LANES.map((lane) => ({
    lane,
    hints: view.attacks
      .filter(({ from }) => from === lane)
      .sort((a, b) => placeOf(a) - placeOf(b))
      .flatMap((attack) => {
        const hint = attackShare(advice, attack);
        return hint ? [{ hint, to: attack.to, icon: iconOf(attack) }] : [];
      }),
  })),
);
</script>

<template>
  <div
    v-for="{ lane, hints } in groups"
    :key="lane"
    class="attack-hints flex pointer-events-none at-spot"
    :class="{ 'below-marks': view.setup.tableRules.includes('elements') || view.setup.charms }"
    :style="styleAt(slotSpot('me', lane))"
    aria-hidden="true"
  >
    <HintValue v-for="{ hint, to, icon } in hints" :key="to" :hint>
      <component :is="icon" />
    </HintValue>
  </div>
</template>

<style scoped>
.attack-hints {
  z-index: 4;
  gap: 0.2rem;
  margin-top: -3.6rem;
}

.below-marks {
  margin-top: -1.8rem;
}
</style>
