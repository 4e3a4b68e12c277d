<script setup lang="ts">
import { computed } from 'vue';
import IconCount from '~icons/game-icons/abacus';
import { formatPercent, t } from '@renderer/i18n';
import { DEALER_ENDS, type DealerEnd } from '@shared/blackjack/cards';
import type { BlackjackInsight } from '@shared/blackjack/classic/model';
import { outcomeOfLead, type Outcome } from '@shared/core/terms';
import { TEXT_COLOURS } from './words';

const { insight, total } = defineProps<{ insight: Pick<BlackjackInsight, 'dealer' | 'overturned'>; total: number }>();

const likeliest = computed(() => Math.max(...Object.values(insight.dealer)));

const outcomeAt = (end: DealerEnd): Outcome => (end === 'bust' ? 'win' : outcomeOfLead(total - Number(end)));
const colourAt = (end: DealerEnd): string => TEXT_COLOURS[outcomeAt(end)] || 'muted';
</script>

<template>
  <section class="plaque rises-in" :aria-label="t('blackjack.odds.title')">
    <h2>{{ t('blackjack.odds.title') }}</h2>
    <dl class="mt-2">
      <div v-for="end in DEALER_ENDS" :key="end" class="number grid items-center gap-1 text-sm nowrap">
        <dt>{{ end === 'bust' ? t('blackjack.bust') : end }}</dt>
        <dd aria-hidden="true">
          <i
            class="block"
            :class="colourAt(end)"
            :style="{ transform: `scaleX(${insight.dealer[end] / likeliest})` }"
          />
        </dd>
        <dd>{{ formatPercent(insight.dealer[end]) }}</dd>
        <dd class="font-semibold" :class="colourAt(end)">{{ t(`blackjack.odds.${outcomeAt(end)}`) }}</dd>
      </div>
    </dl>
    <p v-if="insight.overturned" class="small-print text-warn flex items-center gap-2 mt-2">
      <IconCount aria-hidden="true" />{{ t('blackjack.odds.overturned') }}
    </p>
  </section>
</template>

<style scoped>
dl > div {
  grid-template-columns: 3.5rem 1fr 3rem 3.7rem;
  line-height: 1.35rem;

  dd {
    text-align: right;
  }
}

i {
  height: 0.6rem;
  background: currentColor;
  transform-origin: left;
  forced-color-adjust: none;
}

p {
  line-height: 1.1;
}
</style>
