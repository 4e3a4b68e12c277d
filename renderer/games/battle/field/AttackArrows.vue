<script setup lang="ts">
import { computed } from 'vue';
import { LANES } from '@shared/battle/card';
import type { LegalAttack } from '@shared/battle/model';
import { between, CARD_HEIGHT, slotSpot, styleAt, TABLE } from '../parts/geometry';
import ValuePair from '../parts/ValuePair.vue';

const { arrows } = defineProps<{ arrows: readonly LegalAttack[]; aimed: LegalAttack | null }>();

/** From a card's middle to its outer blade or shield. */
const VALUE_OFFSET = 3.6;

/** Each arrow leaves the blade that strikes and ends at the shield that meets it. */
const drawn = computed(() =>
  arrows.map((attack) => {
    const shift = (LANES.indexOf(attack.to) - LANES.indexOf(attack.from)) * VALUE_OFFSET;
    const [mine, theirs] = [slotSpot('me', attack.from), slotSpot('them', attack.to)];
    const tail = { x: mine.x + shift, y: mine.y - CARD_HEIGHT / 2 - 0.9 };
    const tip = { x: theirs.x - shift, y: theirs.y + CARD_HEIGHT / 2 + 0.3 };
    const length = Math.hypot(tip.x - tail.x, tip.y - tail.y);
    const angle = (Math.atan2(tip.y - tail.y, tip.x - tail.x) * 180) / Math.PI;
    return {
      attack,
      path: `M0-.12L${length - 1.2}-.3l-.3-.6L${length} 0l-1.5 .9l.3-.6L0 .12Z`,
      transform: `translate(${tail.x} ${tail.y}) rotate(${angle})`,
      label: between(tail, tip, shift ? 0.56 : 0.36),
    };
  }),
);
</script>

<template>
  <div class="attack-arrows" aria-hidden="true">
    <svg :viewBox="`0 0 ${TABLE.width} ${TABLE.height}`">
      <path
        v-for="{ attack, path, transform } in drawn"
        :key="attack.from + attack.to"
        :class="{ aimed: attack === aimed }"
        :d="path"
        :transform="transform"
      />
    </svg>
    <ValuePair
      v-for="{ attack, label } in drawn"
      :key="attack.from + attack.to"
      class="at-spot label"
      :class="{ aimed: attack === aimed }"
      :style="styleAt(label)"
      :attack="attack.attack"
      :defend="attack.defend"
    />
  </div>
</template>

<style scoped>
.attack-arrows {
  position: absolute;
  z-index: 3;
  inset: 0;
  pointer-events: none;
}

path {
  fill: var(--brass);
  stroke: var(--on-brass);
  stroke-width: 0.08;
  stroke-linejoin: round;
  animation: fade-in var(--quick);
}

path.aimed {
  fill: var(--focus);
}

.label {
  font-size: 1.35rem;
  animation: fade-in var(--quick);
  transition: scale var(--quick);
}

.label.aimed {
  border-color: var(--focus);
  scale: 1.14;
}
</style>
