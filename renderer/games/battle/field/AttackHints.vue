<script setup lang="ts">
import { computed, type Component } from 'vue';
import IconAhead from '~icons/lucide/arrow-up';
import IconLeft from '~icons/lucide/arrow-up-left';
import IconRight from '~icons/lucide/arrow-up-right';
import { LANES, type Lane } from '@shared/battle/card';
import type { Attack } from '@shared/battle/model';
import { directionsOf } from '@shared/battle/reach';
import { slotSpot, styleAt } from '../parts/geometry';
import { attackShare, type BattleAdvice } from '../parts/hints';
import HintValue from '../parts/HintValue.vue';

const { attacks, advice } = defineProps<{ attacks: readonly Attack[]; advice: BattleAdvice }>();

const ICONS: Record<Lane, Component> = { left: IconLeft, center: IconAhead, right: IconRight };

const groups = computed(() =>
  LANES.map((lane) => ({
    lane,
    hints: attacks
      .filter(({ from }) => from === lane)
      .flatMap((attack) => {
        const hint = attackShare(advice, attack);
        return hint ? [{ hint, direction: directionsOf(attack.from, attack.to).attack }] : [];
      }),
  })),
);
</script>

<template>
  <div
    v-for="{ lane, hints } in groups"
    :key="lane"
    class="attack-hints at-spot"
    :style="styleAt(slotSpot('me', lane))"
    aria-hidden="true"
  >
    <HintValue v-for="{ hint, direction } in hints" :key="direction" :hint="hint">
      <component :is="ICONS[direction]" />
    </HintValue>
  </div>
</template>

<style scoped>
.attack-hints {
  z-index: 4;
  display: flex;
  gap: 0.2rem;
  margin-top: -3.6rem;
  pointer-events: none;
}
</style>
