<script setup lang="ts">
import { useAsyncState } from '@vueuse/core';
import IconHelp from '~icons/lucide/book-open';
import { t } from '@renderer/i18n';
import { useAppStore } from '@renderer/state';
import WhenLoaded from '@renderer/state/WhenLoaded.vue';
import ScreenFrame from '@renderer/ui/ScreenFrame.vue';
import UiButton from '@renderer/ui/UiButton.vue';
import { useLobby } from '../../campaign/gauntlet-door/use-lobby';
import RankTable from './RankTable.vue';

// The rank that is shown first is that of a run in progress, which an old status may have wrong.
const { isReady } = useAsyncState(useAppStore().refresh(), undefined);
const reply = useLobby();
</script>

<template>
  <ScreenFrame :title="t('gauntlet.name')" :subtitle="t('gauntlet.pitch')" fill keyed>
    <template #actions>
      <UiButton :icon="IconHelp" hotkey="h" to="/help/gauntlet">{{ t('help.title') }}</UiButton>
    </template>
    <WhenLoaded v-slot="{ value }" :reply :failure="t('gauntlet.lobby.unreadable')">
      <RankTable v-if="isReady" :lobby="value" @claimed="reply.reload" />
    </WhenLoaded>
  </ScreenFrame>
</template>
