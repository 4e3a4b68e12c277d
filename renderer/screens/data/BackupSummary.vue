<script setup lang="ts">
import { computed } from 'vue';
import { formatBytes, formatDateTime, formatName, formatNumber, t } from '@renderer/i18n';
import UiBadge from '@renderer/ui/UiBadge.vue';
import type { Backup } from '@shared/contract/player';

const { backup } = defineProps<{ backup: Backup }>();

const contents = computed(() =>
  backup.profiles
    ?.map(({ name, cards, games }) =>
      t('data.backups.holds', { name: formatName(name), cards, games: formatNumber(games) }, games),
    )
    .join(' · '),
);
</script>

<template>
  <div class="backup-summary wrap-anywhere min-w-0">
    <p class="when flex flex-wrap items-center">
      <strong class="number text-lg">{{ formatDateTime(backup.madeAt) }}</strong>
      <UiBadge :tone="backup.reason === 'manual' ? 'info' : 'neutral'">
        {{ t(`data.reasons.${backup.reason}`) }}
      </UiBadge>
      <span class="muted text-sm">{{ formatBytes(backup.bytes) }}</span>
    </p>
    <p class="text-sm" :class="contents ? 'muted' : 'text-bad'">
      {{ contents ?? t(`common.backupFaults.${backup.fault}`) }}
    </p>
  </div>
</template>

<style scoped>
.backup-summary {
  text-align: start;
}

.when {
  gap: 0 var(--space-3);
}
</style>
