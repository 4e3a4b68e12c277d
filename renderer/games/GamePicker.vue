<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@renderer/i18n';
import { GAME_EMBLEMS } from '@renderer/screens/stats/emblems';
import UiSegmented from '@renderer/ui/UiSegmented.vue';
import { GAME_KINDS, type GameKind } from '@shared/core/terms';

const kind = defineModel<GameKind | undefined>({ required: true });
const chosen = computed({
  get: () => kind.value ?? 'all',
  set: (value) => (kind.value = value === 'all' ? undefined : value),
});
const options = computed(() => [
  { value: 'all' as const, label: t('history.filter.allGames') },
  ...GAME_KINDS.map((value) => ({ value, label: t(`common.games.${value}`), icon: GAME_EMBLEMS[value] })),
]);
</script>

<template>
  <UiSegmented v-model="chosen" :label="t('history.filter.game')" :options hide-label />
</template>
