<script setup lang="ts">
import IconSnuffed from '~icons/game-icons/candle-holder';
import { t } from '@renderer/i18n';
import { useAppStore } from '@renderer/state';
import EmptyState from '@renderer/ui/EmptyState.vue';
import { useScreenTitle } from '@renderer/ui/focus';
import { useMusic } from '@renderer/ui/music';
import { describeRefusal } from '@renderer/ui/toasts';
import UiButton from '@renderer/ui/UiButton.vue';

// Shown after Quit, since a browser tab cannot close itself, and when the host gives no status.
const app = useAppStore();

useScreenTitle(() => '');
useMusic(() => null);
</script>

<template>
  <main class="grid">
    <h1 class="sr-only" tabindex="-1">Trilane</h1>
    <EmptyState
      v-if="app.hasQuit"
      :icon="IconSnuffed"
      :title="t('shell.goodbye.title')"
      :text="t('shell.goodbye.text')"
    />
    <EmptyState
      v-else-if="app.failure"
      :icon="IconSnuffed"
      :title="t('shell.noAnswer')"
      :text="describeRefusal(app.failure)"
    >
      <UiButton variant="primary" @click="app.refresh()">{{ t('common.retry') }}</UiButton>
    </EmptyState>
  </main>
</template>

<style scoped>
main {
  min-height: var(--window-height);
}
</style>
