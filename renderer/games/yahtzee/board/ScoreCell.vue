<script setup lang="ts">
import { t } from '@renderer/i18n';

defineProps<{
  /** Null while the category is free. */
  points: number | null;
  /** What the dice in the tray would put here. */
  prospect: number | null;
  fresh: boolean;
}>();
</script>

<template>
  <td>
    <span v-if="points !== null" class="cell number is-scored" :class="{ 'is-fresh': fresh }">{{ points }}</span>
    <span v-else-if="prospect !== null" class="cell number is-prospect">
      <span aria-hidden="true">+{{ prospect }}</span>
      <span class="sr-only">{{ t('yahtzee.sheet.wouldScore', { n: prospect }) }}</span>
    </span>
    <span v-else class="cell"
      ><span class="sr-only">{{ t('yahtzee.sheet.free') }}</span></span
    >
  </td>
</template>

<style scoped>
.cell {
  position: relative;
  display: grid;
  place-items: center;
  width: 3.4rem;
  height: 2.6rem;
  margin: auto;
  border: var(--hairline) solid var(--line);
  border-radius: var(--radius-sm);
  background: rgb(255 255 255 / 0.4);
  font-size: 1.55rem;
  line-height: 1;
}

.is-scored {
  border-color: var(--side);
  background: var(--side);
  color: var(--parchment);
}

.is-prospect {
  border: 0.13rem dashed var(--side);
  color: var(--side);
  font-size: 1.35rem;
}

.is-fresh {
  animation: stamp var(--slow) var(--ease);
}

@keyframes stamp {
  from {
    opacity: 0;
    transform: scale(2.4) rotate(-12deg);
  }
}
</style>
