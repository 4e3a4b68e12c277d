<script setup lang="ts">
import '../../board/common/table.css';
import { computed, provide, ref } from 'vue';
import { t } from '@renderer/i18n';
import UiTabs from '@renderer/ui/UiTabs.vue';
import { termsOf } from '@shared/battle/effects/table-rules';
import type { GameUpdate } from '@shared/contract/play';
import AttackLesson from './AttackLesson.vue';
import DiceLesson from './DiceLesson.vue';
import ExchangeLesson from './ExchangeLesson.vue';
import PickLesson from './PickLesson.vue';
import RuleLessons from './RuleLessons.vue';
import { hasTalents, TABLE_AT_HAND } from './table-at-hand';
import TablePage from './TablePage.vue';
import TalentsPage from './TalentsPage.vue';
import WaysPage from './WaysPage.vue';

const { game = undefined } = defineProps<{ game?: Pick<GameUpdate<'battle'>, 'view' | 'mode'> }>();
provide(TABLE_AT_HAND, game?.view);

const PAGES = {
  table: game && TablePage,
  pick: PickLesson,
  attack: AttackLesson,
  dice: DiceLesson,
  exchange: (!game || game.view.setup.stakes) && ExchangeLesson,
  ways: !game && WaysPage,
  talents: (!game || hasTalents(game.view)) && TalentsPage,
  rules: (!game || termsOf(game.view.setup)) && RuleLessons,
};
const shown = (Object.keys(PAGES) as (keyof typeof PAGES)[]).filter((name) => PAGES[name]);

const topic = ref(shown[0]);
const topics = computed(() => shown.map((value) => ({ value, label: t(`battle.help.${value}.tab`) })));
</script>

<template>
  <UiTabs v-model="topic" :label="t('battle.help.topics')" :options="topics">
    <component :is="PAGES[topic]" v-bind="topic === 'table' ? { view: game?.view, mode: game?.mode } : {}" />
  </UiTabs>
</template>
