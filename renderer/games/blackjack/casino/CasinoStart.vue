<script setup lang="ts">
import IconTrainer from '~icons/game-icons/archery-target';
import { formatNumber, t } from '@renderer/i18n';
import { call, useAppStore, useReply } from '@renderer/state';
import WhenLoaded from '@renderer/state/WhenLoaded.vue';
import { useGuide } from '@renderer/ui/announce';
import UiButton from '@renderer/ui/UiButton.vue';
import { CASINO } from '@shared/blackjack/casino/model';
import ChipStack from '../cards/ChipStack.vue';
import StartScreen from '../table/StartScreen.vue';
import ShoePicker from '../trainer/ShoePicker.vue';
import { describeEdge } from '../trainer/words';
import { useBank } from './bank';
import BankChart from './BankChart.vue';

const app = useAppStore();
const { value: freshShoe } = useReply(
  (request) => call('casino.freshShoe', request),
  () => ({ decks: app.settings.shoe }),
);
const reply = useBank();
const { value: bank } = reply;

useGuide(
  () =>
    bank.value &&
    `${t('casino.log.bank', { bank: formatNumber(bank.value.chips) })} ${t('casino.start.text')} ${t('casino.start.keys')}`,
);
</script>

<template>
  <StartScreen
    :variant="CASINO"
    :title="t('blackjack.variants.casino.name')"
    :subtitle="t('casino.start.subtitle')"
    back="/start/blackjack"
    :fan="['AH', 'KS']"
    help-path="/help/blackjack?table=casino"
    :practice-text="t('casino.start.practiceText')"
  >
    <template #actions>
      <UiButton :icon="IconTrainer" hotkey="t" to="/trainer">{{ t('drills.title') }}</UiButton>
    </template>
    <template #default="{ waiting }">
      <div class="bank grid justify-center justify-items-center">
        <template v-if="bank">
          <ChipStack :amount="bank.chips" :height="4" with-change />
          <h2 class="text-2xl">{{ t('casino.start.chips', { chips: formatNumber(bank.chips) }) }}</h2>
          <p v-if="bank.refills > 0" class="muted">
            {{ t('casino.start.refills', { count: bank.refills }, bank.refills) }}
          </p>
        </template>
      </div>
      <p>{{ t('casino.start.text') }}</p>
      <ShoePicker />
      <p class="edge muted text-sm">
        <template v-if="waiting">{{ t('casino.start.waiting') }}</template>
        <template v-else-if="freshShoe">{{ t('casino.start.fresh') }} {{ describeEdge(freshShoe.edge) }}</template>
      </p>
    </template>
    <template #beside>
      <div class="grid">
        <WhenLoaded v-slot="{ value }" :reply :failure="t('casino.bank.failed')">
          <BankChart :trail="value.trail" />
        </WhenLoaded>
      </div>
    </template>
  </StartScreen>
</template>

<style scoped>
.bank {
  --chip-width: 5.5rem;
  z-index: 1;
  align-content: end;
  min-height: 9rem;
  margin-top: -5.5rem;
}

.edge {
  min-height: 3em;
}
</style>
