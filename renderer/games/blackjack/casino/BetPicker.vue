<script setup lang="ts">
import IconDeal from '~icons/game-icons/card-play';
import IconLess from '~icons/lucide/minus';
import IconMore from '~icons/lucide/plus';
import { t } from '@renderer/i18n';
import { announce } from '@renderer/ui/announce';
import ButtonHotkey from '@renderer/ui/ButtonHotkey.vue';
import { playSound } from '@renderer/ui/sound';
import { toastRefusal } from '@renderer/ui/toasts';
import UiButton from '@renderer/ui/UiButton.vue';
import { LEAST_BET } from '@shared/blackjack/casino/model';
import { betFault } from '@shared/blackjack/casino/table';
import { CHIP_COLOURS } from '../cards/denominations';

const CHIPS = [10, 20, 50, 100, 200];

const { bank } = defineProps<{ bet: number; bank: number; busy: boolean }>();
const emit = defineEmits<{ choose: [amount: number]; deal: [] }>();

const betName = (chips: number): string => t('casino.betOf', { chips });

function choose(amount: number): void {
  const code = betFault(amount, bank);
  if (code) return toastRefusal({ code });
  emit('choose', amount);
  playSound('chips');
  announce(betName(amount));
}
</script>

<template>
  <div class="bet-picker flex items-start gap-2" role="group" :aria-label="t('casino.yourBet')">
    <UiButton
      :icon="IconLess"
      :label="t('casino.less')"
      hotkey="ArrowLeft"
      :busy
      silent
      repeatable
      @click="choose(bet - LEAST_BET)"
    />
    <!-- A chip that is beyond the bank is dimmed, and can still be pressed to hear why. -->
    <button
      v-for="(amount, at) in CHIPS"
      :key="amount"
      type="button"
      class="chip-button bare-button grid justify-items-center rounded"
      :class="{ beyond: amount > bank }"
      :aria-label="betName(amount)"
      :aria-pressed="amount === bet"
      :aria-disabled="busy || undefined"
      :aria-keyshortcuts="`${at + 1}`"
      @click="busy || choose(amount)"
    >
      <span class="disc roundel" :style="{ '--chip': CHIP_COLOURS[amount] }">
        <span class="number roundel">{{ amount }}</span>
      </span>
      <ButtonHotkey
        :hotkey="`${at + 1}`"
        :label="() => betName(amount)"
        :enabled="!busy"
        :repeat="false"
        @press="choose(amount)"
      />
    </button>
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
      {{ t('casino.deal') }} <span class="sr-only">{{ betName(bet) }}</span>
    </UiButton>
  </div>
</template>

<style scoped>
.bet-picker {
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

.chip-button {
  gap: 0.2rem;
  cursor: pointer;
}

.disc {
  width: 3.5rem;
  height: 3.5rem;
  background: repeating-conic-gradient(from -8deg, #f7efd9 0 16deg, var(--chip) 0 45deg);
  box-shadow:
    inset 0 0 0 var(--hairline) rgb(0 0 0 / 0.5),
    var(--shadow-sm);
  transition: transform var(--quick) var(--ease-pop);
  forced-color-adjust: none;
}

.number {
  width: 2.3rem;
  height: 2.3rem;
  background: #f7efd9;
  box-shadow: 0 0 0 0.2rem var(--chip);
  color: var(--ink);
  font-size: 1.15rem;
}

.chip-button:hover .disc {
  transform: translateY(-0.12rem);
}

.chip-button[aria-pressed='true'] .disc {
  box-shadow:
    0 0 0 0.2rem var(--brass-light),
    var(--glow);
  transform: translateY(-0.25rem);
}

.beyond .disc {
  background: none;
  outline: 0.1rem dashed var(--text-muted);
  box-shadow: none;
}

.beyond .number {
  background: none;
  box-shadow: none;
  color: var(--text-muted);
}
</style>
