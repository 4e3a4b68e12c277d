<script setup lang="ts">
import { computed, ref } from 'vue';
import { t } from '@renderer/i18n';
import UiButton from '@renderer/ui/UiButton.vue';
import type { PlayingCard } from '@shared/blackjack/cards';
import CardPile from '../cards/CardPile.vue';
import HandExample from '../cards/HandExample.vue';

/** Soft 16, hard 14, 21, bust: one card for each thing that an ace and a Hit can do. */
const ACE_LESSON: readonly PlayingCard[] = ['AH', '5C', '8D', '7S', 'QH'];
const DEALT = 2;

const hits = ref(0);
const isOver = computed(() => DEALT + hits.value === ACE_LESSON.length);
</script>

<template>
  <div class="lessons">
    <section>
      <div class="picture felt"><HandExample :name="t('common.sides.me')" :cards="['KS', '9H']" /></div>
      <h2>{{ t('blackjack.help.goal.title') }}</h2>
      <p>{{ t('blackjack.help.goal.text') }}</p>
    </section>
    <section>
      <div class="picture felt">
        <HandExample :name="t('common.sides.me')" :cards="ACE_LESSON.slice(0, DEALT + hits)" />
      </div>
      <h2>{{ t('blackjack.help.ace.title') }}</h2>
      <div class="try">
        <p aria-live="polite">{{ t(`blackjack.help.ace.steps.${hits}`) }}</p>
        <UiButton variant="primary" @click="hits = isOver ? 0 : hits + 1">
          {{ t(isOver ? 'blackjack.help.ace.again' : 'blackjack.moves.hit') }}
        </UiButton>
      </div>
    </section>
    <section>
      <div class="picture felt"><HandExample :name="t('common.sides.me')" :cards="['AS', 'JD']" won /></div>
      <h2>{{ t('blackjack.help.blackjack.title') }}</h2>
      <p>{{ t('blackjack.help.blackjack.text') }}</p>
    </section>
    <section>
      <div class="picture felt"><HandExample :name="t('blackjack.dealer')" :cards="['QC', null]" /></div>
      <h2>{{ t('blackjack.help.choice.title') }}</h2>
      <p>{{ t('blackjack.help.choice.text') }}</p>
    </section>
    <section>
      <div class="picture felt"><HandExample :name="t('blackjack.dealer')" :cards="['QC', '6D', '8S']" /></div>
      <h2>{{ t('blackjack.help.dealer.title') }}</h2>
      <p>{{ t('blackjack.help.dealer.text') }}</p>
    </section>
    <section>
      <div class="picture felt piles">
        <CardPile :count="41" message="blackjack.discarded" messy />
        <CardPile :count="7" message="blackjack.cardsLeft" />
      </div>
      <h2>{{ t('blackjack.help.deck.title') }}</h2>
      <p>{{ t('blackjack.help.deck.text') }}</p>
    </section>
  </div>
</template>

<style scoped>
.lessons .picture.piles {
  --pile-width: 3.4rem;
  grid-template-columns: 1fr 1fr;
}

.piles .card-pile {
  padding-top: var(--space-4);
}

.try {
  display: grid;
  grid-template-columns: 1fr auto;
  align-items: start;
  gap: var(--space-3);
}
</style>
