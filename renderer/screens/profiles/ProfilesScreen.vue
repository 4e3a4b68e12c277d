<script setup lang="ts">
import { shallowRef, useTemplateRef } from 'vue';
import IconMove from '~icons/lucide/folder-sync';
import IconNew from '~icons/lucide/plus';
import { t } from '@renderer/i18n';
import { useAppStore } from '@renderer/state/app';
import ScreenFrame from '@renderer/ui/ScreenFrame.vue';
import UiButton from '@renderer/ui/UiButton.vue';
import type { Profile } from '@shared/contract/player';
import NameDialog from './NameDialog.vue';
import ProfileCard from './ProfileCard.vue';
import { useProfiles } from './profiles';

const app = useAppStore();
const { profiles, saveName, switchTo, remove } = useProfiles();
/** The open name dialog. Its profile is null for a new one. */
const naming = shallowRef<{ profile: Profile | null } | null>(null);
const newButton = useTemplateRef('newButton');

async function removeAndRefocus(profile: Profile): Promise<void> {
  if (await remove(profile)) newButton.value?.focus();
}
</script>

<template>
  <ScreenFrame :title="t('profiles.title')" :subtitle="t('profiles.subtitle')">
    <template #actions>
      <UiButton :icon="IconMove" to="/data">{{ t('profiles.move') }}</UiButton>
    </template>
    <ul class="seats">
      <ProfileCard
        v-for="profile in profiles"
        :key="profile.profileId"
        :profile
        :active="profile.profileId === app.profile?.profileId"
        :deletable="profiles.length > 1"
        @switch="switchTo(profile)"
        @rename="naming = { profile }"
        @delete="removeAndRefocus(profile)"
      />
      <li class="free-seat">
        <span class="outline" aria-hidden="true"><IconNew /></span>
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
  display: grid;
  grid-template-columns: repeat(auto-fit, 17.5rem);
  justify-content: center;
  gap: var(--space-5);
  margin: auto 0;
  padding: 0 0 var(--space-7);
  list-style: none;
}

.free-seat {
  display: grid;
  place-content: center;
  justify-items: center;
  gap: var(--space-4);
  min-height: 26rem;
  padding: var(--space-5);
  border: 0.12rem dashed var(--line-strong);
  border-radius: var(--radius-lg);
  text-align: center;
}

.outline {
  display: grid;
  place-items: center;
  width: 6.5rem;
  height: 6.5rem;
  border: inherit;
  border-radius: 50%;
  color: var(--accent);
  font-size: 2.2rem;
}
</style>
