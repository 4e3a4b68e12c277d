<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue';
import IconTrainer from '~icons/game-icons/archery-target';
import IconSit from '~icons/game-icons/poker-hand';
import IconHelp from '~icons/lucide/book-open';
import { t } from '@renderer/i18n';
import { formatNumber } from '@renderer/i18n/format';
import { useAppStore } from '@renderer/state/app';
import { call } from '@renderer/state/client';
import { useReply } from '@renderer/state/use-reply';
import WhenLoaded from '@renderer/state/WhenLoaded.vue';
import { useGuide } from '@renderer/ui/announce';
import ScreenFrame from '@renderer/ui/ScreenFrame.vue';
import UiButton from '@renderer/ui/UiButton.vue';
import { CASINO } from '@shared/blackjack/casino/model';
import CardFan from '../cards/CardFan.vue';
import ChipStack from '../cards/ChipStack.vue';
import BankChart from '../casino/BankChart.vue';
import { useBank } from '../casino/use-bank';
import ShoePicker from '../trainer/ShoePicker.vue';
import { describeEdge } from '../trainer/words';
import PracticePanel from './PracticePanel.vue';
import { useSeat } from './use-seat';

const app = useAppStore();
const { isWaiting, sit } = useSeat(CASINO);
const { value: freshShoe } = useReply(
  () => ({ decks: app.settings.shoe }),
  (request) => call('casino.freshShoe', request),
);
const reply = useBank();
const { value: bank } = reply;
const sitButton = useTemplateRef('sitButton');

onMounted(() => {
  sitButton.value?.focus();
  void app.refresh();
});

useGuide(
  () =>
    bank.value &&
    `${t('casino.log.bank', { bank: formatNumber(bank.value.chips) })} ${t('casino.start.text')} ${t('casino.start.keys')}`,
);
</script>

<template>
  <ScreenFrame :title="t('casino.name')" :subtitle="t('casino.start.subtitle')" back="/start/blackjack" fill keyed>
    <template #actions>
      <UiButton :icon="IconTrainer" hotkey="t" to="/trainer">{{ t('drills.title') }}</UiButton>
      <UiButton :icon="IconHelp" to="/help/blackjack?table=casino">{{ t('blackjack.start.help') }}</UiButton>
    </template>
    <div class="door">
      <section class="table felt rimmed casino-felt">
        <CardFan :cards="['AH', 'KS']" />
        <div class="bank">
          <template v-if="bank">
            <ChipStack :amount="bank.chips" :height="4" with-change />
            <h2>{{ t('casino.start.chips', { chips: formatNumber(bank.chips) }) }}</h2>
            <p v-if="bank.refills > 0" class="muted">
              {{ t('casino.start.refills', { count: bank.refills }, bank.refills) }}
            </p>
          </template>
        </div>
        <p>{{ t('casino.start.text') }}</p>
        <ShoePicker />
        <p class="edge muted">
          <template v-if="isWaiting('regular')">{{ t('casino.start.waiting') }}</template>
          <template v-else-if="freshShoe">{{ t('casino.start.fresh') }} {{ describeEdge(freshShoe.edge) }}</template>
        </p>
        <UiButton ref="sitButton" variant="primary" size="lg" hotkey="p" :icon="IconSit" @click="sit('regular')">
          {{ t(isWaiting('regular') ? 'blackjack.start.continue' : 'blackjack.start.sit') }}
        </UiButton>
      </section>
      <div class="grid">
        <WhenLoaded v-slot="{ value }" :reply :failure="t('casino.bank.failed')"
          ><BankChart :trail="value.trail"
        /></WhenLoaded>
      </div>
      <PracticePanel :variant="CASINO" :text="t('casino.start.practiceText')" />
    </div>
  </ScreenFrame>
</template>

<style scoped>
.door {
  display: grid;
  flex: 1;
  grid-template: 1fr auto / minmax(0, 1fr) minmax(0, 1fr);
  gap: var(--space-4) var(--space-5);
}

.table,
.bank {
  display: grid;
  place-content: center;
  justify-items: center;
}

.table {
  grid-row: span 2;
  gap: var(--space-3);
  padding: var(--space-3) var(--space-5);
  text-align: center;
}

.bank {
  --chip-width: 5.5rem;
  z-index: 1;
  align-content: end;
  min-height: 9rem;
  margin-top: -5.5rem;
}

.card-fan :deep(.table-card) {
  width: 9rem;
}

.bank h2 {
  font-size: var(--text-2xl);
}

.edge {
  min-height: 3em;
  font-size: var(--text-sm);
}

.table .ui-button {
  min-width: 16rem;
}
</style>
