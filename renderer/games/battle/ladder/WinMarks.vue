<script setup lang="ts">
import IconStar from '~icons/lucide/star';
import { t } from '@renderer/i18n';
import { STARS_TO_ADVANCE } from '@shared/battle/limits';

defineProps<{ wins: number }>();
</script>

<template>
  <span class="win-marks" role="img" :aria-label="t('ladder.wins', { count: wins }, wins)">
    <IconStar v-for="mark in STARS_TO_ADVANCE" :key="mark" :class="{ earned: mark <= wins }" aria-hidden="true" />
  </span>
</template>

<style scoped>
.win-marks {
  display: inline-flex;
  color: var(--text-muted);
}

.earned {
  color: var(--accent);
}

.earned :deep(*) {
  fill: currentColor;
}
</style>
