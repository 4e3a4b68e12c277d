<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@renderer/i18n';
import UiProgress from '@renderer/ui/UiProgress.vue';
import type { Statistics } from '@shared/contract/records';
import { GAME_KINDS } from '@shared/core/terms';
import { ACHIEVEMENTS } from '@shared/progress/achievements';
import AchievementMedal from './AchievementMedal.vue';

const { earned } = defineProps<{ earned: Statistics['achievements'] }>();

const SHELVES = [...GAME_KINDS, 'all'].map((shelf) => ({
  shelf,
  title: shelf === 'all' ? 'stats.allGames' : `common.games.${shelf}`,
  ids: ACHIEVEMENTS.filter(({ game }) => game === shelf).map(({ id }) => id),
}));

const count = computed(() => ACHIEVEMENTS.filter(({ id }) => id in earned).length);
const progress = computed(() => t('stats.trophies.progress', { earned: count.value, all: ACHIEVEMENTS.length }));
</script>

<template>
  <div class="shelves">
    <section v-for="{ shelf, title, ids } in SHELVES" :key="shelf" :class="shelf">
      <h2 class="eyebrow">{{ t(title) }}</h2>
      <ul>
        <AchievementMedal v-for="id in ids" :id="id" :key="id" :earned-at="earned[id]" />
      </ul>
    </section>
    <div class="progress">
      <p class="number">{{ progress }}</p>
      <UiProgress :value="count" :max="ACHIEVEMENTS.length" :label="progress" />
    </div>
  </div>
</template>

<style scoped>
.shelves {
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 1fr));
  gap: var(--space-2) var(--space-3);
}

section,
ul {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: subgrid;
  row-gap: var(--space-1);
}

h2 {
  grid-column: 1 / -1;
}

ul {
  row-gap: var(--space-2);
  margin: 0;
  padding: 0;
}

.all {
  grid-column: span 1;
}

.progress {
  display: grid;
  grid-column: span 3;
  align-content: center;
  gap: var(--space-2);
  padding: var(--space-4) 0 0 var(--space-5);
  color: var(--heading);
  font-size: var(--text-xl);
}
</style>
