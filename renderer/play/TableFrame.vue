<script setup lang="ts">
import type { RouteLocationRaw } from 'vue-router';
import BackButton from '@renderer/ui/BackButton.vue';
import { useScreenTitle } from '@renderer/ui/focus';
import KeyZone from '@renderer/ui/KeyZone.vue';
import NoticeArea from '@renderer/ui/NoticeArea.vue';

/** A screen around a board. Its bar is as slim as the play screen's, so that the board gets the same room. */
const {
  title,
  subtitle = '',
  backLabel = '',
} = defineProps<{
  title: string;
  subtitle?: string;
  /** Where Back leads if the player came from nowhere. */
  back: RouteLocationRaw;
  backLabel?: string;
}>();

useScreenTitle(() => title);
</script>

<template>
  <main class="table-frame grid">
    <KeyZone :label="title">
      <header class="button-bar flex items-center gap-2">
        <BackButton size="sm" :parent="back" :parent-label="backLabel" />
        <NoticeArea>
          <h1 class="nowrap" tabindex="-1">{{ title }}</h1>
          <p v-if="subtitle" class="flavour muted">{{ subtitle }}</p>
          <slot name="marks" />
        </NoticeArea>
        <div class="flex items-center gap-2"><slot name="tools" /></div>
      </header>
      <slot />
    </KeyZone>
  </main>
</template>

<style scoped>
.table-frame {
  grid-template: 3rem minmax(0, 1fr) / minmax(0, 1fr);
  min-width: 80rem;
  height: var(--window-height);
  overflow: clip;
}

header {
  padding: 0 var(--space-3);
}

h1 {
  margin-left: var(--space-2);
  font-size: 1.25rem;
}

p {
  margin-right: var(--space-2);
  font-size: 1.1rem;
  line-height: 1.1;
}
</style>
