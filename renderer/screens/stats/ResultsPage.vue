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
  return statistics.all.results.find((totals) => totals.kind === kind && totals.opponent === null);
}

/** Ways to play within a game, which get a row each once they have been played. */
const inner = computed(() => GAME_KINDS.filter((kind) => !MENU_KINDS.includes(kind) && totalsOf(kind)));

function figureOf(kind: GameKind): Figure {
  const results = statistics.all.results.filter((totals) => totals.kind === kind);
  return STATISTICS[kind].resultsFigure(results, statistics.all.tallies[kind]);
}
</script>

<template>
  <div class="results grid flex-1 gap-4">
    <template v-for="kind in MENU_KINDS" :key="kind">
      <GameTotals :kind="kind" :totals="totalsOf(kind)" :tallies="statistics.all.tallies[kind]" />
      <div v-if="!totalsOf(kind)" class="unplayed-game grid justify-items-center place-content-center gap-4 rounded-lg">
        <component :is="manifestOf(kind).icon" aria-hidden="true" />
        <UiButton :to="manifestOf(kind).startPath">{{ t('stats.play', { game: gameName(kind) }) }}</UiButton>
      </div>
      <FigurePanel v-else :figure="figureOf(kind)" />
    </template>
  </div>
  <div v-for="kind in inner" :key="kind" class="inner grid gap-4">
    <GameTotals :kind :totals="totalsOf(kind)" :tallies="statistics.all.tallies[kind]" />
    <FigurePanel :figure="figureOf(kind)" />
  </div>
  <p class="muted">{{ t('stats.results.streakNote') }}</p>
</template>

<style scoped>
.results {
  grid-auto-flow: column;
  grid-auto-columns: minmax(0, 1fr);
  grid-template-rows: auto minmax(21rem, 1fr);
}

.inner {
  grid-template: minmax(18rem, auto) / minmax(0, 1fr) minmax(0, 2.04fr);
}

.unplayed-game {
  border: var(--hairline) dashed var(--line-strong);

  > svg {
    width: 4.5rem;
    height: 4.5rem;
    color: var(--line-strong);
  }
}
</style>
