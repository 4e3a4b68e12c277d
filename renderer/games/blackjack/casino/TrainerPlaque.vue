<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import IconEdge from '~icons/game-icons/abacus';
import IconChart from '~icons/lucide/grid-3x3';
import { t } from '@renderer/i18n';
import UiButton from '@renderer/ui/UiButton.vue';
import UiDialog from '@renderer/ui/UiDialog.vue';
import { isBlackjack, valueOf } from '@shared/blackjack/cards';
import { LEAST_BET, MOST_BET, RESHUFFLE_BELOW } from '@shared/blackjack/casino/model';
import type { CasinoGame } from '@shared/blackjack/casino/rules';
import type { Advice } from '@shared/core/brain';
import StrategyChart from '../trainer/StrategyChart.vue';
import { formatCount, formatEdge, holderOf, shoeName } from '../trainer/words';
import { describeAdvice } from './words';

const { view, advice } = defineProps<{
  view: CasinoGame['view'];
  advice: Advice<CasinoGame> | null;
  busy: boolean;
  canAsk: boolean;
}>();
const emit = defineEmits<{ ask: [] }>();

/** The chart opens once its hint has come, which the player may yet decline. */
const wantsChart = ref(false);
const report = computed(() => advice?.insight.shoe ?? null);
const isBetting = computed(() => view.phase === 'betting');
const held = computed(() => {
  const [up] = view.dealer;
  const cards = view.phase === 'player' ? view.hands[view.active].cards : [];
  const player = cards.map(valueOf);
  // A pair's row supposes that it has not been split yet, and no row has 21.
  const isFirstTwo = player.length === 2 && !isBlackjack(cards);
  const hasRow = isFirstTwo && (player[0] !== player[1] || view.hands.length === 1);
  return up && hasRow ? { player, up: valueOf(up) } : null;
});

const facts = computed(() => [
  [t('trainer.shoe'), shoeName(view.decks)],
  [t('casino.table.bets'), t('casino.table.range', { least: LEAST_BET, most: MOST_BET })],
  [t('casino.table.shuffle'), t('casino.table.below', { count: RESHUFFLE_BELOW[view.decks] })],
]);

function ask(forChart: boolean): void {
  wantsChart.value = forChart;
  if (!forChart || !report.value) emit('ask');
}

watch(
  () => view,
  () => (wantsChart.value = false),
);
</script>

<template>
  <section class="plaque parted" :aria-label="t('casino.table.title')">
    <h2>{{ t('casino.table.title') }}</h2>
    <dl>
      <div v-for="[name, value] in facts" :key="name">
        <dt class="muted">{{ name }}</dt>
        <dd>{{ value }}</dd>
      </div>
    </dl>
    <dl v-if="report && isBetting" class="reading rises-in mt-2" data-testid="edge">
      <div class="edge">
        <dt class="muted">{{ t(`trainer.edge.${holderOf(report.edge)}`) }}</dt>
        <dd :class="report.edge > 0 ? 'text-good' : 'text-bad'">{{ formatEdge(report.edge) }}</dd>
      </div>
      <div>
        <dt class="muted">{{ t('trainer.running') }}</dt>
        <dd>{{ formatCount(report.runningCount) }}</dd>
      </div>
      <div>
        <dt class="muted">{{ t('trainer.true') }}</dt>
        <dd>{{ formatCount(report.trueCount, 1) }}</dd>
      </div>
    </dl>
    <div v-if="canAsk && view.phase !== 'left'" class="asks grid gap-2">
      <UiButton :icon="IconEdge" hotkey="e" :busy="busy || !isBetting" @click="ask(false)">
        {{ t('casino.table.edge') }}
      </UiButton>
      <UiButton :icon="IconChart" hotkey="c" :busy @click="ask(true)">{{ t('casino.table.chart') }}</UiButton>
    </div>

    <UiDialog
      v-if="advice && report && wantsChart"
      open
      size="xl"
      :title="t(`casino.table.chartFor.${isBetting ? 'next' : 'this'}`, { count: report.cards })"
      :description="describeAdvice(advice)"
      @update:open="wantsChart = false"
    >
      <StrategyChart :chart="report.chart" :held />
    </UiDialog>
  </section>
</template>

<style scoped>
h2 {
  margin-bottom: var(--space-1);
}

dl > div {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  gap: var(--space-2);
  font: 600 var(--text-sm) / 1.5 var(--font-number);
  white-space: nowrap;
}

.reading {
  padding-top: var(--space-1);
  border-top: var(--hairline) solid var(--line);
}

.reading dd {
  font-size: var(--text-lg);
  line-height: 1.25;
}

.reading .edge dd {
  font-size: 1.8rem;
}

.asks {
  margin: var(--space-3) 0 var(--space-1);
}

.asks .ui-button {
  padding-inline: var(--space-2);
  font-size: min(1.06 * var(--text-md), 1.15rem);
}
</style>
