<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue';
import IconPack from '~icons/game-icons/suitcase';
import IconSave from '~icons/lucide/download';
import { formatName, t } from '@renderer/i18n';
import { useAppStore } from '@renderer/state/app';
import { attempt } from '@renderer/state/client';
import { useTransferStore } from '@renderer/state/transfer';
import UiButton from '@renderer/ui/UiButton.vue';
import UiPanel from '@renderer/ui/UiPanel.vue';
import UiSelect from '@renderer/ui/UiSelect.vue';
import type { Profile } from '@shared/contract/player';
import TransferProgress from './TransferProgress.vue';

const app = useAppStore();
const transfer = useTransferStore();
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
</template>

<style scoped>
.choice {
  grid-template-columns: minmax(0, 1fr) auto;
}

:deep(select) {
  text-overflow: ellipsis;
}
</style>
