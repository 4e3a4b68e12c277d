<script setup lang="ts">
import { computed } from 'vue';
import IconNext from '~icons/lucide/arrow-right';
import IconFirst from '~icons/lucide/swords';
import { t } from '@renderer/i18n';
import { useLaunchStore } from '@renderer/play/launch';
import WhenLoaded from '@renderer/state/WhenLoaded.vue';
import ScreenFrame from '@renderer/ui/ScreenFrame.vue';
import UiButton from '@renderer/ui/UiButton.vue';
import { FIRST_BATTLE_START } from '@shared/battle/campaign/setups';
import { FIRST_BATTLE } from '@shared/battle/effects/table-rules';
import { CHAPTERS, nextLesson, solvedCount } from '@shared/battle/lessons/lessons';
import CampaignNews from '../../campaign/collection/CampaignNews.vue';
import { useCollection } from '../../campaign/collection/use-collection';
import ChapterPanel from './ChapterPanel.vue';

const reply = useCollection();
const campaign = computed(() => reply.value.value?.campaign);
const next = computed(() => campaign.value && nextLesson(campaign.value));
const launch = useLaunchStore();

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
      <div class="chapters">
        <ChapterPanel v-for="chapter in CHAPTERS" :key="chapter.id" :chapter :campaign="value.campaign" :next />
      </div>
      <CampaignNews :campaign="value.campaign" />
    </WhenLoaded>
  </ScreenFrame>
</template>

<style scoped>
.chapters {
  display: grid;
  grid-template: repeat(2, 1fr) / repeat(3, minmax(0, 1fr));
  gap: var(--space-4);
  height: 100%;
}
</style>
