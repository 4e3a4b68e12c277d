<script setup lang="ts">
import { computed, useTemplateRef } from 'vue';
import IconActive from '~icons/lucide/check';
import IconRename from '~icons/lucide/pencil';
import IconDelete from '~icons/lucide/trash-2';
import { formatDate, formatName, formatNumber, t } from '@renderer/i18n';
import UiBadge from '@renderer/ui/UiBadge.vue';
import UiButton from '@renderer/ui/UiButton.vue';
import UiProgress from '@renderer/ui/UiProgress.vue';
import { FULL_DECK } from '@shared/battle/content/catalog';
import type { Profile } from '@shared/contract/player';

const { profile } = defineProps<{ profile: Profile; active: boolean; deletable: boolean }>();
const emit = defineEmits<{ switch: []; rename: []; delete: [] }>();

const name = computed(() => formatName(profile.name));
const initial = computed(() => (/[\p{L}\p{N}]/u.exec(profile.name)?.[0] ?? [...profile.name][0]).toUpperCase());
const progress = computed(() => t('battle.progress', { count: profile.cards, all: FULL_DECK.length }));
const renameButton = useTemplateRef('renameButton');

function switchHere(): void {
  // Switch is about to go, and would take the focus with it.
  renameButton.value?.focus();
  emit('switch');
}
</script>

<template>
  <li class="profile-card ui-panel flex flex-col gap-2" :class="{ active }" :aria-label="name" :aria-current="active">
    <div class="portrait felt grid place-items-center rounded outlined-strong" aria-hidden="true">
      <span class="text-heading shadow-md roundel sunken">{{ initial }}</span>
    </div>
    <h2 class="wrap-anywhere text-xl">
      {{ name }}
    </h2>
    <p class="number">{{ progress }}</p>
    <UiProgress :value="profile.cards" :max="FULL_DECK.length" :label="progress" />
    <p class="muted text-sm">
      {{ t('profiles.games', { count: formatNumber(profile.games) }, profile.games) }}<br />
      {{ t('profiles.since', { date: formatDate(profile.createdAt) }) }}
    </p>
    <div class="actions flex items-center gap-2 mt-2">
      <UiBadge v-if="active" tone="good" :icon="IconActive">{{ t('profiles.active') }}</UiBadge>
      <UiButton v-else @click="switchHere">{{ t('profiles.switch') }}</UiButton>
      <UiButton
        ref="renameButton"
        :icon="IconRename"
        :label="t('profiles.rename', { name })"
        @click="$emit('rename')"
      />
      <UiButton v-if="deletable" :icon="IconDelete" :label="t('profiles.delete', { name })" @click="$emit('delete')" />
    </div>
  </li>
</template>

<style scoped>
.profile-card {
  min-height: 26rem;
  padding: var(--space-4);
  text-align: center;
}

.active {
  border-color: var(--brass);
  box-shadow: var(--glow);
}

.portrait {
  height: 10.5rem;
}

.portrait span {
  width: 6.5rem;
  height: 6.5rem;
  border: 0.3rem double var(--brass);
  font: 700 3.4rem / 1 var(--font-display);
}

h2 {
  margin: auto 0;
  padding: var(--space-2) 0;
}

.actions > :first-child {
  flex: 1;
  justify-content: center;
}
</style>
