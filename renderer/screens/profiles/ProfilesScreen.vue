<script setup lang="ts">
import { onMounted, shallowRef, useTemplateRef, watch } from 'vue';
import IconMove from '~icons/lucide/folder-sync';
import IconNew from '~icons/lucide/plus';
import { formatName, t } from '@renderer/i18n';
import { attempt, call, useAppStore } from '@renderer/state';
import { useTransferStore } from '@renderer/state/transfer';
import { confirmLoss } from '@renderer/ui/confirm';
import ScreenFrame from '@renderer/ui/ScreenFrame.vue';
import { toast } from '@renderer/ui/toasts';
import UiButton from '@renderer/ui/UiButton.vue';
import type { Profile } from '@shared/contract/player';
import type { Result } from '@shared/core/result';
import NameDialog from './NameDialog.vue';
import ProfileCard from './ProfileCard.vue';

const app = useAppStore();
const profiles = shallowRef<readonly Profile[]>([]);
/** The open name dialog. Its profile is null for a new one. */
const naming = shallowRef<{ profile: Profile | null } | null>(null);
const newButton = useTemplateRef('newButton');

async function load(): Promise<void> {
  const [listed] = await Promise.all([attempt('profile.list', {}), app.refresh()]);
  if (listed.ok) profiles.value = listed.value;
}

/** Renames the given profile, or creates one. */
async function saveName(profile: Profile | null, name: string): Promise<Result<Profile>> {
  const saved = await (profile
    ? call('profile.rename', { profileId: profile.profileId, name })
    : call('profile.create', { name }));
  if (saved.ok) await load();
  return saved;
}

async function switchTo({ profileId, name }: Profile): Promise<void> {
  const switched = await attempt('profile.switch', { profileId });
  await load();
  if (switched.ok) toast(t('profiles.switched', { name: formatName(name) }), { tone: 'good' });
}

async function remove({ profileId, name }: Profile): Promise<void> {
  if (!(await confirmLoss('profiles.deletion', { name: formatName(name) }))) return;
  const deleted = await attempt('profile.delete', { profileId });
  await load();
  if (!deleted.ok) return;
  toast(t('profiles.deletion.done', { name: formatName(name) }));
  newButton.value?.focus();
}

// A profile may be dropped on the window, or changed in another.
const transfer = useTransferStore();
watch([() => transfer.imported, () => app.revision], load);
onMounted(load);
</script>

<template>
  <ScreenFrame :title="t('profiles.title')" :subtitle="t('profiles.subtitle')">
    <template #actions>
      <UiButton :icon="IconMove" to="/data">{{ t('profiles.move') }}</UiButton>
    </template>
    <ul class="seats grid justify-center gap-5 plain-list">
      <ProfileCard
        v-for="profile in profiles"
        :key="profile.profileId"
        :profile
        :active="profile.profileId === app.profile?.profileId"
        :deletable="profiles.length > 1"
        @switch="switchTo(profile)"
        @rename="naming = { profile }"
        @delete="remove(profile)"
      />
      <li class="free-seat grid justify-items-center place-content-center gap-4 text-center">
        <span class="outline text-accent roundel" aria-hidden="true"><IconNew /></span>
        <p class="muted">{{ t('profiles.newText') }}</p>
        <UiButton ref="newButton" variant="primary" hotkey="n" @click="naming = { profile: null }">
          {{ t('profiles.new') }}
        </UiButton>
      </li>
    </ul>
    <NameDialog v-if="naming" :profile="naming.profile" :save="saveName" @close="naming = null" />
  </ScreenFrame>
</template>

<style scoped>
.seats {
  grid-template-columns: repeat(auto-fit, 17.5rem);
  margin: auto 0;
  padding: 0 0 var(--space-7);
}

.free-seat {
  min-height: 26rem;
  padding: var(--space-5);
  border: 0.12rem dashed var(--line-strong);
  border-radius: var(--radius-lg);
}

.outline {
  width: 6.5rem;
  height: 6.5rem;
  border: inherit;
  font-size: 2.2rem;
}
</style>
