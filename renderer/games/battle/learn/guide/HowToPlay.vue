<script setup lang="ts">
import '../../board/common/table.css';
import { computed, ref } from 'vue';
import { t } from '@renderer/i18n';
import UiTabs from '@renderer/ui/UiTabs.vue';
import AttackLesson from './AttackLesson.vue';
import DiceLesson from './DiceLesson.vue';
import ExchangeLesson from './ExchangeLesson.vue';
import PickLesson from './PickLesson.vue';
import RuleLessons from './RuleLessons.vue';

const LESSONS = {
  pick: PickLesson,
  attack: AttackLesson,
  dice: DiceLesson,
  exchange: ExchangeLesson,
  rules: RuleLessons,
};
type Topic = keyof typeof LESSONS;

const topic = ref<Topic>('pick');
const topics = computed(() =>
  (Object.keys(LESSONS) as Topic[]).map((value) => ({ value, label: t(`battle.help.${value}.tab`) })),
);
</script>

<template>
  <UiTabs v-model="topic" :label="t('battle.help.topics')" :options="topics">
    <component :is="LESSONS[topic]" />
  </UiTabs>
</template>
