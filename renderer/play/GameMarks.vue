<script setup lang="ts">
import { t } from '@renderer/i18n';
import UiBadge from '@renderer/ui/UiBadge.vue';
import type { GameHeader } from '@shared/contract/play';
import { variantName } from './words';

defineProps<{ game: Pick<GameHeader, 'kind' | 'variant' | 'mode' | 'assisted'> & { conceded?: boolean } }>();
</script>

<template>
  <UiBadge v-if="game.mode !== 'regular'" tone="info">{{ t(`common.modes.${game.mode}`) }}</UiBadge>
  <UiBadge v-if="variantName(game)" tone="brass">{{ variantName(game) }}</UiBadge>
  <UiBadge v-if="game.assisted" tone="warn">{{ t('common.assisted') }}</UiBadge>
  <UiBadge v-if="game.conceded">{{ t('common.conceded') }}</UiBadge>
</template>
