<script setup lang="ts">
import { computed } from 'vue';
import IconWon from '~icons/lucide/check';
import IconPushed from '~icons/lucide/equal';
import IconLost from '~icons/lucide/x';
import { formatNumber, t } from '@renderer/i18n';
import { RECENT_HANDS, type BlackjackView } from '@shared/blackjack/classic/model';
import { OUTCOMES } from '@shared/core/terms';
import { TEXT_COLOURS } from '../table/words';

const MARKS = { win: IconWon, loss: IconLost, tie: IconPushed };

const { view } = defineProps<{ view: BlackjackView }>();

const recentInWords = computed(() => {
  const results = view.recent.map((outcome) => t(`blackjack.odds.${outcome}`)).join(', ');
  return t('blackjack.tally.recent', { results }, view.recent.length);
});
</script>

<template>
  <section class="plaque parted" :aria-label="t('blackjack.tally.title')">
    <h2 class="text-lg text-center">
      {{ t('blackjack.handNumber', { hand: formatNumber(Math.max(view.handNumber, 1)) }) }}
    </h2>
    <dl class="grid text-center">
      <div v-for="outcome in OUTCOMES" :key="outcome" :class="TEXT_COLOURS[outcome]">
        <dt>{{ t(`blackjack.tally.${outcome}`) }}</dt>
        <dd :key="view.tally[outcome]" class="number rises-in">{{ formatNumber(view.tally[outcome]) }}</dd>
      </div>
    </dl>
    <div class="flex justify-between mt-2" role="img" :aria-label="recentInWords">
      <span
        v-for="place in RECENT_HANDS"
        :key="place"
        class="roundel outlined"
        :class="TEXT_COLOURS[view.recent[place - 1]]"
      >
        <component :is="MARKS[view.recent[place - 1]]" v-if="view.recent[place - 1]" />
      </span>
    </div>
  </section>
</template>

<style scoped>
dl {
  grid-template-columns: repeat(3, 1fr);
  margin: var(--space-2) calc(-1 * var(--space-3)) 0;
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
}

.roundel {
  width: 1.2rem;
  height: 1.2rem;
  font-size: 0.75rem;
}

.roundel:has(svg) {
  border-color: currentColor;
}
</style>
