<script setup lang="ts">
import { computed, ref } from 'vue';
import { t } from '@renderer/i18n';
import UiTabs from '@renderer/ui/UiTabs.vue';
import { BUILDS, type Build } from '@shared/battle/gauntlet/builds';
import { LIMITS } from '@shared/battle/gauntlet/difficulty';
import { REWARD_KINDS } from '@shared/battle/gauntlet/limits';
import { OUTCOMES } from '@shared/core/terms';
import RuleBadge from '../../cards/effects/RuleBadge.vue';
import BuildList from '../road/BuildList.vue';
import RewardMark from '../road/RewardMark.vue';
import RoadCloth from '../road/RoadCloth.vue';
import RoadMap from '../road/RoadMap.vue';
import RunKit from '../road/RunKit.vue';
import RunOutline from '../road/RunOutline.vue';
import { SAMPLE_CHARMS, SAMPLE_DECK, SAMPLE_ROAD } from './samples';

const TOPICS = ['run', 'rewards', 'builds'] as const;

const topic = ref<(typeof TOPICS)[number]>('run');
const topics = computed(() => TOPICS.map((value) => ({ value, label: t(`gauntlet.help.${value}.tab`) })));
</script>

<template>
  <UiTabs v-model="topic" :label="t('battle.help.topics')" :options="topics">
    <RoadCloth class="page" :rank="1" wordy>
      <h2>{{ t(`gauntlet.help.${topic}.title`) }}</h2>
      <template v-if="topic === 'run'">
        <RoadMap :view="SAMPLE_ROAD" />
        <RunOutline />
        <div class="columns">
          <p v-for="outcome in OUTCOMES" :key="outcome">{{ t(`gauntlet.help.run.${outcome}`) }}</p>
          <p>{{ t('gauntlet.help.run.rules') }}</p>
          <RuleBadge rule="reserves" show="sentence" />
          <RuleBadge rule="herald" show="sentence" />
        </div>
        <p>{{ t('gauntlet.help.run.odds') }}</p>
      </template>
      <template v-else-if="topic === 'rewards'">
        <div class="columns">
          <div v-for="reward in REWARD_KINDS" :key="reward" class="reward">
            <h3><RewardMark :reward />{{ t(`gauntlet.rewards.${reward}.name`) }}</h3>
            <p>{{ t(`gauntlet.rewards.${reward}.text`) }}</p>
          </div>
        </div>
        <p>{{ t('gauntlet.help.rewards.text') }}</p>
        <RunKit :deck="SAMPLE_DECK" :charms="SAMPLE_CHARMS" :limits="LIMITS" />
      </template>
      <template v-else>
        <p>{{ t('gauntlet.help.builds.text') }}</p>
        <div class="columns">
          <BuildList v-for="build in Object.keys(BUILDS) as Build[]" :key="build" :build named />
        </div>
      </template>
    </RoadCloth>
  </UiTabs>
</template>

<style scoped>
.page {
  display: grid;
  gap: var(--space-4);
  align-content: space-between;
  min-height: 32rem;
  padding: var(--space-4) var(--space-5);
}

.columns {
  display: grid;
  grid-template-columns: repeat(3, 1fr);
  gap: var(--space-3) var(--space-5);
  line-height: 1.3;
}

.reward h3 {
  display: flex;
  gap: var(--space-2);
  align-items: center;
  margin-bottom: var(--space-1);
  font-size: 1.3rem;
}
</style>
