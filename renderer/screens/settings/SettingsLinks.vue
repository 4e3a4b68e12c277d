<script setup lang="ts">
import IconProfiles from '~icons/game-icons/duality-mask';
import IconData from '~icons/game-icons/locked-chest';
import IconAbout from '~icons/game-icons/wax-seal';
import { t } from '@renderer/i18n';
import UiButton from '@renderer/ui/UiButton.vue';

/** By path. */
const LINKS = { profiles: IconProfiles, data: IconData, about: IconAbout };
</script>

<template>
  <nav :aria-label="t('menu.more')">
    <UiButton v-for="(icon, name) in LINKS" :key="name" :icon="icon" :to="`/${name}`">
      <strong>{{ t(`settings.links.${name}.name`) }}</strong>
      <span class="muted">{{ t(`settings.links.${name}.text`) }}</span>
    </UiButton>
  </nav>
</template>

<style scoped>
nav {
  display: grid;
  grid-template-columns: repeat(3, 1fr);
  gap: var(--space-4);
}

.ui-button {
  justify-content: start;
  gap: var(--space-4);
  padding: var(--space-4) var(--space-5);
  border-radius: var(--radius-lg);
  font: var(--text-sm) / 1.4 var(--font-body);
  letter-spacing: 0;
  white-space: normal;
}

.ui-button :deep(svg) {
  width: 3rem;
  height: 3rem;
  color: var(--accent);
}

strong {
  display: block;
  color: var(--heading);
  font: 700 var(--text-lg) var(--font-display);
}
</style>
