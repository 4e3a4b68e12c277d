<script setup lang="ts">
import type { RouteLocationRaw } from 'vue-router';
import BackButton from './BackButton.vue';
import { useScreenTitle } from './focus';
import KeyZone from './KeyZone.vue';

const {
  title,
  subtitle = '',
  back = '/',
} = defineProps<{
  title: string;
  subtitle?: string;
  /** Where Back leads if the player came from nowhere. */
  back?: RouteLocationRaw;
  fill?: boolean;
  /** It is worked by its keys rather than read. */
  keyed?: boolean;
}>();

useScreenTitle(() => title);
</script>

<template>
  <main class="screen-frame flex flex-col" :class="{ 'screen-fill': fill }">
    <KeyZone :label="title" :off="!keyed">
      <header class="screen-head flex flex-none items-center gap-4">
        <BackButton :parent="back" />
        <div class="screen-titles flex flex-wrap flex-1 items-baseline wrap-anywhere">
          <h1 tabindex="-1">{{ title }}</h1>
          <p v-if="subtitle" class="flavour muted text-lg">{{ subtitle }}</p>
        </div>
        <div class="flex items-center gap-3"><slot name="actions" /></div>
      </header>
      <div class="screen-body flex flex-col flex-1 gap-4 min-h-0"><slot /></div>
    </KeyZone>
  </main>
</template>

<style scoped>
.screen-frame {
  max-width: 92rem;
  min-height: var(--window-height);
  margin: 0 auto;
  padding: 0 var(--space-6) var(--space-4);
}

.screen-fill {
  height: var(--window-height);
}

.screen-head {
  min-height: 4.75rem;
  margin-bottom: var(--space-4);
  background: linear-gradient(90deg, transparent, var(--line-strong) 12%, var(--line) 70%, transparent) bottom / 100%
    var(--hairline) no-repeat;
}

.screen-head > .ui-button {
  margin-left: calc(-1 * var(--space-4));
  color: var(--text-muted);
}

.screen-titles {
  gap: 0 var(--space-4);
  min-width: 0;
}

.screen-titles p {
  line-height: 1.2;
}

.screen-body {
  animation: fade-in var(--smooth) var(--ease);
}
</style>
