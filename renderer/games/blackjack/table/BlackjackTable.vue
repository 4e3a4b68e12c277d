<script setup lang="ts">
import { computed, useId } from 'vue';
import IconShuffle from '~icons/lucide/shuffle';
import { t } from '@renderer/i18n';
import type { BoardProps } from '@renderer/play/presenter';
import UiBadge from '@renderer/ui/UiBadge.vue';
import { isCasino } from '@shared/blackjack/casino/model';
import CardPile from '../cards/CardPile.vue';
import CardReverse from '../cards/CardReverse.vue';
import CardHand, { type HandRoom } from './CardHand.vue';
import DealerOdds from './DealerOdds.vue';
import TableBanner from './TableBanner.vue';
import TableControls, { type Move } from './TableControls.vue';
import { handInPlay, isTurning, type Verdict } from './words';

/** All that the classic table and the casino's have alike. Each fills the slots with the rest. */
interface Props extends BoardProps<'blackjack'> {
  verdict: Verdict | null;
  room: HandRoom;
  dealerWon: boolean;
  houseRule: string;
  shuffleReason: string;
  deckNote: string | null;
}

const RIFFLED_CARDS = 10;

const { view, event, advice } = defineProps<Props>();
defineEmits<{ move: [move: Move]; withdraw: [] }>();

const arc = useId();
const decks = computed(() => (isCasino(view) ? view.decks : 1));
const shuffling = computed(() => event?.type === 'shuffled' || event?.type === 'shoe-shuffled');
const sweeping = computed(() => ['hand-begun', 'bet', 'shoe-shuffled'].includes(event?.type ?? ''));
const hand = computed(() => handInPlay(view));
const odds = computed(() => advice && ('hand' in advice.insight ? advice.insight.hand : advice.insight));
</script>

<template>
  <div class="blackjack-board felt rimmed grid place-items-center h-full" :class="{ animated: event }">
    <div class="cloth relative">
      <svg class="lettering absolute" :class="{ faded: verdict || shuffling }" viewBox="0 0 420 90" aria-hidden="true">
        <path class="band" d="M22 14Q210 72 398 14L406 40Q210 100 14 40Z" />
        <path :id="arc" d="M16 32Q210 91 404 32" fill="none" />
        <text>
          <textPath :href="`#${arc}`" startOffset="50%">{{ houseRule }}</textPath>
        </text>
      </svg>

      <div class="side absolute flex flex-col gap-3">
        <CardPile :count="view.discarded" :decks message="blackjack.discarded" messy />
        <DealerOdds v-if="odds && hand" :insight="odds" :total="hand.total.total" />
        <slot name="left" />
      </div>

      <Transition name="sweep" :css="sweeping">
        <div v-if="hand" :key="view.handNumber" class="hands absolute">
          <CardHand
            side="them"
            :label="t('blackjack.hand.them')"
            :name="t('blackjack.dealer')"
            :cards="view.dealer"
            :total="(isTurning(event) ? before : view).dealerTotal"
            :room
            :won="dealerWon"
            :arriving="event?.type === 'hole-dealt' || (event?.type === 'dealt' && event.to === 'them')"
            :hole-down="view.holeDown"
            :hole-turning="event?.type === 'hole-shown'"
          />
          <slot name="hands" />
        </div>
      </Transition>
      <slot />

      <TableBanner v-if="verdict" :key="view.phase" v-bind="verdict" />
      <div v-if="view.phase === 'left'" class="after-game absolute"><slot name="after-game" /></div>
      <TableControls
        v-if="purpose !== 'watch' && event?.type !== 'paid'"
        v-bind="{ view, busy, advice, purpose, reviewPath }"
        @move="$emit('move', $event)"
        @withdraw="$emit('withdraw')"
      >
        <slot name="deal" />
      </TableControls>

      <div class="side right absolute flex flex-col gap-3">
        <CardPile :count="view.cardsLeft" :decks message="blackjack.cardsLeft" :arriving="shuffling">
          <UiBadge v-if="deckNote" tone="brass" :icon="IconShuffle">{{ deckNote }}</UiBadge>
        </CardPile>
        <slot name="right" />
      </div>

      <template v-if="shuffling">
        <div class="riffle absolute" :style="{ '--from': view.handNumber > 0 ? -1 : 0 }" aria-hidden="true">
          <div v-for="at in RIFFLED_CARDS" :key="at" :style="{ '--at': at, '--half': at % 2 ? -1 : 1 }">
            <CardReverse />
          </div>
        </div>
        <TableBanner v-if="view.handNumber > 0" :title="t('blackjack.reshuffle.title')" :reason="shuffleReason" />
      </template>
    </div>
  </div>
</template>

<style scoped>
.blackjack-board {
  --card-width: 9.4rem;
  --pile-width: 7rem;
  --pile-x: 29.75rem;
  --pile-scale: 0.745;
  --pile-y: 0.1rem;
  --dealer-y: 1rem;
  --middle-y: 15.1rem;
  --player-y: 20.6rem;
  overflow: clip;
}

/* Cards are placed by the centre of the cloth's top edge, so that they can fly between hands and piles in CSS alone. */
.cloth {
  width: 76rem;
  height: 40rem;
}

.side {
  top: 0;
  bottom: var(--space-2);
  width: 16.5rem;
}

.right {
  right: 0;
}

.card-pile {
  margin-bottom: auto;
}

.cloth :deep(.plaque) {
  padding: var(--space-3) var(--space-4);
  border: var(--hairline) solid var(--line);
  border-radius: var(--radius-lg);
  background: color-mix(in srgb, var(--felt-dark) 70%, transparent);
  box-shadow: inset 0 0.15rem 0.6rem rgb(0 0 0 / 0.35);
}

.cloth :deep(.plaque h2:not(.text-lg)) {
  font-size: 1.05rem;
}

.after-game {
  inset: 35.4rem 18rem auto;
}

.hands {
  left: 50%;
}

.sweep-leave-active {
  transition: opacity calc(120ms * var(--motion)) calc(200ms * var(--motion));
}

.sweep-leave-to,
.faded {
  opacity: 0;
}

.lettering {
  top: calc(var(--middle-y) - 3.1rem);
  left: calc(50% - 21rem);
  width: 42rem;
  color: var(--brass);
  transition: opacity var(--smooth);
  will-change: opacity;
}

.band {
  fill: rgb(0 0 0 / 0.12);
  stroke: currentColor;
  stroke-width: 1.1;
  stroke-opacity: 0.6;
}

text {
  fill: currentColor;
  font: 700 12.5px var(--font-display);
  letter-spacing: 1.4px;
  text-anchor: middle;
}

.riffle {
  z-index: 3;
  left: 50%;
}

.riffle > div {
  position: absolute;
  left: calc(var(--card-width) / -2);
  width: var(--card-width);
  border-radius: var(--radius);
  box-shadow: var(--shadow-sm);
  animation: riffle calc(1050ms * var(--motion)) ease-in-out calc(var(--at) * 22ms * var(--motion)) both;
}

@keyframes riffle {
  from {
    transform: translate(calc(var(--from) * var(--pile-x)), var(--pile-y)) scale(var(--pile-scale));
  }

  28%,
  40% {
    transform: translate(calc(var(--half) * (5.5rem + var(--at) * 0.25rem)), 1.4rem)
      rotate(calc(var(--half) * (6deg + var(--at) * 1.4deg)));
  }

  58%,
  70% {
    transform: translate(calc(var(--at) * -0.05rem), calc(1.6rem - var(--at) * 0.08rem));
  }

  to {
    transform: translate(var(--pile-x), var(--pile-y)) scale(var(--pile-scale));
  }
}
</style>
