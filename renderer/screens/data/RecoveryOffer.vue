<script setup lang="ts">
import { computed, ref } from 'vue';
import IconRestore from '~icons/lucide/history';
import { t } from '@renderer/i18n';
import { attempt, useAppStore } from '@renderer/state';
import { confirmLoss } from '@renderer/ui/confirm';
import UiButton from '@renderer/ui/UiButton.vue';
import UiDialog from '@renderer/ui/UiDialog.vue';
import UiPanel from '@renderer/ui/UiPanel.vue';
import BackupList from './BackupList.vue';
import { useBackups } from './backups';
import BackupSummary from './BackupSummary.vue';
import RestoreDialog from './RestoreDialog.vue';

const app = useAppStore();
const { backups, working, restoring, restore } = useBackups();
const choosing = ref(false);

const latestGood = computed(() => backups.value?.find(({ profiles }) => profiles));

async function startAfresh(): Promise<void> {
  if (!(await confirmLoss('data.afresh'))) return;
  await attempt('storage.startAfresh', {});
  await app.refresh();
}
</script>

<template>
  <UiPanel v-if="latestGood" class="offer w-full" :title="t('data.problem.latest')">
    <BackupSummary :backup="latestGood" />
  </UiPanel>
  <p v-else role="status">{{ t(backups ? 'data.problem.noBackup' : 'data.problem.looking') }}</p>
  <div class="choices flex flex-wrap justify-center gap-3">
    <UiButton v-if="latestGood" variant="primary" :icon="IconRestore" :busy="working" @click="restoring = latestGood">
      {{ t('data.problem.restore') }}
    </UiButton>
    <UiButton v-if="latestGood && backups && backups.length > 1" :busy="working" @click="choosing = true">
      {{ t('data.problem.other') }}
    </UiButton>
    <UiButton :busy="working" @click="startAfresh">{{ t('data.afresh.action') }}</UiButton>
    <slot />
  </div>
  <UiDialog v-if="backups" v-model:open="choosing" :title="t('data.backups.title')" size="lg">
    <BackupList :backups :busy="working" @restore="restoring = $event" />
  </UiDialog>
  <RestoreDialog v-if="restoring" :backup="restoring" @restore="restore(restoring, $event)" @close="restoring = null" />
</template>
