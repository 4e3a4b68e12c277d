<script setup lang="ts">
import { computed } from 'vue';
import { formatNumber, t } from '@renderer/i18n';
import UiBadge from '@renderer/ui/UiBadge.vue';
import { CASINO } from '@shared/blackjack/casino/model';
import type { HistoryEntry } from '@shared/contract/records';
import ChipStack from '../cards/ChipStack.vue';

const { entry } = defineProps<{ entry: HistoryEntry }>();

const chips = computed(() => Math.abs(entry.score.me - entry.score.them));
</script>

<template>
  <div v-if="entry.variant === CASINO && chips > 0" class="chips-stake grid justify-items-center gap-1">
    <ChipStack :amount="Math.min(chips, 1000)" />
    <UiBadge :tone="entry.outcome === 'win' ? 'brass' : 'bad'">
      {{ t(`casino.gain.${entry.outcome}`, { chips: formatNumber(chips) }) }}
    </UiBadge>
  </div>
</template>
