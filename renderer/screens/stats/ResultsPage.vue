<script setup lang="ts">
import { computed } from 'vue';
import { GAME_KINDS, manifestOf, MENU_KINDS } from '@renderer/games';
import { STATISTICS } from '@renderer/games/statistics';
import { t } from '@renderer/i18n';
import { gameName } from '@renderer/play/words';
import type { Figure } from '@renderer/ui/figures/figure';
import FigurePanel from '@renderer/ui/figures/FigurePanel.vue';
import UiButton from '@renderer/ui/UiButton.vue';
import type { ResultTotals, Statistics } from '@shared/contract/records';
import type { GameKind } from '@shared/games';
import GameTotals from './GameTotals.vue';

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
  <div class="results">
    <template v-for="kind in MENU_KINDS" :key="kind">
      <GameTotals :kind="kind" :totals="totalsOf(kind)" :tallies="statistics.variants.classic.tallies[kind]" />
      <div v-if="!totalsOf(kind)" class="unplayed-game">
        <component :is="manifestOf(kind).icon" aria-hidden="true" />
        <UiButton :to="manifestOf(kind).startPath">{{ t('stats.play', { game: gameName(kind) }) }}</UiButton>
      </div>
      <FigurePanel v-else :figure="figureOf(kind)" />
    </template>
  </div>
  <div v-for="kind in inner" :key="kind" class="inner">
    <GameTotals :kind :totals="totalsOf(kind)" :tallies="statistics.variants.classic.tallies[kind]" />
    <FigurePanel :figure="figureOf(kind)" />
  </div>
  <p class="muted">{{ t('stats.results.streakNote') }}</p>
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

.unplayed-game {
  display: grid;
  place-content: center;
  justify-items: center;
  gap: var(--space-4);
  border: var(--hairline) dashed var(--line-strong);
  border-radius: var(--radius-lg);

  > svg {
    width: 4.5rem;
    height: 4.5rem;
    color: var(--line-strong);
  }
}
</style>
