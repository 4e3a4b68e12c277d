<script setup lang="ts">
import { computed } from 'vue';
import { STATISTICS } from '@renderer/games/statistics';
import { formatNumber, formatPercent, t, tFor } from '@renderer/i18n';
import { gameName } from '@renderer/play/words';
import type { Statistics } from '@shared/contract/records';
import type { GameKind } from '@shared/games';
import { meanOf } from './accuracy';

const { kind, statistics } = defineProps<{ kind: GameKind; statistics: Statistics }>();

const COUNTS = ['wins', 'ties', 'losses', 'streak', 'bestStreak'] as const;

const totals = computed(() => statistics.all.results.find((each) => each.kind === kind && each.opponent === null));
const games = computed(() => (totals.value ? totals.value.wins + totals.value.losses + totals.value.ties : 0));
/** A sitting of Blackjack is many hands, so its share is of those. */
const winRate = computed(() => {
  const { 'hands.win': won = 0, hands } = statistics.all.tallies[kind];
  return kind === 'blackjack' ? won / (hands || 1) : (totals.value?.wins ?? 0) / (games.value || 1);
});
const records = computed(() => {
  const graded = statistics.accuracy[kind].map(({ value }) => value);
  const accuracy = graded.length > 0 ? [{ label: t('review.accuracy'), value: formatPercent(meanOf(graded)) }] : [];
  return [...STATISTICS[kind].records(statistics), ...accuracy];
});
const played = computed(() => tFor(kind, 'stats.results.played', { n: formatNumber(games.value) }, games.value));
</script>

<template>
  <section class="game-totals felt felt-tile grid items-center gap-2" :aria-label="gameName(kind)">
    <div>
      <h2 class="text-xl">{{ gameName(kind) }}</h2>
      <p class="flavour text-lg">{{ played }}</p>
    </div>
    <p class="ring grid place-content-center text-center" :style="{ '--won': winRate }">
      <span class="number">{{ formatPercent(winRate) }}</span>
      {{ tFor(kind, 'stats.results.winRate') }}
    </p>
    <dl class="flex items-end justify-between text-center gap-2 rule-above">
      <div v-for="name in COUNTS" :key="name">
        <dt class="text-accent">{{ tFor(kind, `stats.results.${name}`) }}</dt>
        <dd class="number text-xl">{{ formatNumber(totals?.[name] ?? 0) }}</dd>
      </div>
    </dl>
    <dl v-if="records.length > 0" class="records rule-above">
      <div v-for="{ label, value } in records" :key="label" class="flex items-baseline justify-between gap-3">
        <dt class="text-accent">{{ label }}</dt>
        <dd class="number nowrap text-lg">{{ value }}</dd>
      </div>
    </dl>
  </section>
</template>

<style scoped>
.game-totals {
  grid-template-columns: 1fr auto;
  align-content: start;
  padding: var(--space-3) var(--space-4);
}

.ring {
  width: 5.6rem;
  height: 5.6rem;
  border: 0.45rem solid transparent;
  border-radius: 50%;
  background:
    linear-gradient(var(--felt-dark) 0 0) padding-box,
    conic-gradient(var(--brass) calc(var(--won) * 1turn), rgb(0 0 0 / 0.55) 0) border-box;
  font: 600 0.85rem / 1 var(--font-number);

  .number {
    font-size: 1.6rem;
  }
}

dl {
  grid-column: span 2;
  padding-top: var(--space-2);
}

dt {
  font: 600 var(--text-xs) var(--font-number);
}

dd {
  line-height: 1.2;
}
</style>
