<script setup lang="ts">
import { watch } from 'vue';
import { t } from '@renderer/i18n';
import { useAppStore } from '@renderer/state/app';
import { useTransferStore } from '@renderer/state/transfer';
import ScreenFrame from '@renderer/ui/ScreenFrame.vue';
import UiPanel from '@renderer/ui/UiPanel.vue';
import BackupList from './BackupList.vue';
import BackupPlaque from './BackupPlaque.vue';
import { useBackups } from './backups';
import ExportPanel from './ExportPanel.vue';
import ImportPanel from './ImportPanel.vue';
import RestoreDialog from './RestoreDialog.vue';

const app = useAppStore();
const transfer = useTransferStore();
const { backups, working, load, create, restoring, restore, remove } = useBackups();

// An import makes a backup first.
watch(
  () => transfer.imported,
  (imported) => imported?.result?.ok && load(),
);
</script>

<template>
  <ScreenFrame :title="t('data.title')" :subtitle="t('data.subtitle')" back="/settings">
    <div class="columns">
      <div class="backups flex flex-col gap-5">
        <BackupPlaque :backups :busy="working" @create="create" />
        <UiPanel v-if="backups?.length" :title="t('data.backups.title')">
          <BackupList :backups :busy="working" deletable @restore="restoring = $event" @remove="remove" />
        </UiPanel>
      </div>
      <div class="moving grid content-start gap-5">
        <ExportPanel />
        <ImportPanel />
        <p class="muted">
          {{ t('data.folder') }} <code>{{ app.status?.dataDir }}</code>
        </p>
      </div>
    </div>
    <RestoreDialog
      v-if="restoring"
      :backup="restoring"
      @restore="restore(restoring, $event)"
      @close="restoring = null"
    />
  </ScreenFrame>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 28rem;
  gap: var(--space-5);
}

.backups > :first-child {
  flex: 1;
}

.moving > p {
  padding: 0 var(--space-5);
  font-size: var(--text-sm);
}
</style>
