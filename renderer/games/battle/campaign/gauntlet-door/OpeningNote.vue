<script setup lang="ts">
import { t } from '@renderer/i18n';
import { useGuide } from '@renderer/ui/announce';
import RankCrest from '../../cards/RankCrest.vue';

// For the result that opens the Gauntlet.
useGuide(() => `${t('gauntlet.opening.title')}. ${t('gauntlet.opening.text')}`);
</script>

<template>
  <section class="opening-note paper grid items-center rounded rises-in" :aria-label="t('gauntlet.opening.title')">
    <RankCrest :rank="1" />
    <h2>{{ t('gauntlet.opening.title') }}</h2>
  </section>
</template>

<style scoped>
.opening-note {
  grid-template-columns: 3.2rem minmax(0, 1fr);
  gap: var(--space-1) var(--space-2);
  padding: var(--space-2) var(--space-3);
  box-shadow: var(--glow);
}

h2 {
  font-size: 1.05rem;
}
</style>
