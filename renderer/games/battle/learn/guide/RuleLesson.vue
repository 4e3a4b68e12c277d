<script setup lang="ts">
import '../../board/common/table.css';
import { computed } from 'vue';
import IconCoin from '~icons/lucide/coins';
import IconReset from '~icons/lucide/rotate-ccw';
import { t } from '@renderer/i18n';
import UiButton from '@renderer/ui/UiButton.vue';
import { MAX_CHARMS } from '@shared/battle/effects/charms';
import { ELEMENT_BONUS, LONG_REACH_PENALTY } from '@shared/battle/effects/table-rules';
import { SIDES } from '@shared/core/terms';
import CharmToken from '../../cards/effects/CharmToken.vue';
import ElementsWheel from '../../cards/effects/ElementsWheel.vue';
import LessonPage from './LessonPage.vue';
import { RULE_SAMPLES, type RuleTopic } from './rule-samples';
import SparringTable from './SparringTable.vue';
import { useSparring } from './use-sparring';

const { topic } = defineProps<{ topic: RuleTopic }>();

const FIGURES = { bonus: ELEMENT_BONUS, penalty: LONG_REACH_PENALTY, charms: MAX_CHARMS };

const start = computed(() => RULE_SAMPLES[topic]);
const sparring = useSparring(start);
const { event, told, toss, reset } = sparring;
</script>

<template>
  <LessonPage
    :topic
    messages="rules.lessons"
    :points="['what', 'detail', 'advice']"
    :blanks="FIGURES"
    :data-topic="topic"
  >
    <template #table><SparringTable :sparring /></template>
    <template #above><slot /></template>
    <div class="rule-trial">
      <ElementsWheel v-if="topic === 'elements'" />
      <div class="grid gap-2 justify-items-start">
        <template v-for="side in start.setup.charms ? SIDES : []" :key="side">
          <p class="held">
            <span class="eyebrow">{{ t(`rules.lessons.charms.${side}`) }}</span>
            <CharmToken v-for="charm in start.setup.charms![side]" :key="charm" :charm :holder="side" />
          </p>
        </template>
        <p data-testid="told">{{ told || t(`rules.lessons.${topic}.try`) }}</p>
        <UiButton v-if="start.first === null" size="sm" :icon="IconCoin" :busy="!!event" @click="toss">
          {{ t('rules.lessons.toss') }}
        </UiButton>
        <UiButton v-else size="sm" :icon="IconReset" :busy="!told" @click="reset">{{
          t('battle.help.reset')
        }}</UiButton>
      </div>
    </div>
  </LessonPage>
</template>

<style scoped>
.rule-trial,
.held {
  display: flex;
  gap: var(--space-3);
  align-items: center;
}
</style>
