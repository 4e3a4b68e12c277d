<script setup lang="ts">
import { computed, ref } from 'vue';
import IconRestore from '~icons/lucide/history';
import IconDelete from '~icons/lucide/trash-2';
import { formatDateTime, t } from '@renderer/i18n';
import UiButton from '@renderer/ui/UiButton.vue';
import UiPager from '@renderer/ui/UiPager.vue';
import type { Backup } from '@shared/contract/player';
import BackupSummary from './BackupSummary.vue';

const PAGE_SIZE = 4;

const { backups } = defineProps<{ backups: readonly Backup[]; busy: boolean; deletable?: boolean }>();
defineEmits<{ restore: [backup: Backup]; remove: [backup: Backup] }>();

const wantedPage = ref(1);
const pageCount = computed(() => Math.ceil(backups.length / PAGE_SIZE));
const page = computed(() => Math.min(wantedPage.value, pageCount.value));
const shown = computed(() => backups.slice((page.value - 1) * PAGE_SIZE, page.value * PAGE_SIZE));
</script>

<template>
  <ul class="plain-list" :aria-label="t('data.backups.title')">
    <li v-for="backup in shown" :key="backup.name" class="flex items-center gap-2 rule-above">
      <BackupSummary class="flex-1" :backup />
      <UiButton v-if="backup.profiles" class="flex-none" :icon="IconRestore" :busy @click="$emit('restore', backup)">
        {{ t('data.restore.action') }}
        <span class="sr-only">{{ formatDateTime(backup.madeAt) }}</span>
      </UiButton>
      <UiButton
        v-if="deletable"
        class="flex-none"
        variant="ghost"
        :icon="IconDelete"
        :label="t('data.delete.named', { date: formatDateTime(backup.madeAt) })"
        :busy
        @click="$emit('remove', backup)"
      />
    </li>
  </ul>
  <UiPager
    v-if="pageCount > 1"
    :page
    :page-count="pageCount"
    @previous="wantedPage = page - 1"
    @next="wantedPage = page + 1"
  />
</template>

<style scoped>
li {
  padding: var(--space-3) 0;
}
</style>
