<script setup lang="ts">
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue';
import IconChest from '~icons/game-icons/locked-chest';
import IconUnpack from '~icons/game-icons/open-chest';
import IconPack from '~icons/game-icons/suitcase';
import IconSave from '~icons/lucide/download';
import IconNew from '~icons/lucide/plus';
import IconChoose from '~icons/lucide/upload';
import { formatDateTime, formatName, t } from '@renderer/i18n';
import { attempt, useAppStore } from '@renderer/state';
import { useTransferStore } from '@renderer/state/transfer';
import ScreenFrame from '@renderer/ui/ScreenFrame.vue';
import UiButton from '@renderer/ui/UiButton.vue';
import UiPanel from '@renderer/ui/UiPanel.vue';
import UiSelect from '@renderer/ui/UiSelect.vue';
import type { Profile } from '@shared/contract/player';
import BackupList from './BackupList.vue';
import { useBackups } from './backups';
import ImportOutcome from './ImportOutcome.vue';
import RestoreDialog from './RestoreDialog.vue';
import TransferProgress from './TransferProgress.vue';

const app = useAppStore();
const transfer = useTransferStore();
const { backups, working, load, create, restoring, restore, remove } = useBackups();

// An import makes a backup first.
watch(
  () => transfer.imported,
  (imported) => imported?.result?.ok && load(),
);

const headline = computed(() => {
  if (!backups.value) return t('common.loading');
  const latest = backups.value.find(({ profiles }) => profiles);
  return latest ? formatDateTime(latest.madeAt) : t('data.backups.none');
});

const input = useTemplateRef('input');

function importChosen(): void {
  const file = input.value?.files?.[0];
  if (!input.value || !file) return;
  // Emptied, so that the same file can be chosen again once it is mended.
  input.value.value = '';
  void transfer.importFile(file);
}

const profiles = shallowRef<readonly Profile[]>(app.profile ? [app.profile] : []);
const chosenId = ref(app.profile?.profileId ?? 0);

const options = computed(() =>
  profiles.value.map(({ profileId, name }) => ({ value: profileId, label: formatName(name) })),
);

async function listProfiles(): Promise<void> {
  if (!app.profile) return;
  chosenId.value = app.profile.profileId;
  const listed = await attempt('profile.list', {});
  if (listed.ok) profiles.value = listed.value;
}

watch([() => app.generation, () => transfer.imported], listProfiles, { immediate: true });
</script>

<template>
  <ScreenFrame :title="t('data.title')" :subtitle="t('data.subtitle')" back="/settings">
    <div class="columns grid gap-5">
      <div class="backups flex flex-col gap-5">
        <section class="backup-plaque flex-1 felt rimmed">
          <IconChest class="emblem" aria-hidden="true" />
          <div class="grid justify-items-start gap-2 text-sm">
            <p class="eyebrow">{{ t('data.backups.last') }}</p>
            <h2 class="text-xl">{{ headline }}</h2>
            <p>{{ t('data.backups.text') }}</p>
            <UiButton class="mt-2" variant="primary" hotkey="b" :icon="IconNew" :busy="working" @click="create">
              {{ t('data.backups.make') }}
            </UiButton>
          </div>
        </section>
        <UiPanel v-if="backups?.length" :title="t('data.backups.title')">
          <BackupList :backups :busy="working" deletable @restore="restoring = $event" @remove="remove" />
        </UiPanel>
      </div>
      <div class="moving grid content-start gap-5">
        <UiPanel :title="t('data.export.title')" :icon="IconPack">
          <div class="grid gap-3">
            <p class="muted">{{ t('data.export.text') }}</p>
            <div class="choice grid items-end gap-3">
              <UiSelect v-model="chosenId" :label="t('data.export.profile')" :options />
              <UiButton :icon="IconSave" :busy="Boolean(transfer.progress)" @click="transfer.exportProfile(chosenId)">
                {{ t('data.export.action') }}
              </UiButton>
            </div>
            <TransferProgress v-if="transfer.progress?.task === 'export'" :progress="transfer.progress" />
          </div>
        </UiPanel>
        <UiPanel :title="t('data.import.title')" :icon="IconUnpack">
          <div class="grid gap-3">
            <p class="muted">{{ t('data.import.text') }}</p>
            <input ref="input" type="file" accept=".json,application/json" hidden @change="importChosen" />
            <UiButton :icon="IconChoose" :busy="Boolean(transfer.progress)" @click="input?.click()">
              {{ t('data.import.action') }}
            </UiButton>
            <p v-if="!transfer.progress && !transfer.imported" class="muted text-sm text-center">
              {{ t('data.import.orDrop') }}
            </p>
            <ImportOutcome>
              <RouterLink to="/profiles">{{ t('data.import.switch') }}</RouterLink>
            </ImportOutcome>
          </div>
        </UiPanel>
        <p class="muted text-sm">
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
  grid-template-columns: minmax(0, 1fr) 28rem;
}

.moving > p {
  padding: 0 var(--space-5);
}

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

.choice {
  grid-template-columns: minmax(0, 1fr) auto;
}

:deep(select) {
  text-overflow: ellipsis;
}
</style>
