<script setup lang="ts">
import { t } from '@renderer/i18n';
import CardPile from '../cards/CardPile.vue';
import ChipStack from '../cards/ChipStack.vue';
import HandExample from '../cards/HandExample.vue';
import TableCard from '../cards/TableCard.vue';
import { formatCount } from '../trainer/words';

const LESSONS = ['bet', 'double', 'split', 'shoe', 'count', 'trainer'] as const;
const TAGS = [
  { card: '4D', count: 1 },
  { card: '8C', count: 0 },
  { card: 'KH', count: -1 },
] as const;
</script>

<template>
  <div class="lessons">
    <section v-for="lesson in LESSONS" :key="lesson">
      <div class="picture felt casino-felt">
        <div class="row" :class="lesson">
          <template v-if="lesson === 'bet'">
            <HandExample :name="t('common.sides.me')" :cards="['AD', 'QS']" won />
            <ChipStack :amount="150" />
          </template>
          <template v-else-if="lesson === 'double'">
            <HandExample :name="t('common.sides.me')" :cards="['6H', '5S', '9D']" />
            <ChipStack :amount="100" with-change />
          </template>
          <template v-else-if="lesson === 'split'">
            <HandExample :name="t('casino.handMarks.0')" :cards="['8S', '3D']" />
            <HandExample :name="t('casino.handMarks.1')" :cards="['8H', 'TC']" />
          </template>
          <CardPile v-else-if="lesson === 'shoe'" :count="312" :decks="4" message="blackjack.cardsLeft" />
          <template v-else-if="lesson === 'count'">
            <div v-for="{ card, count } in TAGS" :key="card" class="tag number">
              <TableCard :card />{{ formatCount(count) }}
            </div>
          </template>
          <template v-else>
            <HandExample :name="t('common.sides.me')" :cards="['TS', '6D']" />
            <HandExample :name="t('blackjack.dealer')" :cards="['KC']" />
          </template>
        </div>
      </div>
      <h2>{{ t(`casino.help.${lesson}.title`) }}</h2>
      <p>{{ t(`casino.help.${lesson}.text`) }}</p>
    </section>
  </div>
</template>

<style scoped>
.row {
  --card-width: 4.2rem;
  --pile-width: 3.4rem;
  display: flex;
  align-items: center;
  justify-content: center;
  gap: var(--space-3);
}

.split,
.trainer {
  --card-width: 3rem;
  gap: 0;
}

.row > * {
  min-width: 0;
}

.row .card-pile {
  gap: var(--space-3);
  padding-top: var(--space-5);
}

.tag {
  width: var(--card-width);
  color: var(--heading);
  font-size: var(--text-lg);
  text-align: center;
}
</style>
