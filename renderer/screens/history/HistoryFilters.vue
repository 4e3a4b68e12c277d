<script setup lang="ts">
import { computed } from 'vue';
import { opponentName } from '@renderer/games';
import GamePicker from '@renderer/games/GamePicker.vue';
import { t } from '@renderer/i18n';
import UiSegmented from '@renderer/ui/UiSegmented.vue';
import UiSelect from '@renderer/ui/UiSelect.vue';
import type { HistoryFilter } from '@shared/contract/requests';
import { OUTCOMES } from '@shared/core/terms';
import { changed, opponentsIn } from './filters';

const filter = defineModel<HistoryFilter>({ required: true });

const opponents = computed(() => [
  { value: 'all', label: t('history.filter.allOpponents') },
  ...opponentsIn(filter.value.kind).map(({ kind, opponent }) => ({
    value: opponent,
    label: opponentName(kind, opponent),
  })),
]);
const outcomes = computed(() =>
  (['all', ...OUTCOMES] as const).map((value) => ({ value, label: t(`history.filter.outcomes.${value}`) })),
);

function change(part: HistoryFilter): void {
  filter.value = changed(filter.value, part);
}
</script>

<template>
  <div class="filters flex flex-wrap gap-3">
    <GamePicker :model-value="filter.kind" @update:model-value="change({ kind: $event })" />
    <UiSelect
      :model-value="filter.opponent ?? 'all'"
      :label="t('history.filter.opponent')"
      :options="opponents"
      hide-label
      @update:model-value="change({ opponent: $event })"
    />
    <UiSegmented
      :model-value="filter.outcome ?? 'all'"
      :label="t('history.filter.result')"
      :options="outcomes"
      hide-label
      @update:model-value="change({ outcome: OUTCOMES.find((outcome) => outcome === $event) })"
    />
  </div>
</template>

<style scoped>
.ui-select {
  min-width: 15rem;
  margin-left: auto;
}
</style>
