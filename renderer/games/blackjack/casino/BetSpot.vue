<script setup lang="ts">
import { t } from '@renderer/i18n';
import { outcomeOfLead } from '@shared/core/terms';
import ChipStack from '../cards/ChipStack.vue';

const { net = null } = defineProps<{
  amount: number;
  /** In rem, from the middle of the table. */
  x: number;
  /** Chips for a double or a split are on their way from the bank. */
  raised?: boolean;
  /** While the bet is being paid. */
  net?: number | null;
}>();
</script>

<template>
  <div
    class="bet-spot absolute"
    :class="[net !== null && outcomeOfLead(net), { raised }]"
    :style="{ '--x': `${x}rem` }"
    role="img"
    :aria-label="t('casino.betOf', { chips: amount })"
  >
    <div class="chips absolute inset-0">
      <ChipStack :key="amount" class="stake" :amount :height="6" />
      <ChipStack v-if="net !== null && net > 0" class="winnings" :amount="net" />
    </div>
    <span class="amount number absolute text-heading">{{ amount }}</span>
  </div>
</template>

<style scoped>
.bet-spot {
  --to-bank: translate(calc(-30rem - var(--x)), 2rem);
  --to-dealer: translate(calc(-1 * var(--x)), -29rem) scale(0.7);
  z-index: 3;
  top: 30.9rem;
  left: calc(50% - 3rem);
  width: 6rem;
  height: 3.1rem;
  border-radius: 50%;
  background: rgb(0 0 0 / 0.18);
  box-shadow: 0 0 0 0.1rem color-mix(in srgb, var(--brass) 70%, transparent);
  transform: translateX(var(--x));
  transition: transform var(--smooth) var(--ease);
}

.chip-stack {
  position: absolute;
  bottom: 0.4rem;
  left: 1.3rem;
}

.stake {
  --start: translateY(-0.6rem);
  animation: move-in var(--quick) var(--ease);
}

.raised .stake {
  --start: var(--to-bank);
  animation: move-in calc(380ms * var(--motion)) var(--ease);
}

.winnings {
  left: -2.3rem;
  --start: var(--to-dealer);
  animation: enter calc(450ms * var(--motion)) var(--ease) calc(120ms * var(--motion)) backwards;
}

:is(.win, .tie, .loss) .chips {
  animation: to-bank calc(400ms * var(--motion)) ease-in calc(680ms * var(--motion)) forwards;
}

.bet-spot.loss .chips {
  animation-name: to-dealer;
}

.amount {
  top: 0.6rem;
  left: 6.6rem;
  font-size: 1.7rem;
  line-height: 1.1;
}

@keyframes to-bank {
  80% {
    opacity: 1;
  }

  to {
    opacity: 0;
    transform: var(--to-bank);
  }
}

@keyframes to-dealer {
  to {
    opacity: 0;
    transform: var(--to-dealer);
  }
}
</style>
