<script setup lang="ts">
import { computed } from 'vue';
import { GAME_KINDS } from '@renderer/games';
import { emblemOf } from '@renderer/games/statistics';
import { t } from '@renderer/i18n';
import { gameName } from '@renderer/play/words';
import UiProgress from '@renderer/ui/UiProgress.vue';
import type { Statistics } from '@shared/contract/records';
import AchievementMedal from './AchievementMedal.vue';

const { list, earned } = defineProps<{ list: Statistics['achievementList']; earned: Statistics['achievements'] }>();

const shelves = computed(() =>
  [...GAME_KINDS, 'all' as const]
    .map((shelf) => ({
      shelf,
      title: shelf === 'all' ? t('stats.allGames') : gameName(shelf),
      achievements: list.filter(({ game }) => game === shelf),
    }))
    .filter(({ achievements }) => achievements.length > 0),
);
const count = computed(() => list.filter(({ id }) => id in earned).length);
const progress = computed(() => t('stats.trophies.progress', { earned: count.value, all: list.length }));
</script>

<template>
  <div class="shelves">
    <section v-for="{ shelf, title, achievements } in shelves" :key="shelf" :class="shelf">
      <h2 class="eyebrow col-span-full">{{ title }}</h2>
      <ul>
        <AchievementMedal
          v-for="each in achievements"
          :id="each.id"
          :key="each.id"
          :emblem="emblemOf(each)"
          :earned-at="earned[each.id]"
        />
      </ul>
    </section>
    <div class="progress">
      <p class="number">{{ progress }}</p>
      <UiProgress :value="count" :max="list.length" :label="progress" />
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
