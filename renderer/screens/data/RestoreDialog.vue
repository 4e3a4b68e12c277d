<script setup lang="ts">
import { computed, ref } from 'vue';
import { formatDateTime, formatName, t } from '@renderer/i18n';
import { useAppStore } from '@renderer/state';
import UiButton from '@renderer/ui/UiButton.vue';
import UiDialog from '@renderer/ui/UiDialog.vue';
import UiSelect from '@renderer/ui/UiSelect.vue';
import type { Backup, ProfileInBackup } from '@shared/contract/player';

const { backup } = defineProps<{ backup: Backup }>();
defineEmits<{ restore: [profile: ProfileInBackup | null]; close: [] }>();

const app = useAppStore();
// With no database open there is no profile to spare.
const profiles = (app.player && backup.profiles) || [];
const options = [
  ...profiles.map(({ name }, value) => ({ value, label: formatName(name) })),
  { value: profiles.length, label: t('data.restore.all') },
];
const own = profiles.findIndex(({ profileId }) => profileId === app.profile?.profileId);
const choice = ref(Math.max(0, own));
const chosen = computed(() => profiles.at(choice.value) ?? null);

const text = computed(() => {
  const date = formatDateTime(backup.madeAt);
  return [
    chosen.value
      ? t('data.restore.one', { date, name: formatName(chosen.value.name) })
      : t('data.restore.every', { date }),
    t('data.restore.assisted'),
    t(app.player ? 'data.restore.presentBackedUp' : 'data.restore.damagedKept'),
  ].join(' ');
});
</script>

<template>
  <UiDialog open :title="t('data.restore.title')" :description="text" @update:open="$emit('close')">
    <UiSelect v-if="profiles.length" v-model="choice" :label="t('data.restore.which')" :options />
    <template #actions>
      <UiButton data-autofocus @click="$emit('close')">{{ t('common.cancel') }}</UiButton>
      <UiButton variant="danger" @click="$emit('restore', chosen)">{{ t('data.restore.action') }}</UiButton>
    </template>
  </UiDialog>
</template>
