<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@renderer/i18n';
import { gameName } from '@renderer/play/words';
import UiSegmented from '@renderer/ui/UiSegmented.vue';
import type { GameKind } from '@shared/games';
import { GAME_KINDS, manifestOf } from '.';

const kind = defineModel<GameKind | undefined>({ required: true });
const chosen = computed({
  get: () => kind.value ?? 'all',
  set: (value) => (kind.value = value === 'all' ? undefined : value),
});
const options = computed(() => [
  { value: 'all' as const, label: t('history.filter.allGames') },
  ...GAME_KINDS.map((value) => ({ value, label: gameName(value), icon: manifestOf(value).icon })),
]);
</script>

<template>
  <UiSegmented v-model="chosen" :label="t('history.filter.game')" :options hide-label />
</template>
