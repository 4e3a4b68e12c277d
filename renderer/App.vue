<script setup lang="ts">
import { useEventListener } from '@vueuse/core';
import { defineAsyncComponent } from 'vue';
import { RouterView } from 'vue-router';
import ClosedScreen from './features/app/ClosedScreen.vue';
import { useHostEvents } from './features/app/host-events';
import { useAppStore } from './features/app/store';
import { listedKeys, showKeyList } from './features/help/key-list';
import { t } from './i18n';
import { openQuestion } from './ui/confirm';
import { dispatchHotkey, ignoreHeldPress, useHotkey } from './ui/hotkeys';
import NoticeHost from './ui/NoticeHost.vue';
import { toast } from './ui/toasts';

const ConfirmHost = defineAsyncComponent(() => import('./ui/ConfirmHost.vue'));
const KeysDialog = defineAsyncComponent(() => import('./features/help/KeysDialog.vue'));
const ProblemScreen = defineAsyncComponent(() => import('./features/data/ProblemScreen.vue'));

const app = useAppStore();

function toggleSound(): void {
  const muted = !app.settings.muted;
  void app.updateSettings({ muted });
  toast(t(muted ? 'app.soundOff' : 'app.soundOn'));
}

useEventListener('keydown', ignoreHeldPress, { capture: true });
useEventListener('keydown', dispatchHotkey);
useHotkey('?', showKeyList, { label: () => t('help.keys.title') });
useHotkey('m', toggleSound, { label: () => t('app.toggleSound'), enabled: () => app.player !== null });
useHostEvents();
</script>

<template>
  <ClosedScreen v-if="app.hasQuit || !app.status" />
  <ProblemScreen v-else-if="app.status.problem" />
  <RouterView v-else v-slot="{ Component: screen, route }">
    <component :is="screen" :key="route.path" />
  </RouterView>
  <KeysDialog v-if="listedKeys" :hotkeys="listedKeys" @close="listedKeys = null" />
  <ConfirmHost v-if="openQuestion" />
  <NoticeHost />
</template>
