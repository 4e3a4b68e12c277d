<script setup lang="ts">
import { computed } from 'vue';
import IconChest from '~icons/game-icons/locked-chest';
import IconNew from '~icons/lucide/plus';
import { t } from '@renderer/i18n';
import { formatDateTime } from '@renderer/i18n/format';
import UiButton from '@renderer/ui/UiButton.vue';
import type { Backup } from '@shared/contract/data';

const { backups } = defineProps<{ backups: readonly Backup[] | null; busy: boolean }>();
defineEmits<{ create: [] }>();

const headline = computed(() => {
  if (!backups) return t('common.loading');
  const latest = backups.find(({ profiles }) => profiles);
  return latest ? formatDateTime(latest.madeAt) : t('data.backups.none');
});
</script>

<template>
  <section class="backup-plaque felt rimmed">
    <IconChest class="emblem" aria-hidden="true" />
    <div class="grid justify-items-start gap-2 text-sm">
      <p class="eyebrow">{{ t('data.backups.last') }}</p>
      <h2 class="text-xl">{{ headline }}</h2>
      <p>{{ t('data.backups.text') }}</p>
      <UiButton variant="primary" hotkey="b" :icon="IconNew" :busy @click="$emit('create')">
        {{ t('data.backups.make') }}
      </UiButton>
    </div>
  </section>
</template>

<style scoped>
.backup-plaque {
  display: flex;
  align-items: center;
  gap: var(--space-6);
  padding: var(--space-5) var(--space-6);
}

.emblem {
  width: 9rem;
  height: 9rem;
  color: var(--brass);
  filter: drop-shadow(var(--shadow-sm));
}

.ui-button {
  margin-top: var(--space-2);
}
</style>
