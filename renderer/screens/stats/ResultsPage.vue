<script setup lang="ts">
import { computed } from 'vue';
import IconResults from '~icons/game-icons/podium';
import { GAME_KINDS, MENU_KINDS } from '@renderer/games';
import { STATISTICS } from '@renderer/games/statistics';
import { t } from '@renderer/i18n';
import type { Figure } from '@renderer/ui/figures/figure';
import FigurePanel from '@renderer/ui/figures/FigurePanel.vue';
import NothingYet from '@renderer/ui/figures/NothingYet.vue';
import type { ResultTotals, Statistics } from '@shared/contract/records';
import type { GameKind } from '@shared/games';
import GameTotals from './GameTotals.vue';
import { hasNoGames } from './overview';
import UnplayedGame from './UnplayedGame.vue';

const { statistics } = defineProps<{ statistics: Statistics }>();

function totalsOf(kind: GameKind): ResultTotals | undefined {
  return statistics.variants.classic.results.find((totals) => totals.kind === kind && totals.opponent === null);
}

/** Ways to play within a game, which get a row each once they have been played. */
const inner = computed(() => GAME_KINDS.filter((kind) => !MENU_KINDS.includes(kind) && totalsOf(kind)));

function figureOf(kind: GameKind): Figure {
  const results = statistics.variants.classic.results.filter((totals) => totals.kind === kind);
  return STATISTICS[kind].resultsFigure(results, statistics.variants.classic.tallies[kind]);
}
</script>

<template>
  <NothingYet v-if="hasNoGames(statistics)" words="stats.results" :icon="IconResults" to="/" />
  <template v-else>
    <div class="results">
      <template v-for="kind in MENU_KINDS" :key="kind">
        <GameTotals :kind="kind" :totals="totalsOf(kind)" :tallies="statistics.variants.classic.tallies[kind]" />
        <UnplayedGame v-if="!totalsOf(kind)" :kind="kind" />
        <FigurePanel v-else :figure="figureOf(kind)" />
      </template>
    </div>
    <div v-for="kind in inner" :key="kind" class="inner">
      <GameTotals :kind :totals="totalsOf(kind)" :tallies="statistics.variants.classic.tallies[kind]" />
      <FigurePanel :figure="figureOf(kind)" />
    </div>
    <p class="muted">{{ t('stats.results.streakNote') }}</p>
  </template>
</template>

<style scoped>
.results {
  display: grid;
  flex: 1;
  grid-auto-flow: column;
  grid-auto-columns: minmax(0, 1fr);
  grid-template-rows: auto minmax(21rem, 1fr);
  gap: var(--space-4);
}

.inner {
  display: grid;
  grid-template: minmax(18rem, auto) / minmax(0, 1fr) minmax(0, 2.04fr);
  gap: var(--space-4);
}
</style>
