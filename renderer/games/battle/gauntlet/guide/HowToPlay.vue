<script setup lang="ts">
import { computed, ref } from 'vue';
import { t } from '@renderer/i18n';
import UiTabs from '@renderer/ui/UiTabs.vue';
import { planOf } from '@shared/battle/gauntlet/difficulty';
import { hardshipsAt, PRIZE_CARDS, RANKS } from '@shared/battle/gauntlet/limits';
import { sampleRun } from '@shared/battle/lessons/sample-run';
import type { GameUpdate } from '@shared/contract/play';
import TermPlate from '../../cards/effects/TermPlate.vue';
import RankCrest from '../../cards/RankCrest.vue';
import BattleGuide from '../../learn/guide/HowToPlay.vue';
import RoadCloth from '../road/RoadCloth.vue';
import { rankName } from '../road/words';
import CharmCase from './CharmCase.vue';
import RunLesson from './RunLesson.vue';
import StopLessons from './StopLessons.vue';

const { game = undefined } = defineProps<{ game?: GameUpdate<'gauntlet'> }>();

const view = game?.view ?? sampleRun();
const battle = view.phase === 'battle' && view.battle;
// The other pages tell of what a run of the second release does not have.
const TOPICS = [...(battle ? ['battle'] : []), 'run', ...(view.kit ? ['stops', 'charms', 'ranks'] : [])];

const topic = ref(TOPICS[0]);
const topics = computed(() => TOPICS.map((value) => ({ value, label: t(`gauntlet.help.${value}.tab`) })));
</script>

<template>
  <UiTabs v-model="topic" :label="t('battle.help.topics')" :options="topics">
    <BattleGuide v-if="game && battle && topic === 'battle'" :game="{ view: battle, mode: game.mode }" />
    <RoadCloth v-else class="grid content-between gap-3 page" :class="{ full: view.kit }" :rank="view.rank" wordy>
      <h2>{{ t(`gauntlet.help.${topic}.title`) }}</h2>
      <template v-if="topic === 'run'">
        <RunLesson :view />
        <div v-if="view.kit" class="flex items-center gap-5">
          <h3>{{ t('gauntlet.help.run.rules') }}</h3>
          <TermPlate v-for="source in planOf(1, view.kit).everyTable" :key="source" :source />
        </div>
      </template>
      <StopLessons v-else-if="topic === 'stops'" />
      <template v-else-if="topic === 'charms'">
        <p>{{ t('gauntlet.help.charms.text', { charms: view.limits.charms }) }}</p>
        <CharmCase />
      </template>
      <template v-else>
        <p>{{ t('gauntlet.help.ranks.text', { cards: PRIZE_CARDS }) }}</p>
        <ol class="ranks plain-list grid gap-4 text-center leading-tight">
          <li v-for="rank in RANKS" :key="rank" class="grid content-start justify-items-center gap-1">
            <RankCrest width="8rem" :rank />
            <h3>{{ rankName(rank) }}</h3>
            <p v-for="id in hardshipsAt(rank).slice(-1)" :key="id">
              <strong class="block text-warn">{{ t(`gauntlet.hardships.${id}.name`) }}</strong>
              {{ t(`gauntlet.hardships.${id}.text`) }}
            </p>
          </li>
        </ol>
        <p>{{ t('gauntlet.help.ranks.modes', { hints: planOf(1, 'grove').limits.hints }) }}</p>
      </template>
    </RoadCloth>
  </UiTabs>
</template>

<style scoped>
.page {
  padding: var(--space-4) var(--space-5);
}

.full {
  min-height: 32rem;
}

.ranks {
  grid-template-columns: repeat(5, 1fr);
}
</style>
