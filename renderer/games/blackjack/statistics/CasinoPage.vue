<script setup lang="ts">
import { computed } from 'vue';
import IconHands from '~icons/game-icons/poker-hand';
import IconBank from '~icons/game-icons/two-coins';
import IconRefills from '~icons/lucide/refresh-cw';
import IconGain from '~icons/lucide/scale';
import IconPlays from '~icons/lucide/split';
import { formatNumber, t } from '@renderer/i18n';
import WhenLoaded from '@renderer/state/WhenLoaded.vue';
import NothingYet from '@renderer/ui/figures/NothingYet.vue';
import StatTiles from '@renderer/ui/figures/StatTiles.vue';
import type { BankReport } from '@shared/blackjack/casino/bank';
import { CASINO } from '@shared/blackjack/casino/model';
import type { Statistics } from '@shared/contract/records';
import { useBank } from '../casino/bank';
import BankChart from '../casino/BankChart.vue';

const { statistics } = defineProps<{ statistics: Statistics }>();
const reply = useBank();

const totals = computed(() => (CASINO in statistics.variants ? statistics.variants[CASINO] : null));

function outOf(value: number, max: number): string {
  return t('stats.overview.outOf', { value: formatNumber(value), max: formatNumber(max) });
}

function tilesOf({ chips, refills }: BankReport): InstanceType<typeof StatTiles>['tiles'] {
  const tally = (name: string): number => totals.value?.tallies.blackjack[name] ?? 0;
  const gain = tally('chips.won') - tally('chips.lost');
  const tiles = [
    [IconBank, 'bank', formatNumber(chips)],
    [IconRefills, 'refills', formatNumber(refills)],
    [IconGain, gain < 0 ? 'lost' : 'won', formatNumber(Math.abs(gain))],
    [IconHands, 'hands', outOf(tally('hands.win'), tally('hands'))],
    [IconPlays, 'plays', `${formatNumber(tally('doubles'))} / ${formatNumber(tally('splits'))}`],
  ] as const;
  return tiles.map(([icon, name, value]) => ({ icon, label: t(`casino.statistics.${name}`), value }));
}

const games = computed(() => {
  const all = totals.value?.results.find(({ opponent }) => opponent === null);
  if (!all) return t('casino.statistics.noGames');
  const bet = formatNumber(totals.value?.tallies.blackjack['chips.bet'] ?? 0);
  return t('casino.statistics.games', { ahead: outOf(all.wins, all.wins + all.losses + all.ties), bet });
});
</script>

<template>
  <WhenLoaded v-slot="{ value: bank }" :reply :failure="t('casino.bank.failed')">
    <NothingYet v-if="bank.trail.length === 0" words="casino.statistics" :icon="IconBank" to="/casino" />
    <template v-else>
      <StatTiles :tiles="tilesOf(bank)" />
      <BankChart class="flex-1" :trail="bank.trail" />
      <p class="muted">{{ games }}</p>
    </template>
  </WhenLoaded>
</template>
