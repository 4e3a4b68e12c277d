<script setup lang="ts">
import { watch } from 'vue';
import IconBackups from '~icons/game-icons/locked-chest';
import IconNew from '~icons/lucide/plus';
import { useAppStore } from '@renderer/features/app/store';
import { t } from '@renderer/i18n';
import EmptyState from '@renderer/ui/EmptyState.vue';
import ScreenFrame from '@renderer/ui/ScreenFrame.vue';
import UiButton from '@renderer/ui/UiButton.vue';
import UiPanel from '@renderer/ui/UiPanel.vue';
import BackupList from './BackupList.vue';
import { useBackups } from './backups';
import ExportPanel from './ExportPanel.vue';
import ImportPanel from './ImportPanel.vue';
import { useTransferStore } from './store';

const app = useAppStore();
const transfer = useTransferStore();
const { backups, working, load, create, restore } = useBackups();

// An import makes a backup first.
watch(
  () => transfer.imported,
  (imported) => imported?.result?.ok && load(),
);
</script>

<template>
  <ScreenFrame :title="t('data.title')" :subtitle="t('data.subtitle')" back="/settings">
    <div class="columns">
      <UiPanel class="backups" :title="t('data.backups.title')" :icon="IconBackups">
        <template #actions>
          <UiButton variant="primary" :icon="IconNew" :busy="working" @click="create">
            {{ t('data.backups.make') }}
          </UiButton>
        </template>
        <p class="muted">{{ t('data.backups.text') }}</p>
        <BackupList v-if="backups?.length" :backups :busy="working" @restore="restore" />
        <EmptyState
          v-else-if="backups"
          :icon="IconBackups"
          :title="t('data.backups.none')"
          :text="t('data.backups.noneText')"
        />
      </UiPanel>
      <div class="moving">
        <ExportPanel />
        <ImportPanel />
        <p class="muted">
          {{ t('data.folder') }} <code>{{ app.status?.dataDir }}</code>
        </p>
      </div>
    </div>
  </ScreenFrame>
</template>

<style scoped>
.columns {
  display: grid;
  flex: 1;
  grid-template-columns: 1fr 28rem;
  gap: var(--space-5);
}

.backups {
  display: flex;
  flex-direction: column;
}

.moving {
  display: grid;
  align-content: start;
  gap: var(--space-5);
}

.moving > p {
  padding: 0 var(--space-5);
  font-size: var(--text-sm);
}
</style>
