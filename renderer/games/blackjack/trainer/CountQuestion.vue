<script setup lang="ts">
import { t } from '@renderer/i18n';
import { ALL_CARDS, valueOf } from '@shared/blackjack/cards';
import type { DrillQuestion } from '@shared/blackjack/casino/drills';
import { hiLoOf } from '@shared/blackjack/casino/shoe';
import CardPile from '../cards/CardPile.vue';
import TableCard from '../cards/TableCard.vue';
import { decksInWords, formatCount } from './words';

defineProps<{ question: Exclude<DrillQuestion, { drill: 'strategy' }>; isSolved: boolean }>();
</script>

<template>
  <ol
    v-if="question.drill === 'running'"
    :key="question.cards.join()"
    class="plain-list flex flex-wrap place-content-center"
  >
    <li v-for="(card, at) in question.cards" :key="at" class="grid text-heading text-center" :style="{ '--at': at }">
      <TableCard :card />
      <span class="number">{{ isSolved ? formatCount(hiLoOf(valueOf(card))) : '' }}</span>
    </li>
  </ol>
  <div v-else class="true-count flex items-center justify-center">
    <p class="grid justify-items-center gap-2">
      <span class="eyebrow">{{ t('trainer.running') }}</span>
      <span class="medal number roundel sunken">{{ formatCount(question.runningCount) }}</span>
    </p>
    <div>
      <CardPile :count="question.decksLeft * ALL_CARDS.length" :decks="3" message="blackjack.cardsLeft" />
      <p class="number text-xl text-center">{{ decksInWords(question.decksLeft) }}</p>
    </div>
  </div>
</template>

<style scoped>
ol {
  gap: var(--space-1) var(--space-3);
}

li {
  grid-template-rows: auto 1.8rem;
  width: 6.4rem;
  font-size: 1.3rem;
  animation: rise-in var(--smooth) var(--ease) calc(var(--at) * 90ms * var(--motion)) backwards;
}

.true-count {
  --pile-width: 7rem;
  gap: 6rem;
}

.medal {
  width: 9rem;
  height: 9rem;
  border: 0.2rem solid var(--brass);
  font-size: 4rem;
}
</style>
