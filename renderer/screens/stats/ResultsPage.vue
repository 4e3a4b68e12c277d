<script setup lang="ts">
import IconResults from '~icons/game-icons/podium';
import { t } from '@renderer/i18n';
import FigurePanel from '@renderer/pieces/figures/FigurePanel.vue';
import NothingYet from '@renderer/pieces/figures/NothingYet.vue';
import type { ResultTotals, Statistics } from '@shared/contract/records';
import { GAME_KINDS, type GameKind } from '@shared/core/terms';
import { handsFigure, opponentsFigure } from './figures';
import GameTotals from './GameTotals.vue';
import UnplayedGame from './UnplayedGame.vue';

const { statistics } = defineProps<{ statistics: Statistics }>();

function totalsOf(kind: GameKind): ResultTotals | undefined {
  return statistics.results.find((totals) => totals.kind === kind && totals.opponent === null);
}
</script>

<template>
  <NothingYet v-if="statistics.results.length === 0" page="results" :icon="IconResults" to="/" />
  <template v-else>
    <div class="results">
      <template v-for="kind in GAME_KINDS" :key="kind">
        <GameTotals :kind="kind" :totals="totalsOf(kind)" />
        <UnplayedGame v-if="!totalsOf(kind)" :kind="kind" />
        <FigurePanel v-else-if="kind === 'blackjack'" :figure="handsFigure(statistics.tallies.blackjack)" />
        <FigurePanel v-else :figure="opponentsFigure(kind, statistics.results)" />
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
  grid-template: auto minmax(21rem, 1fr) / repeat(3, minmax(0, 1fr));
  gap: var(--space-4);
}
</style>
