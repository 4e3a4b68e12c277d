<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@renderer/i18n';
import { describeChips } from '@renderer/play/words';
import type { DrillQuestion, DrillVerdict } from '@shared/blackjack/casino/drills';
import { CASINO_PLAYS, type CasinoPlay } from '@shared/blackjack/casino/model';
import HandExample from '../cards/HandExample.vue';
import { cardsOf } from './drill-words';
import PlayButtons from './PlayButtons.vue';
import { playName, shoeName } from './words';

/** What a verdict's values suppose. */
const BET = 100;

const { question, verdict } = defineProps<{
  question: Extract<DrillQuestion, { drill: 'strategy' }>;
  verdict: DrillVerdict | null;
}>();
defineEmits<{ answer: [play: CasinoPlay] }>();

const cards = computed(() => cardsOf(question));
const plays = computed(() =>
  CASINO_PLAYS.filter((play) => play !== 'split' || question.player[0] === question.player[1]),
);
const ranking = computed(() =>
  plays.value.map((play) => ({ play, worth: verdict?.worths?.[play] ?? 0 })).sort((a, b) => b.worth - a.worth),
);
</script>

<template>
  <div class="hand-question">
    <div class="hands">
      <HandExample :name="t('common.sides.me')" :cards="cards.slice(0, 2)" />
      <HandExample :name="t('blackjack.dealer')" :cards="[cards[2], null]" />
    </div>
    <div class="below">
      <template v-if="verdict">
        <dl class="number">
          <div v-for="{ play, worth } in ranking" :key="play">
            <dt class="text-heading text-lg">{{ playName(play) }}</dt>
            <dd>{{ describeChips(BET * worth) }}</dd>
          </div>
        </dl>
        <p class="muted">
          {{ t('drills.worths', { bet: BET }) }} {{ plays.includes('split') ? t('trainer.splitWorth') : '' }}
        </p>
      </template>
      <template v-else>
        <p class="muted">{{ t('drills.freshShoe', { shoe: shoeName(question.decks) }) }}</p>
        <PlayButtons :plays :busy="false" @play="$emit('answer', $event)" />
      </template>
    </div>
  </div>
</template>

<style scoped>
.hand-question,
.below {
  display: grid;
  place-content: center;
  justify-items: center;
  gap: var(--space-3);
}

.hands {
  --card-width: 8rem;
  display: flex;
  gap: var(--space-6);
}

.below {
  gap: var(--space-2);
  min-height: 7rem;
  text-align: center;
}

.below .play-buttons {
  display: flex;
  justify-content: center;
}

.play-buttons > :deep(div) {
  width: 10.1rem;
}

p {
  font-size: var(--text-sm);
  line-height: 1.25;
}

dl {
  display: flex;
  gap: var(--space-6);
  line-height: 1.25;
}
</style>
