<script setup lang="ts">
import { computed } from 'vue';
import IconSolved from '~icons/lucide/check';
import IconPrize from '~icons/lucide/gift';
import IconWaiting from '~icons/lucide/hourglass';
import { t } from '@renderer/i18n';
import UiBadge from '@renderer/ui/UiBadge.vue';
import UiPanel from '@renderer/ui/UiPanel.vue';
import UiProgress from '@renderer/ui/UiProgress.vue';
import type { Campaign } from '@shared/battle/campaign/campaign';
import { cardById } from '@shared/battle/content/catalog';
import {
  chapterReward,
  CHAPTERS,
  isSolved,
  solvedCount,
  type Chapter,
  type Lesson,
} from '@shared/battle/lessons/lessons';
import BattleCard from '../../cards/faces/BattleCard.vue';
import { describePrize, rewardOf } from './reward';

const { chapter, campaign } = defineProps<{ chapter: Chapter; campaign: Campaign; next: Lesson | null | undefined }>();

const MARKS = {
  ahead: { tone: 'brass', icon: IconPrize },
  waiting: { tone: 'info', icon: IconWaiting },
  paid: { tone: 'good', icon: IconSolved },
} as const;

const reward = computed(() => rewardOf(campaign, chapterReward(chapter)));
const progress = computed(() => ({ solved: solvedCount(campaign, chapter.lessons), count: chapter.lessons.length }));
</script>

<template>
  <UiPanel class="chapter" data-testid="chapter">
    <header>
      <p class="eyebrow">{{ t('lessons.chapter', { number: CHAPTERS.indexOf(chapter) + 1 }) }}</p>
      <h2>{{ t(`lessons.chapters.${chapter.id}`) }}</h2>
      <UiProgress :value="progress.solved" :max="progress.count" :label="t('lessons.progress', progress)" />
    </header>
    <ol>
      <li v-for="(lesson, at) in chapter.lessons" :key="lesson.id">
        <RouterLink
          :to="`/lessons/${lesson.id}`"
          :class="{ solved: isSolved(campaign, lesson) }"
          :aria-current="lesson === next ? 'step' : undefined"
          draggable="false"
        >
          <span class="mark number">
            <IconSolved v-if="isSolved(campaign, lesson)" role="img" :aria-label="t('lessons.solved')" />
            <template v-else>{{ at + 1 }}</template>
          </span>
          {{ t(`lessons.list.${lesson.id}.title`) }}
        </RouterLink>
      </li>
    </ol>
    <div v-if="reward.card" class="reward" :title="reward.state === 'paid' ? undefined : describePrize(reward)">
      <BattleCard class="card" :card="cardById(reward.card)" />
      <UiBadge v-bind="MARKS[reward.state]">{{ t(`lessons.marks.${reward.state}`) }}</UiBadge>
      <span v-if="reward.state === 'waiting'" class="sr-only">{{ describePrize(reward) }}</span>
    </div>
  </UiPanel>
</template>

<style scoped>
.chapter {
  display: grid;
  grid-template: auto 1fr / minmax(0, 1fr) auto;
  gap: var(--space-2) var(--space-3);
  align-items: center;
  padding: var(--space-3) var(--space-4);
}

header {
  display: grid;
  grid-column: 1 / -1;
  gap: var(--space-1);
}

ol {
  display: grid;
  gap: var(--space-1);
  margin: 0;
  padding: 0;
  list-style: none;
}

a {
  display: flex;
  gap: var(--space-2);
  align-items: center;
  min-height: 2.6rem;
  padding: 0 var(--space-2);
  border: var(--hairline) solid transparent;
  border-radius: var(--radius);
  color: var(--text);
  font-size: min(var(--text-md), 1.1rem);
  line-height: 1.1;
  text-decoration: none;
}

a:hover,
a[aria-current] {
  border-color: var(--line-strong);
  background: var(--surface-raised);
}

a[aria-current] {
  border-color: var(--brass);
  font-weight: 700;
}

.mark {
  display: grid;
  flex: none;
  place-items: center;
  width: 1.7rem;
  height: 1.7rem;
  border: var(--hairline) solid var(--line-strong);
  border-radius: 50%;
}

.solved .mark {
  border-color: var(--brass-dark);
  background: var(--brass);
  color: var(--on-brass);
}

.reward {
  display: grid;
  gap: var(--space-1);
  justify-items: center;
}

.card {
  width: 7.8rem;
  box-shadow: var(--shadow);
}
</style>
