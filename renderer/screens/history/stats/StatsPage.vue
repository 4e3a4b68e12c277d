<script setup lang="ts">
import type { Component } from 'vue';
import IconFailed from '~icons/game-icons/broken-tablet';
import IconResults from '~icons/game-icons/podium';
import { GAME_KINDS, manifestOf } from '@renderer/games';
import CollectionPage from '@renderer/games/battle/campaign/statistics/CollectionPage.vue';
import CasinoPage from '@renderer/games/blackjack/statistics/CasinoPage.vue';
import GamePicker from '@renderer/games/GamePicker.vue';
import { STATISTICS } from '@renderer/games/statistics';
import ScoresPage from '@renderer/games/yahtzee/statistics/ScoresPage.vue';
import { t } from '@renderer/i18n';
import { call, usePlayerReply } from '@renderer/state';
import WhenLoaded from '@renderer/state/WhenLoaded.vue';
import { FEWEST_FOR_A_CHART } from '@renderer/ui/figures/figure';
import FigurePanel from '@renderer/ui/figures/FigurePanel.vue';
import NothingYet from '@renderer/ui/figures/NothingYet.vue';
import { useKept } from '@renderer/ui/trail';
import type { ResultTotals } from '@shared/contract/records';
import type { GameKind } from '@shared/games';
import { accuracyFigure } from './accuracy';
import GameTotals from './GameTotals.vue';
import LuckPage from './LuckPage.vue';

const OWN_FIGURES: Partial<Record<GameKind, Component>> = {
  battle: CollectionPage,
  blackjack: CasinoPage,
  yahtzee: ScoresPage,
};

const kind = useKept<GameKind | undefined>('statistics', undefined);
const reply = usePlayerReply(() => call('stats.get'));

const resultsOf = (game?: GameKind): ResultTotals[] =>
  reply.value.value?.all.results.filter((totals) => !game || totals.kind === game) ?? [];
</script>

<template>
  <WhenLoaded v-slot="{ value: statistics }" :reply :failure="t('stats.failed')" :icon="IconFailed">
    <GamePicker v-if="resultsOf().length > 0" v-model="kind" />
    <NothingYet
      v-if="resultsOf(kind).length === 0"
      words="stats.results"
      :icon="IconResults"
      :to="kind ? manifestOf(kind).startPath : '/'"
    />
    <template v-else-if="kind">
      <div :key="kind" class="results grid gap-4">
        <GameTotals :kind :statistics />
        <FigurePanel :figure="STATISTICS[kind].resultsFigure(resultsOf(kind), statistics.all.tallies[kind])" />
      </div>
      <div v-if="OWN_FIGURES[kind]" class="own flex flex-col gap-4">
        <component :is="OWN_FIGURES[kind]" :statistics />
      </div>
      <FigurePanel
        v-if="statistics.accuracy[kind].length >= FEWEST_FOR_A_CHART"
        class="accuracy"
        :figure="accuracyFigure(kind, statistics.accuracy[kind])"
      >
        <p class="muted text-sm">{{ t('stats.accuracy.text') }}</p>
      </FigurePanel>
    </template>
    <template v-else>
      <div class="overview grid gap-4">
        <GameTotals
          v-for="game in GAME_KINDS.filter((each) => resultsOf(each).length > 0)"
          :key="game"
          :kind="game"
          :statistics
        />
      </div>
      <p class="muted text-sm">{{ t('stats.note') }} {{ t('stats.results.streakNote') }}</p>
      <LuckPage :statistics />
    </template>
  </WhenLoaded>
</template>

<style scoped>
.overview {
  grid-template-columns: repeat(auto-fit, minmax(23rem, 1fr));
}

.overview:has(> :nth-child(4)) {
  grid-template-columns: 1fr 1fr;
}

.results {
  grid-template: minmax(21rem, auto) / minmax(0, 1fr) minmax(0, 1.6fr);
}

.own,
.accuracy {
  min-height: 26rem;
}
</style>
