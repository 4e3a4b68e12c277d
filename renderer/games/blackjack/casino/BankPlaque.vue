<script setup lang="ts">
import { t } from '@renderer/i18n';
import { formatNumber } from '@renderer/i18n/format';
import type { CasinoView } from '@shared/blackjack/casino/model';
import { outcomeOfLead } from '@shared/core/terms';
import ChipStack from '../cards/ChipStack.vue';
import { describeGain } from './words';

defineProps<{ view: CasinoView }>();
</script>

<template>
  <section class="plaque parted" :aria-label="t('casino.bank.title')">
    <h2>{{ t('casino.bank.title') }}</h2>
    <div class="chips">
      <ChipStack :amount="view.bank" :height="7" with-change />
      <p :key="view.bank" class="number" data-testid="bank">{{ formatNumber(view.bank) }}</p>
    </div>
    <p class="standing">
      <span>{{ t('blackjack.handNumber', { hand: formatNumber(Math.max(view.handNumber, 1)) }) }}</span>
      <span :class="outcomeOfLead(view.gain)">{{ describeGain(view.gain) }}</span>
    </p>
  </section>
</template>

<style scoped>
h2 {
  font-size: 1.05rem;
}

.chips {
  --chip-width: 3rem;
  display: flex;
  align-items: end;
  justify-content: space-between;
  gap: var(--space-2);
  height: 4.2rem;
}

.chip-stack {
  flex: 0 1 auto;
  min-width: 0;
}

.number {
  color: var(--heading);
  font-size: 2.4rem;
  line-height: 1.15;
  animation: rise-in var(--smooth) var(--ease);
}

.standing {
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
  gap: 0 var(--space-2);
  margin-top: var(--space-2);
  padding-top: var(--space-1);
  border-top: var(--hairline) solid var(--line);
  color: var(--text-muted);
  font: 600 var(--text-sm) / 1.3 var(--font-number);
}

.win {
  color: var(--good);
}

.loss {
  color: var(--bad);
}
</style>
