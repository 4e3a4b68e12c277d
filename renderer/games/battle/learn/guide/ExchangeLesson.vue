<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { t } from '@renderer/i18n';
import UiSegmented from '@renderer/ui/UiSegmented.vue';
import type { CardId } from '@shared/battle/content/card';
import { exchangeOfRules2, riskOf } from '@shared/battle/rules/exchange';
import type { BattleEvent, Lineup } from '@shared/battle/rules/model';
import { evolve } from '@shared/battle/rules/table';
import { view as viewOf } from '@shared/battle/rules/view';
import { OUTCOMES, type Outcome } from '@shared/core/terms';
import ResultBanner from '../../board/common/ResultBanner.vue';
import ExchangeTable from '../../board/exchange/ExchangeTable.vue';
import FieldTable from '../../board/field/FieldTable.vue';
import LessonPage from './LessonPage.vue';
import { sampleTable } from './samples';
import { hasTalents, keyAt, useTableAtHand } from './table-at-hand';

const MINE: Lineup = ['cinder-imp', 'hedge-sparrow', 'shingle-crab'];
const THEIRS: Lineup = ['russet-fox', 'bold-acorn', 'zephyr-hummer'];

const table = useTableAtHand();
/** A house with Talents lets any two last cards meet, so its only tie leaves none standing. */
const isMutual = hasTalents(table);
const TABLE = sampleTable(MINE, THEIRS, isMutual ? [...MINE, ...THEIRS] : [MINE[1], MINE[2], THEIRS[0], THEIRS[1]]);

const outcome = ref<Outcome>('win');
const prize = ref<{ type: 'prize'; card: CardId | null } | null>(null);
const stakes = computed(() => t(`battle.stakes.${table ? riskOf(table) : 'placed'}`));
const outcomes = computed(() => OUTCOMES.map((value) => ({ value, label: t(`battle.result.${value}`) })));
const view = computed(() => {
  const ended: BattleEvent = { type: 'ended', outcome: outcome.value, conceded: false };
  const exchange = exchangeOfRules2.afterResult(TABLE, TABLE.setup.stakes!, outcome.value);
  return viewOf([ended, ...exchange, ...(prize.value ? [prize.value] : [])].reduce(evolve, TABLE), 'me', false);
});

watch(outcome, () => (prize.value = null));
</script>

<template>
  <LessonPage topic="exchange" :points="['take', 'ladder', 'captives', 'floor']">
    <template #table>
      <FieldTable
        v-if="outcome === 'tie'"
        :attacker="null"
        :view
        :before="view"
        :event="null"
        :advice="null"
        :playable="false"
        :active="false"
      >
        <ResultBanner class="across" :view />
      </FieldTable>
      <ExchangeTable v-else :view :event="prize" playable active @take="prize = { type: 'prize', card: $event }" />
    </template>
    <UiSegmented v-model="outcome" :label="t('battle.help.exchange.try')" :options="outcomes" />
    <p>
      {{ t(keyAt(table, `battle.help.exchange.${outcome === 'tie' && isMutual ? 'mutual' : outcome}`), { stakes }) }}
    </p>
  </LessonPage>
</template>
