<script setup lang="ts">
import { t } from '@renderer/i18n';
import { formatNumber } from '@renderer/i18n/format';
import type { BlackjackView } from '@shared/blackjack/model';
import { OUTCOMES } from '@shared/core/terms';

defineProps<{ view: BlackjackView }>();
</script>

<template>
  <section class="plaque" :aria-label="t('blackjack.tally.title')">
    <h2>{{ t('blackjack.handNumber', { hand: formatNumber(Math.max(view.handNumber, 1)) }) }}</h2>
    <dl>
      <div v-for="outcome in OUTCOMES" :key="outcome" :class="outcome">
        <dt>{{ t(`blackjack.tally.${outcome}`) }}</dt>
        <dd :key="view.tally[outcome]" class="number">{{ formatNumber(view.tally[outcome]) }}</dd>
      </div>
    </dl>
  </section>
</template>

<style scoped>
h2 {
  text-align: center;
}

dl {
  display: grid;
  grid-template-columns: repeat(3, 1fr);
  margin: var(--space-2) calc(-1 * var(--space-3)) 0;
  text-align: center;
}

dl > div {
  display: flex;
  flex-direction: column-reverse;
}

dl > div + div {
  border-left: var(--hairline) solid var(--line);
}

dt {
  color: var(--text-muted);
  font: 600 var(--text-sm) var(--font-number);
}

dd {
  font-size: 2rem;
  line-height: 1.1;
  animation: rise-in var(--smooth) var(--ease);
}

.win dd {
  color: var(--good);
}

.loss dd {
  color: var(--bad);
}
</style>
