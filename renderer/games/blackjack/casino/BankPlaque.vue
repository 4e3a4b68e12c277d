<script setup lang="ts">
import { formatNumber, t } from '@renderer/i18n';
import type { CasinoView } from '@shared/blackjack/casino/model';
import { outcomeOfLead } from '@shared/core/terms';
import ChipStack from '../cards/ChipStack.vue';
import { TEXT_COLOURS } from '../table/words';
import { describeGain } from './words';

defineProps<{ view: CasinoView }>();
</script>

<template>
  <section class="plaque parted" :aria-label="t('casino.bank.title')">
    <h2>{{ t('casino.bank.title') }}</h2>
    <div class="chips flex items-end justify-between gap-2">
      <ChipStack :amount="view.bank" :height="7" with-change />
      <p :key="view.bank" class="number text-heading rises-in" data-testid="bank">{{ formatNumber(view.bank) }}</p>
    </div>
    <p class="standing muted flex flex-wrap justify-between mt-2">
      <span>{{ t('blackjack.handNumber', { hand: formatNumber(Math.max(view.handNumber, 1)) }) }}</span>
      <span :class="TEXT_COLOURS[outcomeOfLead(view.gain)]">{{ describeGain(view.gain) }}</span>
    </p>
  </section>
</template>

<style scoped>
.chips {
  --chip-width: 3rem;
  height: 4.2rem;
}

.chip-stack {
  flex: 0 1 auto;
  min-width: 0;
}

.number {
  font-size: 2.4rem;
  line-height: 1.15;
}

.standing {
  gap: 0 var(--space-2);
  padding-top: var(--space-1);
  border-top: var(--hairline) solid var(--line);
  font: 600 var(--text-sm) / 1.3 var(--font-number);
}
</style>
