<script setup lang="ts">
import { computed } from 'vue';
import IconShuffled from '~icons/lucide/shuffle';
import { t } from '@renderer/i18n';
import type { BoardProps } from '@renderer/table/presenter';
import UiBadge from '@renderer/ui/UiBadge.vue';
import type { BlackjackMove } from '@shared/blackjack/model';
import CardPile from './CardPile.vue';
import DealerOdds from './DealerOdds.vue';
import FeltLettering from './FeltLettering.vue';
import ShuffleShow from './ShuffleShow.vue';
import SittingTally from './SittingTally.vue';
import TableBanner from './TableBanner.vue';
import TableControls from './TableControls.vue';
import TableHand from './TableHand.vue';
import UnseenCards from './UnseenCards.vue';
import { verdictOf } from './words';

const props = defineProps<BoardProps<'blackjack'>>();
defineEmits<{ move: [move: BlackjackMove] }>();

const verdict = computed(() => verdictOf(props.view));
const shuffling = computed(() => props.event?.type === 'shuffled');
</script>

<template>
  <div class="blackjack-board felt rimmed" :class="{ animated: event }">
    <div class="cloth">
      <FeltLettering :faded="Boolean(verdict) || shuffling" />

      <div class="side left">
        <CardPile :count="view.discarded" message="blackjack.discarded" messy />
        <DealerOdds v-if="advice" :insight="advice.insight" :total="view.playerTotal.total" />
        <SittingTally :view />
      </div>

      <Transition name="sweep" :css="event?.type === 'hand-begun'">
        <div :key="view.handNumber" class="hands">
          <TableHand side="them" :view :event />
          <TableHand side="me" :view :event />
        </div>
      </Transition>

      <TableBanner v-if="verdict" :key="view.phase" v-bind="verdict" />
      <div v-if="view.phase === 'left'" class="sequel"><slot name="sequel" /></div>
      <TableControls
        v-if="purpose !== 'watch'"
        :view
        :purpose
        :busy
        :advice
        :review-path
        @move="$emit('move', $event)"
      />

      <div class="side right">
        <CardPile :count="view.cardsLeft" message="blackjack.cardsLeft" :arriving="shuffling">
          <UiBadge v-if="view.reshuffled && !shuffling" tone="brass" :icon="IconShuffled">{{
            t('blackjack.reshuffle.done')
          }}</UiBadge>
        </CardPile>
        <UnseenCards :unseen="view.unseen" :can-hide="purpose === 'play'" />
      </div>

      <template v-if="shuffling">
        <ShuffleShow :from-discards="view.handNumber > 0" />
        <TableBanner
          v-if="view.handNumber > 0"
          :title="t('blackjack.reshuffle.title')"
          :reason="t('blackjack.reshuffle.reason')"
        />
      </template>
    </div>
  </div>
</template>

<style scoped>
.blackjack-board {
  display: grid;
  place-items: center;
  height: 100%;
  overflow: clip;
}

/* Cards are placed by the centre of the cloth's top edge, so that they can fly between hands and piles in CSS alone. */
.cloth {
  --side-width: 16.5rem;
  --card-width: 9.4rem;
  --pile-width: 7rem;
  --pile-x: 29.75rem;
  --pile-scale: 0.745;
  --pile-y: 0.1rem;
  position: relative;
  width: 76rem;
  height: 40rem;
}

.side {
  position: absolute;
  top: 0;
  bottom: var(--space-2);
  display: flex;
  flex-direction: column;
  gap: var(--space-3);
  width: var(--side-width);
}

.side > :first-child {
  margin-bottom: auto;
}

.right {
  right: 0;
}

.sequel {
  position: absolute;
  inset: 35.4rem 18rem auto;
}

.hands {
  position: absolute;
  left: 50%;
}

.sweep-leave-active {
  transition: opacity calc(120ms * var(--motion)) calc(200ms * var(--motion));
}

.sweep-leave-to {
  opacity: 0;
}

.cloth :deep(.plaque) {
  padding: var(--space-3) var(--space-4);
  border: var(--hairline) solid var(--line);
  border-radius: var(--radius-lg);
  background: color-mix(in srgb, var(--felt-dark) 70%, transparent);
  box-shadow: inset 0 0.15rem 0.6rem rgb(0 0 0 / 0.35);
}
</style>
