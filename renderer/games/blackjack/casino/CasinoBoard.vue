<script setup lang="ts">
import { computed } from 'vue';
import IconShuffle from '~icons/lucide/shuffle';
import { t } from '@renderer/i18n';
import { usePending } from '@renderer/play/use-pending';
import UiBadge from '@renderer/ui/UiBadge.vue';
import { LEAST_BET, type CasinoMove } from '@shared/blackjack/casino/model';
import { betFault } from '@shared/blackjack/casino/table';
import type { Pending } from '@shared/contract/play';
import CardPile from '../cards/CardPile.vue';
import type { CasinoProps } from '../table/board-props';
import DealerHand from '../table/DealerHand.vue';
import DealerOdds from '../table/DealerOdds.vue';
import FeltLettering from '../table/FeltLettering.vue';
import ShuffleShow from '../table/ShuffleShow.vue';
import TableBanner from '../table/TableBanner.vue';
import TableCloth from '../table/TableCloth.vue';
import BankPlaque from './BankPlaque.vue';
import BetSpot from './BetSpot.vue';
import CasinoControls from './CasinoControls.vue';
import { roomOf, WHOLE_WIDTH } from './rooms';
import StakedHand from './StakedHand.vue';
import TrainerPlaque from './TrainerPlaque.vue';
import { verdictOf } from './words';

const props = defineProps<CasinoProps>();
const emit = defineEmits<{
  move: [move: CasinoMove];
  pending: [pending: Pending];
  hint: [inDepth: true];
  withdraw: [];
}>();

const verdict = computed(() => verdictOf(props.view));
const shuffling = computed(() => props.event?.type === 'shoe-shuffled');
const paying = computed(() => props.event?.type === 'paid');
const isBetting = computed(() => props.view.phase === 'betting' && !paying.value);
const hasControls = computed(() => props.purpose !== 'watch');
const awaitsBet = computed(() => isBetting.value && hasControls.value && props.view.legalMoves.includes('bet'));

const nextBet = usePending<readonly [number]>({
  saved() {
    const [kept] = props.pending ?? [];
    return typeof kept === 'number' && !betFault(kept, props.view.bank) ? [kept] : null;
  },
  // The last bet again, as far as the bank covers it.
  untouched: () => [Math.max(LEAST_BET, Math.min(props.view.bet, props.view.bank - (props.view.bank % LEAST_BET)))],
  moment: () => `${props.view.handNumber} ${props.view.phase} ${props.view.bank}`,
  keep: (bet) => emit('pending', bet),
});
</script>

<template>
  <TableCloth class="casino-board casino-felt" :animated="event !== null">
    <FeltLettering :text="t('casino.houseRule')" :faded="Boolean(verdict) || shuffling" />

    <div class="side left">
      <CardPile :count="view.discarded" :decks="view.decks" message="blackjack.discarded" messy />
      <DealerOdds
        v-if="advice?.insight.hand"
        :insight="advice.insight.hand"
        :total="view.hands[view.active].total.total"
      />
      <BankPlaque :view="paying ? before : view" />
    </div>

    <Transition name="sweep" :css="event?.type === 'bet' || shuffling">
      <div v-if="view.hands.length > 0" :key="view.handNumber" class="hands">
        <DealerHand :view :event :room="WHOLE_WIDTH" :won="(view.net ?? 0) < 0" />
        <StakedHand v-for="(_, at) in view.hands" :key="at" :view :event :at />
      </div>
    </Transition>
    <p v-if="awaitsBet && view.handNumber === 0 && !shuffling" class="welcome flavour">{{ t('casino.welcome') }}</p>

    <BetSpot v-if="awaitsBet" :amount="nextBet[0]" :x="0" />
    <template v-else-if="!isBetting && view.phase !== 'left'">
      <BetSpot
        v-for="(hand, at) in view.hands"
        :key="at"
        :amount="hand.stake"
        :x="roomOf(view, at).centre"
        :raised="event?.type === 'chose' && hand.stake !== before.hands[at]?.stake"
        :net="paying ? hand.net : null"
      />
    </template>

    <TableBanner v-if="verdict" :key="view.phase" v-bind="verdict" />
    <div v-if="view.phase === 'left'" class="sequel"><slot name="sequel" /></div>
    <CasinoControls
      v-if="hasControls && !paying"
      :bet="nextBet[0]"
      :view
      :busy
      :advice
      :review-path
      @update:bet="nextBet = [$event]"
      @move="emit('move', $event)"
      @withdraw="emit('withdraw')"
    />

    <div class="side right">
      <CardPile :count="view.cardsLeft" :decks="view.decks" message="blackjack.cardsLeft" :arriving="shuffling">
        <UiBadge v-if="view.shuffleIsDue" tone="brass" :icon="IconShuffle">{{ t('casino.shuffleDue') }}</UiBadge>
      </CardPile>
      <TrainerPlaque :view :advice :busy :can-ask="purpose === 'play'" @ask="emit('hint', true)" />
    </div>

    <ShuffleShow v-if="shuffling" :from-discards="view.handNumber > 0" :reason="t('casino.reshuffled')" />
  </TableCloth>
</template>

<style scoped>
/* Smaller cards than the first table's leave room for the bets, and for a second hand. */
.casino-board.felt {
  --card-width: 8rem;
  --pile-scale: 0.875;
  --pile-y: 1.1rem;
  --dealer-y: 0.6rem;
  --middle-y: 12.3rem;
  --player-y: 17.5rem;
}

/* A split's totals stand apart from the next hand's, and would be seen beside them. */
.sweep-leave-active :deep(.total) {
  opacity: 0;
}

.welcome {
  position: absolute;
  inset: 21rem 22rem auto;
  color: var(--heading);
  font-size: var(--text-xl);
  text-align: center;
  animation: fade-in var(--slow);
}
</style>
