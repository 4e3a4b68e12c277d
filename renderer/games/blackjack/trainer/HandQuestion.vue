<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@renderer/i18n';
import { describeChips } from '@renderer/play/words';
import type { DrillQuestion, DrillVerdict } from '@shared/blackjack/casino/drills';
import { CASINO_PLAYS, type CasinoPlay } from '@shared/blackjack/casino/model';
import HandExample from '../cards/HandExample.vue';
import PlayButtons from '../table/PlayButtons.vue';
import { playName } from '../table/words';
import { cardsOf, shoeName } from './words';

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
  <div class="grid place-content-center justify-items-center gap-3">
    <div class="hands flex gap-6">
      <HandExample :name="t('common.sides.me')" :cards="cards.slice(0, 2)" />
      <HandExample :name="t('blackjack.dealer')" :cards="[cards[2], null]" />
    </div>
    <div class="below grid place-content-center justify-items-center gap-2 text-center">
      <template v-if="verdict">
        <dl class="number flex gap-6 leading-tight">
          <div v-for="{ play, worth } in ranking" :key="play">
            <dt class="text-heading text-lg">{{ playName(play) }}</dt>
            <dd>{{ describeChips(BET * worth) }}</dd>
          </div>
        </dl>
        <p class="muted text-sm leading-tight">
          {{ t('drills.worths', { bet: BET }) }} {{ plays.includes('split') ? t('trainer.splitWorth') : '' }}
        </p>
      </template>
      <template v-else>
        <p class="muted text-sm leading-tight">{{ t('drills.freshShoe', { shoe: shoeName(question.decks) }) }}</p>
        <PlayButtons :plays @play="$emit('answer', $event)" />
      </template>
    </div>
  </div>
</template>

<style scoped>
.hands {
  --card-width: 8rem;
}

.below {
  min-height: 7rem;
}

.below .play-buttons {
  display: flex;
  justify-content: center;
}

.play-buttons > :deep(div) {
  width: 10.1rem;
}
</style>
