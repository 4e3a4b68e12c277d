<script setup lang="ts">
import IconSound from '~icons/lucide/volume-2';
import IconMuted from '~icons/lucide/volume-x';
import { t } from '@renderer/i18n';
import UiButton from '@renderer/ui/UiButton.vue';
import { useAppStore } from './app';

const app = useAppStore();
</script>

<template>
  <UiButton
    variant="ghost"
    size="sm"
    :icon="app.settings.muted ? IconMuted : IconSound"
    :label="t(app.settings.muted ? 'settings.unmute' : 'settings.mute')"
    @click="app.updateSettings({ muted: !app.settings.muted })"
  />
</template>
