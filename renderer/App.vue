<script setup lang="ts">
import { useEventListener } from '@vueuse/core';
import { defineAsyncComponent } from 'vue';
import { RouterView } from 'vue-router';
import { openQuestion } from './ui/confirm';
import { dispatchHotkey, ignoreHeldPress } from './ui/hotkeys';
import NoticeHost from './ui/NoticeHost.vue';

const ConfirmHost = defineAsyncComponent(() => import('./ui/ConfirmHost.vue'));

useEventListener('keydown', ignoreHeldPress, { capture: true });
useEventListener('keydown', dispatchHotkey);
</script>

<template>
  <RouterView v-slot="{ Component, route }">
    <component :is="Component" :key="route.path" />
  </RouterView>
  <ConfirmHost v-if="openQuestion" />
  <NoticeHost />
</template>
