<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { useRoute } from 'vue-router';
import IconTrainer from '~icons/game-icons/archery-target';
import IconCasino from '~icons/game-icons/two-coins';
import { sentences, t } from '@renderer/i18n';
import UiButton from '@renderer/ui/UiButton.vue';
import UiSegmented from '@renderer/ui/UiSegmented.vue';
import { ALL_CARDS, type PlayingCard } from '@shared/blackjack/cards';
import { CASINO, isCasino, RESHUFFLE_BELOW } from '@shared/blackjack/casino/model';
import type { GameUpdate } from '@shared/contract/play';
import CardPile from '../cards/CardPile.vue';
import ChipStack from '../cards/ChipStack.vue';
import HandExample from '../cards/HandExample.vue';
import TableCard from '../cards/TableCard.vue';
import { formatCount, shoeName } from '../trainer/words';

/** The hands in a lesson's picture, under the keys of their names. */
type Lessons = Record<string, Record<string, readonly (PlayingCard | null)[]>>;

const ME = 'common.sides.me';
const DEALER = 'blackjack.dealer';
const CLASSIC_LESSONS: Lessons = {
  goal: { [ME]: ['KS', '9H'] },
  ace: {},
  blackjack: { [ME]: ['AS', 'JD'] },
  choice: { [DEALER]: ['QC', null] },
  dealer: { [DEALER]: ['QC', '6D', '8S'] },
  deck: {},
};
const CASINO_LESSONS: Lessons = {
  bet: { [ME]: ['AD', 'QS'] },
  double: { [ME]: ['6H', '5S', '9D'] },
  split: { 'casino.handMarks.0': ['8S', '3D'], 'casino.handMarks.1': ['8H', 'TC'] },
  shoe: {},
  count: {},
  trainer: { [ME]: ['TS', '6D'], [DEALER]: ['KC'] },
};
/** Soft 16, hard 14, 21, bust: one card for each thing that an ace and a Hit can do. */
const ACE_HAND: readonly PlayingCard[] = ['AH', '5C', '8D', '7S', 'QH'];
const DEALT = 2;
/** A low, a middle and a high card: they count +1, 0 and -1. */
const COUNTED: readonly PlayingCard[] = ['4D', '8C', 'KH'];

const { game = null } = defineProps<{ game?: GameUpdate<'blackjack'> | null }>();

const decks = game && isCasino(game.view) ? game.view.decks : null;
const showsCasino = ref((game?.variant ?? useRoute().query.table) === CASINO);
const options = computed(() => [
  { value: false, label: t('casino.help.firstTable') },
  { value: true, label: t('casino.name') },
]);

const hits = ref(0);
const isOver = computed(() => DEALT + hits.value === ACE_HAND.length);
watch(showsCasino, () => (hits.value = 0));

const wordsOf = (key: string): string => t(showsCasino.value ? `casino.help.${key}` : `blackjack.help.${key}`);
const aboutGame = computed(() => sentences(wordsOf('game'), game?.mode !== 'regular' && wordsOf('practice')));
</script>

<template>
  <div>
    <div class="tables flex gap-2">
      <UiSegmented v-model="showsCasino" :label="t('casino.help.tables')" :options hide-label />
      <template v-if="showsCasino && !game">
        <UiButton :icon="IconTrainer" to="/trainer">{{ t('drills.title') }}</UiButton>
        <UiButton variant="primary" :icon="IconCasino" to="/casino">{{ t('casino.statistics.emptyAction') }}</UiButton>
      </template>
    </div>
    <p class="about muted text-sm">{{ aboutGame }}</p>
    <div class="lessons grid">
      <section
        v-for="(hands, lesson) in showsCasino ? CASINO_LESSONS : CLASSIC_LESSONS"
        :key="lesson"
        class="grid content-start gap-2 text-sm"
      >
        <div
          class="picture felt outlined-strong flex items-center justify-center"
          :class="[lesson, { 'casino-felt': showsCasino }]"
        >
          <HandExample
            v-for="(cards, name) in hands"
            :key="name"
            :name="t(name)"
            :cards
            :won="lesson === 'blackjack' || lesson === 'bet'"
          />
          <HandExample v-if="lesson === 'ace'" :name="t(ME)" :cards="ACE_HAND.slice(0, DEALT + hits)" />
          <template v-else-if="lesson === 'deck'">
            <CardPile :count="41" message="blackjack.discarded" messy />
            <CardPile :count="7" message="blackjack.cardsLeft" />
          </template>
          <ChipStack v-else-if="lesson === 'bet'" :amount="150" />
          <ChipStack v-else-if="lesson === 'double'" :amount="100" with-change />
          <CardPile
            v-else-if="lesson === 'shoe'"
            :count="ALL_CARDS.length * (decks ?? 6)"
            :decks="Math.min(decks ?? 6, 4)"
            message="blackjack.cardsLeft"
          />
          <template v-else-if="lesson === 'count'">
            <div v-for="(card, at) in COUNTED" :key="card" class="tag number text-heading text-lg text-center">
              <TableCard :card />{{ formatCount(1 - at) }}
            </div>
          </template>
        </div>
        <h2>{{ wordsOf(`${lesson}.title`) }}</h2>
        <div v-if="lesson === 'ace'" class="flex items-start gap-3">
          <p class="flex-1" aria-live="polite">{{ wordsOf(`ace.steps.${hits}`) }}</p>
          <UiButton class="flex-none" variant="primary" @click="hits = isOver ? 0 : hits + 1">
            {{ t(isOver ? 'blackjack.help.ace.again' : 'blackjack.moves.hit') }}
          </UiButton>
        </div>
        <p v-else-if="lesson === 'shoe' && decks">
          {{ t('casino.help.shoe.here', { shoe: shoeName(decks), count: RESHUFFLE_BELOW[decks] }) }}
        </p>
        <p v-else>{{ wordsOf(`${lesson}.text`) }}</p>
      </section>
    </div>
  </div>
</template>

<style scoped>
.tables,
.about {
  margin-bottom: var(--space-2);
}

.tables > :first-child {
  margin-right: auto;
}

.lessons {
  grid-template-columns: repeat(auto-fit, minmax(20rem, 1fr));
  gap: var(--space-4) var(--space-5);
}

section {
  grid-template-columns: 100%;
}

.picture {
  --pile-width: 3.4rem;
  height: 9.6rem;
  padding: 0 var(--space-3);
  border-radius: var(--radius-lg);

  > * {
    min-width: 0;
  }
}

.bet,
.double,
.count {
  --card-width: 4.2rem;
  gap: var(--space-3);
}

.split,
.trainer {
  --card-width: 3rem;
}

.deck .card-pile {
  flex: 1;
  padding-top: var(--space-4);
}

.shoe .card-pile {
  gap: var(--space-3);
  padding-top: var(--space-5);
}

.tag {
  width: var(--card-width);
}
</style>
