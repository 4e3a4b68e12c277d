<script setup lang="ts">
import { t } from '@renderer/i18n';
import { LANES } from '@shared/battle/content/card';
import { slotSpot, styleAt, TABLE } from '../common/geometry';

defineProps<{ named: boolean }>();
</script>

<template>
  <div
    v-for="lane in LANES"
    :key="lane"
    class="field-lane grid place-items-center outlined at-spot"
    :style="styleAt({ x: slotSpot('me', lane).x, y: TABLE.height / 2 })"
    aria-hidden="true"
  >
    <span v-if="named" class="name flex gap-2 items-center text-accent fades-in">{{ t(`cards.lanes.${lane}`) }}</span>
  </div>
</template>

<style scoped>
.field-lane {
  width: 12.4rem;
  height: 39.2rem;
  border-radius: 1.1rem;
  background: linear-gradient(rgb(60 8 18 / 0.42), rgb(0 0 0 / 0.06) 45% 55%, rgb(8 20 60 / 0.42));
}

.name {
  width: 90%;
  font: 700 var(--text-sm) var(--font-display);
  letter-spacing: 0.14em;
}

.name::before,
.name::after {
  content: '';
  flex: 1;
  border-top: var(--hairline) solid var(--line-strong);
}
</style>
