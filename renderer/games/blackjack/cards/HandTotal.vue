<script setup lang="ts">
import { t } from '@renderer/i18n';
import { BEST_TOTAL, type HandTotal } from '@shared/blackjack/cards';

defineProps<{ name: string; total: HandTotal; won?: boolean }>();
</script>

<template>
  <p class="hand-total grid justify-items-center gap-1 nowrap" :class="{ won, bust: total.total > BEST_TOTAL }">
    <span class="eyebrow">{{ name }}</span>
    <span class="medal number roundel sunken">{{ total.total || '' }}</span>
    <span v-if="total.total > BEST_TOTAL" class="note small-print">{{ t('blackjack.bust') }}</span>
    <span v-else-if="total.soft && total.total < BEST_TOTAL" class="note small-print">{{ t('blackjack.soft') }}</span>
  </p>
</template>

<style scoped>
.hand-total {
  grid-template-rows: auto auto 1.2rem;
  width: 5rem;
}

.medal {
  width: 4rem;
  height: 4rem;
  border: 0.14rem solid var(--brass);
  box-shadow: var(--shadow-sm);
  font-size: 2.1rem;
  line-height: 1;
}

.won .medal {
  background: var(--brass-fill) var(--brass);
  box-shadow: var(--glow);
  color: var(--on-brass);
}

.bust {
  color: var(--bad);
}

.bust .medal {
  border-color: var(--bad);
  border-style: dashed;
}
</style>
