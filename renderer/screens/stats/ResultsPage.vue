<script setup lang="ts">
import IconResults from '~icons/game-icons/podium';
import { GAME_KINDS } from '@renderer/games';
import { gameStatistics } from '@renderer/games/lazy-parts';
import { opponentName } from '@renderer/games/opponent-name';
import { t } from '@renderer/i18n';
import type { Figure } from '@renderer/pieces/figures/figure';
import FigurePanel from '@renderer/pieces/figures/FigurePanel.vue';
import NothingYet from '@renderer/pieces/figures/NothingYet.vue';
import { opponentsFigure } from '@renderer/pieces/figures/opponents';
import { gameName } from '@renderer/table/game-name';
import type { ResultTotals, Statistics } from '@shared/contract/records';
import type { GameKind } from '@shared/games';
import GameTotals from './GameTotals.vue';
import UnplayedGame from './UnplayedGame.vue';

const { statistics } = defineProps<{ statistics: Statistics }>();

function totalsOf(kind: GameKind): ResultTotals | undefined {
  return statistics.results.find((totals) => totals.kind === kind && totals.opponent === null);
}

function figureOf(kind: GameKind): Figure {
  const results = statistics.results.filter((totals) => totals.kind === kind);
  return (
    gameStatistics.of(kind).resultsFigure?.(results, statistics.tallies[kind]) ??
    opponentsFigure(results, { gameName: gameName(kind), order: [], label: (id) => opponentName(kind, id) })
  );
}
</script>

<template>
  <NothingYet v-if="statistics.results.length === 0" words="stats.results" :icon="IconResults" to="/" />
  <template v-else>
    <div class="results">
      <template v-for="kind in GAME_KINDS" :key="kind">
        <GameTotals :kind="kind" :totals="totalsOf(kind)" :tallies="statistics.tallies[kind]" />
        <UnplayedGame v-if="!totalsOf(kind)" :kind="kind" />
        <FigurePanel v-else :figure="figureOf(kind)" />
      </template>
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
</style>
