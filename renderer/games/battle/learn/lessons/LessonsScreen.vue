<script setup lang="ts">
import { computed } from 'vue';
import IconNext from '~icons/lucide/arrow-right';
import IconSolved from '~icons/lucide/check';
import IconPrize from '~icons/lucide/gift';
import IconWaiting from '~icons/lucide/hourglass';
import IconFirst from '~icons/lucide/swords';
import { t } from '@renderer/i18n';
import { useLaunchStore } from '@renderer/play/launch';
import WhenLoaded from '@renderer/state/WhenLoaded.vue';
import ScreenFrame from '@renderer/ui/ScreenFrame.vue';
import UiBadge from '@renderer/ui/UiBadge.vue';
import UiButton from '@renderer/ui/UiButton.vue';
import UiPanel from '@renderer/ui/UiPanel.vue';
import UiProgress from '@renderer/ui/UiProgress.vue';
import { FIRST_BATTLE_START } from '@shared/battle/campaign/setups';
import { FIRST_BATTLE } from '@shared/battle/effects/table-rules';
import { chapterReward, CHAPTERS, isSolved, nextLesson, solvedCount } from '@shared/battle/lessons/lessons';
import CampaignNews from '../../campaign/collection/CampaignNews.vue';
import { describePrize, rewardOf } from '../../campaign/collection/rewards';
import { useCollection } from '../../campaign/collection/use-collection';
import BattleCard from '../../cards/faces/BattleCard.vue';

const MARKS = {
  ahead: { tone: 'brass', icon: IconPrize },
  waiting: { tone: 'info', icon: IconWaiting },
  paid: { tone: 'good', icon: IconSolved },
} as const;

const reply = useCollection();
const campaign = computed(() => reply.value.value?.campaign);
const next = computed(() => campaign.value && nextLesson(campaign.value));
const launch = useLaunchStore();

const chapters = computed(() => {
  const now = campaign.value;
  if (!now) return [];
  return CHAPTERS.map((chapter) => ({
    ...chapter,
    prize: rewardOf(now, chapterReward(chapter)),
    progress: { solved: solvedCount(now, chapter.lessons), count: chapter.lessons.length },
  }));
});

/** Plays on if one is unfinished. */
async function playFirstBattle(): Promise<void> {
  if (await launch.prepare(FIRST_BATTLE_START)) await launch.goTo(FIRST_BATTLE_START);
}
</script>

<template>
  <ScreenFrame :title="t('lessons.title')" :subtitle="t('lessons.subtitle')" back="/ladder" fill>
    <template v-if="campaign" #actions>
      <UiButton :icon="IconFirst" hotkey="f" @click="playFirstBattle">
        {{ t(campaign.earned.includes(FIRST_BATTLE) ? 'first.again' : 'first.play') }}
      </UiButton>
      <UiButton v-if="next" variant="primary" :icon="IconNext" hotkey="n" :to="`/lessons/${next.id}`">
        {{ t(solvedCount(campaign) > 0 ? 'lessons.continue' : 'lessons.begin') }}
      </UiButton>
    </template>
    <WhenLoaded v-slot="{ value }" :reply :failure="t('collection.unreadable')">
      <div class="chapters grid gap-3 h-full">
        <UiPanel
          v-for="({ id, lessons, prize, progress }, index) in chapters"
          :key="id"
          class="chapter grid"
          :class="{ long: lessons.length > 4 }"
          data-testid="chapter"
        >
          <header class="grid gap-1 content-center">
            <p class="eyebrow">{{ t('lessons.chapter', { number: index + 1 }) }}</p>
            <h2>{{ t(`lessons.chapters.${id}`) }}</h2>
            <UiProgress :value="progress.solved" :max="progress.count" :label="t('lessons.progress', progress)" />
          </header>
          <ol class="plain-list grid col-span-full content-start">
            <li v-for="(lesson, at) in lessons" :key="lesson.id">
              <RouterLink
                class="flex items-center gap-2 rounded"
                :to="`/lessons/${lesson.id}`"
                :class="{ solved: isSolved(value.campaign, lesson) }"
                :aria-current="lesson === next ? 'step' : undefined"
                draggable="false"
              >
                <span class="mark number roundel outlined-strong">
                  <IconSolved v-if="isSolved(value.campaign, lesson)" role="img" :aria-label="t('lessons.solved')" />
                  <template v-else>{{ at + 1 }}</template>
                </span>
                {{ t(`lessons.list.${lesson.id}.title`) }}
              </RouterLink>
            </li>
          </ol>
          <div
            v-if="prize.card"
            class="prize grid justify-items-center"
            :title="prize.state === 'paid' ? undefined : describePrize(prize)"
          >
            <BattleCard class="card shadow-md" :card="prize.card" />
            <UiBadge v-bind="MARKS[prize.state]">{{ t(`lessons.marks.${prize.state}`) }}</UiBadge>
            <span v-if="prize.state === 'waiting'" class="sr-only">{{ describePrize(prize) }}</span>
          </div>
        </UiPanel>
      </div>
      <CampaignNews :campaign="value.campaign" />
    </WhenLoaded>
  </ScreenFrame>
</template>

<style scoped>
.chapters {
  grid-template: repeat(2, 1fr) / repeat(4, minmax(0, 1fr));
}

.chapter {
  grid-template: 1fr auto / minmax(0, 1fr) auto;
  gap: var(--space-1) var(--space-2);
  padding: var(--space-3);
}

.long {
  grid-column: span 2;
}

.long ol {
  grid-template: repeat(3, 3rem) / 1fr 1fr;
  grid-auto-flow: column;
  align-items: center;
}

.prize {
  grid-area: 1 / 2;
}

li a {
  min-height: 2.25rem;
  padding: 0 var(--space-2);
  border: var(--hairline) solid transparent;
  color: var(--text);
  font-size: min(var(--text-md), 1.1rem);
  line-height: 1.1;
  text-decoration: none;
}

li a:hover,
li a[aria-current] {
  border-color: var(--line-strong);
  background: var(--surface-raised);
}

li a[aria-current] {
  border-color: var(--brass);
  font-weight: 700;
}

.mark {
  width: 1.7rem;
  height: 1.7rem;
}

.solved .mark {
  border-color: var(--brass-dark);
  background: var(--brass);
  color: var(--on-brass);
}

.card {
  width: 5.8rem;
}
</style>
