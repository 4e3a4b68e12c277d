<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@renderer/i18n';
import type { Slot } from '@shared/battle/model';

const { row } = defineProps<{ row: readonly Slot[] }>();

const count = computed(() => row.filter(({ destroyed }) => !destroyed).length);
</script>

<template>
  <span class="standing-cards" role="img" :aria-label="t('battle.sides.standing', { count }, count)">
    <span v-for="({ destroyed }, index) in row" :key="index" :class="{ destroyed }" />
  </span>
</template>

<style scoped>
.standing-cards {
  display: inline-flex;
  gap: 0.25rem;
  forced-color-adjust: none;
}

.standing-cards > span {
  width: 0.8rem;
  height: 1.12rem;
  border: var(--hairline) solid var(--brass);
  border-radius: 0.15rem;
  background: var(--brass-fill);
}

.standing-cards > .destroyed {
  border-style: dashed;
  background: none;
}
</style>
