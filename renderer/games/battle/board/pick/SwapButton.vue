<script setup lang="ts">
import { computed } from 'vue';
import IconSwap from '~icons/lucide/arrow-left-right';
import { t } from '@renderer/i18n';
import type { Lane } from '@shared/battle/content/card';
import { between, pickSpot, styleAt } from '../common/geometry';
import { laneName } from '../common/words';

const { one, other } = defineProps<{ one: Lane; other: Lane }>();

const label = computed(() => t('battle.pick.swap', { one: laneName(one), other: laneName(other) }));
</script>

<template>
  <button
    class="swap-button at-spot"
    :style="styleAt(between(pickSpot(one), pickSpot(other), 0.5))"
    :aria-label="label"
    :title="label"
  >
    <IconSwap aria-hidden="true" />
  </button>
</template>

<style scoped>
.swap-button {
  display: grid;
  place-items: center;
  width: 2.3rem;
  height: 2.3rem;
  padding: 0;
  border: var(--hairline) solid var(--line-strong);
  border-radius: 50%;
  background: var(--surface-sunken);
  color: var(--accent);
  cursor: pointer;
  animation: fade-in var(--smooth);
  transition: scale var(--quick);
}

.swap-button:hover {
  scale: 1.12;
}
</style>
