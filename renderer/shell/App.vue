<script setup lang="ts">
import { defineAsyncComponent } from 'vue';
import { RouterView } from 'vue-router';
import { t } from '@renderer/i18n';
import { onPlayerChange, useAppStore } from '@renderer/state';
import { openQuestion } from '@renderer/ui/confirm';
import { useFocusMemory } from '@renderer/ui/focus';
import { listedKeys, showKeyList, useHotkey, useKeyboard } from '@renderer/ui/hotkeys';
import NoticeHost from '@renderer/ui/NoticeHost.vue';
import { toast } from '@renderer/ui/toasts';
import { forgetPlayersPlaces } from '@renderer/ui/trail';
import ClosedScreen from './ClosedScreen.vue';
import FileDrop from './FileDrop.vue';
import { useHostEvents } from './host-events';

const ConfirmHost = defineAsyncComponent(() => import('@renderer/ui/ConfirmHost.vue'));
const KeysDialog = defineAsyncComponent(() => import('./KeysDialog.vue'));
const ProblemScreen = defineAsyncComponent(() => import('@renderer/screens/data/ProblemScreen.vue'));
const RecoveryReport = defineAsyncComponent(() => import('@renderer/screens/data/RecoveryReport.vue'));

const app = useAppStore();

function toggleSound(): void {
  const muted = !app.settings.muted;
  void app.updateSettings({ muted });
  toast(t(muted ? 'shell.soundOff' : 'shell.soundOn'));
}

useKeyboard();
useFocusMemory();
onPlayerChange(forgetPlayersPlaces);
useHotkey('?', showKeyList, { label: () => t('ui.keyList.title') });
useHotkey('m', toggleSound, { label: () => t('shell.toggleSound'), enabled: () => app.player !== null });
useHostEvents();
</script>

<template>
  <ClosedScreen v-if="app.hasQuit || !app.status" />
  <ProblemScreen v-else-if="app.status.problem" />
  <RecoveryReport v-else-if="app.status.recovery" :recovery="app.status.recovery" />
  <RouterView v-else v-slot="{ Component: screen, route }">
    <component :is="screen" :key="route.path" />
  </RouterView>
  <KeysDialog v-if="listedKeys" :hotkeys="listedKeys" @close="listedKeys = null" />
  <ConfirmHost v-if="openQuestion" />
  <FileDrop />
  <NoticeHost />
</template>
