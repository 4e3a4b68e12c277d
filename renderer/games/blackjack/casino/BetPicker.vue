<script setup lang="ts">
import IconDeal from '~icons/game-icons/card-play';
import IconLess from '~icons/lucide/minus';
import IconMore from '~icons/lucide/plus';
import { t } from '@renderer/i18n';
import { announce } from '@renderer/ui/announce';
import { playSound } from '@renderer/ui/sound';
import { toastRefusal } from '@renderer/ui/toasts';
import UiButton from '@renderer/ui/UiButton.vue';
import { LEAST_BET } from '@shared/blackjack/casino/model';
import { betFault } from '@shared/blackjack/casino/table';
import ChipButton from './ChipButton.vue';

const CHIPS = [10, 20, 50, 100, 200];

const { bank } = defineProps<{ bank: number; busy: boolean }>();
const bet = defineModel<number>({ required: true });
defineEmits<{ deal: [] }>();

function choose(amount: number): void {
  const code = betFault(amount, bank);
  if (code) return toastRefusal({ code });
  bet.value = amount;
  playSound('chips');
  announce(t('casino.betOf', { chips: amount }));
}
</script>

<template>
  <div class="bet-picker" role="group" :aria-label="t('casino.yourBet')">
    <UiButton
      :icon="IconLess"
      :label="t('casino.less')"
      hotkey="ArrowLeft"
      :busy
      silent
      repeatable
      @click="choose(bet - LEAST_BET)"
    />
    <ChipButton
      v-for="(amount, at) in CHIPS"
      :key="amount"
      :amount
      :label="t('casino.betOf', { chips: amount })"
      :hotkey="String(at + 1)"
      :chosen="amount === bet"
      :beyond="amount > bank"
      :busy
      @choose="choose(amount)"
    />
    <UiButton
      :icon="IconMore"
      :label="t('casino.more')"
      hotkey="ArrowRight"
      :busy
      silent
      repeatable
      @click="choose(bet + LEAST_BET)"
    />
    <UiButton
      class="deal"
      data-move="bet"
      variant="primary"
      size="lg"
      hotkey="d"
      :icon="IconDeal"
      :busy
      silent
      @click="$emit('deal')"
    >
      {{ t('casino.deal') }} <span class="sr-only">{{ t('casino.betOf', { chips: bet }) }}</span>
    </UiButton>
  </div>
</template>

<style scoped>
.bet-picker {
  display: flex;
  align-items: start;
  gap: var(--space-2);
  margin-top: -0.3rem;
}

.ui-button {
  margin-top: 0.5rem;
}

.deal {
  flex: 1;
  margin: 0.15rem 0 0 var(--space-2);
  padding-inline: var(--space-2);
}
</style>
