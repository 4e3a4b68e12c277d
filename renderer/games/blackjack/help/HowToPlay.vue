<script setup lang="ts">
import { computed, ref } from 'vue';
import { useRoute } from 'vue-router';
import IconTrainer from '~icons/game-icons/archery-target';
import IconCasino from '~icons/game-icons/two-coins';
import { t } from '@renderer/i18n';
import UiButton from '@renderer/ui/UiButton.vue';
import UiSegmented from '@renderer/ui/UiSegmented.vue';
import { CASINO } from '@shared/blackjack/casino/model';
import CasinoLessons from './CasinoLessons.vue';
import FirstTableLessons from './FirstTableLessons.vue';

const { params, query } = useRoute();
const isSeated = params.variant === CASINO;
const showsCasino = ref(isSeated || query.table === CASINO);
const options = computed(() => [
  { value: false, label: t('casino.help.firstTable') },
  { value: true, label: t('casino.name') },
]);
</script>

<template>
  <div class="how-to-play">
    <div class="tables">
      <UiSegmented v-model="showsCasino" :label="t('casino.help.tables')" :options hide-label />
      <template v-if="showsCasino && !isSeated">
        <UiButton :icon="IconTrainer" to="/trainer">{{ t('drills.title') }}</UiButton>
        <UiButton variant="primary" :icon="IconCasino" to="/casino">{{ t('casino.statistics.emptyAction') }}</UiButton>
      </template>
    </div>
    <CasinoLessons v-if="showsCasino" />
    <FirstTableLessons v-else />
  </div>
</template>

<style scoped>
.tables {
  display: flex;
  gap: var(--space-2);
  margin-bottom: var(--space-3);
}

.tables > :first-child {
  margin-right: auto;
}

:deep(.lessons) {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(20rem, 1fr));
  gap: var(--space-4) var(--space-5);
}

:deep(.lessons > section) {
  display: grid;
  grid-template-columns: 100%;
  align-content: start;
  gap: var(--space-2);
  font-size: var(--text-sm);
}

:deep(.picture) {
  display: grid;
  grid-template-columns: 100%;
  align-items: center;
  height: 9.6rem;
  padding: 0 var(--space-3);
  border: var(--hairline) solid var(--line-strong);
  border-radius: var(--radius-lg);
}
</style>
