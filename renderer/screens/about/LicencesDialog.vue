<script setup lang="ts">
import { useAsyncState } from '@vueuse/core';
import cinzel from '@fontsource-variable/cinzel/LICENSE?raw';
import inter from '@fontsource-variable/inter/LICENSE?raw';
import alegreya from '@fontsource/alegreya/LICENSE?raw';
import barlow from '@fontsource/barlow-semi-condensed/LICENSE?raw';
import { t } from '@renderer/i18n';
import UiDialog from '@renderer/ui/UiDialog.vue';
import lucide from './lucide-licence.txt?raw';

defineEmits<{ close: [] }>();

const LICENCES = { Cinzel: cinzel, Inter: inter, Alegreya: alegreya, 'Barlow Semi Condensed': barlow, Lucide: lucide };

// The build gathers this file from the libraries that it bundles.
const { state: libraries } = useAsyncState(
  async () => (import.meta.env.PROD ? (await fetch('licenses.txt')).text() : ''),
  '',
);
</script>

<template>
  <UiDialog open size="lg" :title="t('about.licences')" @update:open="$emit('close')">
    <div class="licences well p-4" tabindex="0" role="document" lang="en" :aria-label="t('about.licences')">
      <template v-for="(text, name) in LICENCES" :key="name">
        <h3>{{ name }}</h3>
        <pre>{{ text }}</pre>
      </template>
      <pre>{{ libraries }}</pre>
    </div>
  </UiDialog>
</template>

<style scoped>
.licences {
  height: 36rem;
  overflow-y: auto;
  user-select: text;
}

pre {
  margin: var(--space-2) 0 var(--space-5);
  font: var(--text-sm) / 1.45 var(--font-body);
  white-space: pre-wrap;
}
</style>
