<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@renderer/i18n';
import UiBadge from '@renderer/ui/UiBadge.vue';
import { OUTCOME_OF_ENDING, type BlackjackShown, type BlackjackView } from '@shared/blackjack/model';
import type { Side } from '@shared/core/terms';
import TableCard from '../playing-cards/TableCard.vue';
import HandTotal from './HandTotal.vue';

const HOLE = 1;
/** In rem, from centre to centre: side by side while there is room, then overlapping. */
const WIDEST_STEP = 10;
const WIDEST_SPREAD = 21;

const { side, view, event } = defineProps<{ side: Side; view: BlackjackView; event: BlackjackShown | null }>();

const cards = computed(() => (side === 'me' ? view.player : view.dealer));
// Room for two from the start, so that the first card does not move during the deal.
const gaps = computed(() => Math.max(cards.value.length - 1, 1));
const spread = computed(() => Math.min(WIDEST_STEP * gaps.value, WIDEST_SPREAD));
const won = computed(() => view.ending && OUTCOME_OF_ENDING[view.ending] === (side === 'me' ? 'win' : 'loss'));

function isArriving(at: number): boolean {
  const to = event?.type === 'dealt' ? event.to : event?.type === 'hole-dealt' && 'them';
  return to === side && at === cards.value.length - 1;
}

function isTurning(at: number): boolean {
  if (side === 'them' && at === HOLE) return event?.type === 'hole-shown';
  return isArriving(at);
}
</script>

<template>
  <div class="hand" :class="[side, { won }]" role="group" :aria-label="t(`blackjack.hand.${side}`)">
    <HandTotal
      class="total"
      :style="{ '--x': `${-spread / 2}rem` }"
      :name="t(side === 'me' ? 'common.sides.me' : 'blackjack.dealer')"
      :total="side === 'me' ? view.playerTotal : view.dealerTotal"
      :won="Boolean(won)"
      :landing="isTurning(cards.length - 1)"
    />
    <div
      v-for="(card, at) in cards"
      :key="at"
      class="place"
      :class="{ arriving: isArriving(at) }"
      :style="{ '--x': `${spread * (at / gaps - 0.5)}rem`, '--tilt': `${(at / gaps - 0.5) * 3}deg` }"
    >
      <TableCard :card :turning="isTurning(at)" />
      <UiBadge v-if="side === 'them' && at === HOLE && card && view.holeDown" class="hidden-mark" tone="brass">
        {{ t('blackjack.wasFaceDown') }}
      </UiBadge>
    </div>
  </div>
</template>

<style scoped>
.them {
  --y: 1rem;
}

.me {
  --y: 20.6rem;
}

.place {
  position: absolute;
  left: calc(var(--card-width) / -2);
  width: var(--card-width);
  transform: translate(var(--x), var(--y)) rotate(var(--tilt));
  transition: transform var(--smooth) var(--ease);
}

.place::before {
  content: '';
  position: absolute;
  z-index: -1;
  inset: 0;
  border-image: url('../playing-cards/glow.svg?inline') 0 fill / 0 / 1.25rem;
  opacity: 0;
  transition: opacity var(--smooth);
}

.won .place::before {
  opacity: 1;
}

.arriving {
  z-index: 2;
  animation: deal calc(360ms * var(--motion)) var(--ease);
}

.sweep-leave-active .place {
  transform: translate(calc(-1 * var(--pile-x)), var(--pile-y)) scale(var(--pile-scale));
}

.total {
  position: absolute;
  right: calc(var(--card-width) / 2 + var(--space-3));
  transform: translate(var(--x), calc(var(--y) + 3.2rem));
  transition: transform var(--smooth) var(--ease);
}

.hidden-mark {
  position: absolute;
  bottom: -0.6rem;
  left: 50%;
  transform: translateX(-50%);
  white-space: nowrap;
}

@keyframes deal {
  from {
    transform: translate(var(--pile-x), var(--pile-y)) scale(var(--pile-scale));
  }
}
</style>
