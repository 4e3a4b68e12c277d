<script setup lang="ts">
import { computed } from 'vue';
import IconCount from '~icons/game-icons/abacus';
import { t } from '@renderer/i18n';
import { formatPercent } from '@renderer/i18n/format';
import { DEALER_ENDS, type BlackjackInsight, type DealerEnd } from '@shared/blackjack/model';
import { outcomeOfLead, type Outcome } from '@shared/core/terms';

const { insight, total } = defineProps<{ insight: Pick<BlackjackInsight, 'dealer' | 'overturned'>; total: number }>();

const likeliest = computed(() => Math.max(...Object.values(insight.dealer)));

function outcomeAt(end: DealerEnd): Outcome {
  return end === 'bust' ? 'win' : outcomeOfLead(total - Number(end));
}
</script>

<template>
  <section class="plaque" :aria-label="t('blackjack.odds.title')">
    <h2>{{ t('blackjack.odds.title') }}</h2>
    <dl>
      <div v-for="end in DEALER_ENDS" :key="end" class="number" :class="outcomeAt(end)">
        <dt>{{ end === 'bust' ? t('blackjack.bust') : end }}</dt>
        <dd class="bar" aria-hidden="true">
          <i :style="{ transform: `scaleX(${insight.dealer[end] / likeliest})` }" />
        </dd>
        <dd>{{ formatPercent(insight.dealer[end]) }}</dd>
        <dd class="result">{{ t(`blackjack.odds.${outcomeAt(end)}`) }}</dd>
      </div>
    </dl>
    <p v-if="insight.overturned"><IconCount aria-hidden="true" />{{ t('blackjack.odds.overturned') }}</p>
  </section>
</template>

<style scoped>
section {
  animation: rise-in var(--smooth) var(--ease);
}

h2 {
  margin-bottom: var(--space-2);
  font-size: 1.05rem;
}

dl > div {
  display: grid;
  grid-template-columns: 3.5rem 1fr 3rem 3.7rem;
  align-items: center;
  gap: var(--space-1);
  font-size: var(--text-sm);
  line-height: 1.35rem;
  white-space: nowrap;
  --tone: var(--text-muted);
}

dl > .win {
  --tone: var(--good);
}

dl > .loss {
  --tone: var(--bad);
}

dd {
  text-align: right;
}

i {
  display: block;
  height: 0.6rem;
  background: var(--tone);
  transform-origin: left;
  forced-color-adjust: none;
}

.result {
  color: var(--tone);
  font-weight: 600;
}

p {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  margin-top: var(--space-2);
  color: var(--warn);
  font: 600 var(--text-sm) / 1.1 var(--font-number);
}
</style>
