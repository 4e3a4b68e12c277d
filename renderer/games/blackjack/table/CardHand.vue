<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@renderer/i18n';
import UiBadge from '@renderer/ui/UiBadge.vue';
import type { HandTotal as Total, PlayingCard } from '@shared/blackjack/cards';
import type { Side } from '@shared/core/terms';
import HandTotal from '../cards/HandTotal.vue';
import TableCard from '../cards/TableCard.vue';

/** In rem. Cards lie `step` apart, centre to centre, until that would pass `spread`, and then overlap. */
export interface HandRoom {
  readonly centre: number;
  readonly step: number;
  readonly spread: number;
}

const HOLE = 1;

const { side, cards, room, arriving, holeTurning } = defineProps<{
  side: Side;
  label: string;
  name: string;
  cards: readonly (PlayingCard | null)[];
  total: Total;
  room: HandRoom;
  won: boolean;
  /** The last card is on its way from the deck. */
  arriving: boolean;
  holeDown?: boolean;
  holeTurning?: boolean;
}>();

// Room for two from the start, so that the first card does not move during the deal.
const gaps = computed(() => Math.max(cards.length - 1, 1));
const spread = computed(() => Math.min(room.step * gaps.value, room.spread));

const isArriving = (at: number): boolean => arriving && at === cards.length - 1;
const isTurning = (at: number): boolean => (side === 'them' && at === HOLE ? holeTurning : isArriving(at));
</script>

<template>
  <div
    class="hand"
    :class="{ won }"
    :style="{ '--y': side === 'me' ? 'var(--player-y)' : 'var(--dealer-y)' }"
    role="group"
    :aria-label="label"
  >
    <HandTotal class="total absolute" :style="{ '--x': `${room.centre - spread / 2}rem` }" :name :total :won />
    <div
      v-for="(card, at) in cards"
      :key="at"
      class="place absolute"
      :class="{ arriving: isArriving(at) }"
      :style="{ '--x': `${room.centre + spread * (at / gaps - 0.5)}rem`, '--tilt': `${(at / gaps - 0.5) * 3}deg` }"
    >
      <TableCard :card :turning="isTurning(at)" />
      <UiBadge v-if="at === HOLE && card && holeDown" class="hidden-mark absolute nowrap" tone="brass">
        {{ t('blackjack.wasFaceDown') }}
      </UiBadge>
    </div>
    <slot />
  </div>
</template>

<style scoped>
.place {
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
  border-image: url('../cards/glow.svg?inline') 0 fill / 0 / 1.25rem;
  opacity: 0;
  transition: opacity var(--smooth);
}

.won .place::before {
  opacity: 1;
}

.arriving {
  z-index: 2;
  --start: translate(var(--pile-x), var(--pile-y)) scale(var(--pile-scale));
  animation: move-in calc(360ms * var(--motion)) var(--ease);
}

.sweep-leave-active .place {
  transform: translate(calc(-1 * var(--pile-x)), var(--pile-y)) scale(var(--pile-scale));
}

.total {
  right: calc(var(--card-width) / 2 + var(--space-3));
  transform: translate(var(--x), calc(var(--y) + var(--card-width) * 0.7 - 3.38rem));
  transition: transform var(--smooth) var(--ease);
}

.hidden-mark {
  bottom: -0.6rem;
  left: 50%;
  transform: translateX(-50%);
}
</style>
