<script setup lang="ts">
import { computed } from 'vue';
import IconRefill from '~icons/game-icons/two-coins';
import IconActive from '~icons/lucide/chevrons-up';
import { t } from '@renderer/i18n';
import type { BoardProps } from '@renderer/play/presenter';
import { usePending } from '@renderer/play/use-pending';
import { describeChips } from '@renderer/play/words';
import UiBadge from '@renderer/ui/UiBadge.vue';
import UiButton from '@renderer/ui/UiButton.vue';
import { LEAST_BET, type CasinoMove, type CasinoView } from '@shared/blackjack/casino/model';
import type { CasinoGame } from '@shared/blackjack/casino/rules';
import { betFault } from '@shared/blackjack/casino/table';
import type { Advice } from '@shared/core/brain';
import { outcomeOfLead } from '@shared/core/terms';
import BlackjackTable from '../table/BlackjackTable.vue';
import CardHand from '../table/CardHand.vue';
import { isTurning } from '../table/words';
import BankPlaque from './BankPlaque.vue';
import BetPicker from './BetPicker.vue';
import BetSpot from './BetSpot.vue';
import TrainerPlaque from './TrainerPlaque.vue';
import { handName, verdictOf } from './words';

interface Props extends Omit<BoardProps<'blackjack'>, 'view' | 'before' | 'advice'> {
  view: CasinoView;
  before: CasinoView;
  advice: Advice<CasinoGame> | null;
}

const TONES = { win: 'good', loss: 'bad', tie: 'neutral' } as const;
const WHOLE_WIDTH = { centre: 0, step: 8.6, spread: 21 };
/** Each hand's total stands to its left, so the halves are not mirrored. */
const HALVES = [-8, 13].map((centre) => ({ centre, step: 4.4, spread: 7 }));

const props = defineProps<Props>();
const emit = defineEmits<{ move: [move: CasinoMove]; pending: [bet: readonly [number]]; hint: [inDepth: true] }>();

const paying = computed(() => props.event?.type === 'paid');
const isBetting = computed(() => props.view.phase === 'betting' && !paying.value);
const awaitsBet = computed(() => isBetting.value && props.purpose !== 'watch' && props.view.legalMoves.includes('bet'));
const isSplit = computed(() => props.view.hands.length > 1);
const rooms = computed(() => (isSplit.value ? HALVES : [WHOLE_WIDTH]));
const splitInPlay = computed(() => (isSplit.value && props.view.phase === 'player' ? props.view.active : null));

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
  <BlackjackTable
    v-bind="props"
    class="casino-board casino-felt"
    :verdict="verdictOf(view)"
    :room="WHOLE_WIDTH"
    :dealer-won="(view.net ?? 0) < 0"
    :house-rule="t('casino.houseRule')"
    :shuffle-reason="t('casino.reshuffled')"
    :deck-note="view.shuffleIsDue ? t('casino.shuffleDue') : null"
    @move="emit('move', $event)"
  >
    <template #left><BankPlaque :view="paying ? before : view" /></template>
    <template #hands>
      <CardHand
        v-for="({ cards, stake, net }, at) in view.hands"
        :key="at"
        side="me"
        :class="{ parting: at === 1 && event?.type === 'chose' && event.play === 'split' }"
        :label="handName(view, at)"
        :name="t(isSplit ? `casino.handMarks.${at}` : 'common.sides.me')"
        :cards
        :total="(isTurning(event) ? before : view).hands[at].total"
        :room="rooms[at]"
        :won="(net ?? 0) > 0"
        :arriving="event?.type === 'dealt' && event.to === 'me' && at === view.active"
        :aria-current="at === splitInPlay || undefined"
      >
        <div class="marks absolute flex gap-1 nowrap" :style="{ '--x': `${rooms[at].centre}rem` }">
          <UiBadge v-if="at === splitInPlay" tone="brass" :icon="IconActive">{{ t('casino.inPlay') }}</UiBadge>
          <UiBadge v-if="stake > view.bet" tone="info">{{ t('casino.doubled') }}</UiBadge>
          <UiBadge v-if="isSplit && net !== null" :tone="TONES[outcomeOfLead(net)]">{{ describeChips(net) }}</UiBadge>
        </div>
      </CardHand>
    </template>

    <p
      v-if="awaitsBet && view.handNumber === 0 && event?.type !== 'shoe-shuffled'"
      class="welcome flavour absolute text-heading text-xl text-center"
    >
      {{ t('casino.welcome') }}
    </p>

    <BetSpot v-if="awaitsBet" :amount="nextBet[0]" :x="0" />
    <template v-else-if="!isBetting && view.phase !== 'left'">
      <BetSpot
        v-for="(hand, at) in view.hands"
        :key="at"
        :amount="hand.stake"
        :x="rooms[at].centre"
        :raised="event?.type === 'chose' && hand.stake !== before.hands[at]?.stake"
        :net="paying ? hand.net : null"
      />
    </template>

    <template #deal>
      <BetPicker
        v-if="view.legalMoves.includes('bet')"
        :bet="nextBet[0]"
        :bank="view.bank"
        :busy
        @choose="nextBet = [$event]"
        @deal="emit('move', { type: 'bet', amount: nextBet[0] })"
      />
      <div v-else class="refill small-print grid justify-items-center">
        <UiButton
          data-move="refill"
          variant="primary"
          size="lg"
          hotkey="b"
          :icon="IconRefill"
          :busy
          @click="emit('move', { type: 'refill' })"
        >
          {{ t('casino.refill') }}
        </UiButton>
        <p>{{ t('casino.broke') }}</p>
      </div>
    </template>
    <template #after-game><slot name="after-game" /></template>
    <template #right>
      <TrainerPlaque :view :advice :busy :can-ask="purpose === 'play'" @ask="emit('hint', true)" />
    </template>
  </BlackjackTable>
</template>

<style scoped>
/* Smaller cards than the classic table's leave room for the bets, and for a second hand. */
.casino-board.felt {
  --card-width: 8rem;
  --pile-scale: 0.875;
  --pile-y: 1.1rem;
  --dealer-y: 0.6rem;
  --middle-y: 12.3rem;
  --player-y: 17.5rem;
}

/* A split's totals stand apart from the next hand's, and would be seen beside them. */
.casino-board :deep(.sweep-leave-active :is(.total, .marks)) {
  opacity: 0;
}

.welcome {
  inset: 21rem 22rem auto;
  animation: fade-in var(--slow);
}

.refill {
  gap: 0.35rem;
}

.marks {
  z-index: 3;
  transform: translate(calc(var(--x) - 50%), calc(var(--player-y) + 11.4rem));
}

.parting :deep(.place) {
  /* From where it lay as the pair's second card. */
  --start: translate(4.3rem, var(--y));
  animation: move-in calc(420ms * var(--motion)) var(--ease);
}

.parting :deep(.total) {
  animation: fade-in var(--slow);
}
</style>
