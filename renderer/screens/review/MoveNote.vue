<script setup lang="ts">
import type { RouteLocationRaw } from 'vue-router';
import IconPuzzle from '~icons/game-icons/jigsaw-piece';
import { t } from '@renderer/i18n';
import { formatPercent } from '@renderer/i18n/format';
import GradeMark from '@renderer/pieces/GradeMark.vue';
import type { Presenter } from '@renderer/table/presenter';
import UiButton from '@renderer/ui/UiButton.vue';
import UiPanel from '@renderer/ui/UiPanel.vue';
import type { ReviewedMove } from '@shared/contract/play';
import type { GameKind } from '@shared/games';
import { isError } from './findings';

defineProps<{ move: ReviewedMove; presenter: Presenter<GameKind>; why: string; puzzle: RouteLocationRaw }>();
</script>

<template>
  <UiPanel class="note" data-testid="move-note">
    <div class="grade">
      <GradeMark :grade="move.grade" decorative />
      <h2>{{ t(`review.grades.${move.grade}`) }}</h2>
    </div>
    <div class="words">
      <dl>
        <dt class="eyebrow">{{ t('review.played') }}</dt>
        <dd class="number">{{ formatPercent(move.playedShare, 1) }}</dd>
        <dd>{{ presenter.describeMove(move.played, move.view) }}</dd>
        <template v-if="move.grade !== 'best'">
          <dt class="eyebrow">{{ t('review.better') }}</dt>
          <dd class="number">{{ formatPercent(move.bestShare, 1) }}</dd>
          <dd>{{ presenter.describeMove(move.best, move.view) }}</dd>
        </template>
      </dl>
      <p class="muted" data-testid="why">{{ why }}</p>
    </div>
    <UiButton v-if="isError(move)" variant="primary" :icon="IconPuzzle" hotkey="a" :to="puzzle">{{
      t('review.tryAgain')
    }}</UiButton>
  </UiPanel>
</template>

<style scoped>
.note {
  display: flex;
  align-items: center;
  gap: var(--space-4);
  padding: var(--space-2) var(--space-4);
}

.grade {
  display: grid;
  flex: none;
  justify-items: center;
  gap: 0.35rem;
  min-width: 6.5rem;
  font-size: 1.6rem;
}

h2 {
  font-size: 0.95rem;
}

.words {
  flex: 1;
  min-width: 0;
}

dl {
  display: grid;
  grid-template-columns: auto auto 1fr;
  align-items: baseline;
  gap: 0 var(--space-3);
  font: 600 var(--text-md) / 1.25 var(--font-number);
  letter-spacing: 0.02em;
}

.number {
  text-align: end;
}

p {
  margin-top: 0.15rem;
  font-size: var(--text-xs);
  line-height: 1.25;
}
</style>
