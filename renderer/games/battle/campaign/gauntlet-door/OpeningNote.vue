<script setup lang="ts">
import { t } from '@renderer/i18n';
import { useGuide } from '@renderer/ui/announce';
import UiButton from '@renderer/ui/UiButton.vue';
import RankCrest from '../../cards/RankCrest.vue';
import { LOBBY_PATH } from './use-lobby';

// For the result that opens the Gauntlet.
useGuide(() => `${t('gauntlet.opening.title')}. ${t('gauntlet.opening.text')}`);
</script>

<template>
  <section class="opening-note paper" :aria-label="t('gauntlet.opening.title')">
    <RankCrest :rank="1" />
    <h2>{{ t('gauntlet.opening.title') }}</h2>
    <p>{{ t('gauntlet.opening.text') }}</p>
    <UiButton size="sm" :to="LOBBY_PATH">{{ t('gauntlet.opening.action') }}</UiButton>
  </section>
</template>

<style scoped>
.opening-note {
  display: grid;
  grid-template-columns: 3.2rem minmax(0, 1fr);
  gap: var(--space-1) var(--space-2);
  align-items: center;
  padding: var(--space-2) var(--space-3);
  border-radius: var(--radius);
  box-shadow: var(--glow);
  animation: rise-in var(--smooth) var(--ease);
}

h2 {
  font-size: 1.05rem;
}

p,
.ui-button {
  grid-column: 1 / -1;
}

p {
  font-size: min(var(--text-sm), 1rem);
  line-height: 1.25;
}
</style>
