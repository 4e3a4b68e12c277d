<script setup lang="ts">
import { computed } from 'vue';
import type { RouteLocationRaw } from 'vue-router';
import IconPuzzle from '~icons/game-icons/jigsaw-piece';
import { t } from '@renderer/i18n';
import type { Presenter } from '@renderer/play/presenter';
import ShowMe from '@renderer/play/ShowMe.vue';
import GradeMark from '@renderer/ui/GradeMark.vue';
import UiButton from '@renderer/ui/UiButton.vue';
import UiPanel from '@renderer/ui/UiPanel.vue';
import { isError } from '@shared/coach/grades';
import type { ReviewedMove, ScaledAdvice } from '@shared/contract/play';
import { describeBetter, markOf } from './findings';

const { move, presenter, why } = defineProps<{
  move: ReviewedMove;
  presenter: Presenter;
  advice: ScaledAdvice | null;
  why: string;
  puzzle: RouteLocationRaw;
}>();

const better = computed(() => describeBetter(move, presenter));
/** A hint may begin by naming its move, which here stands on the line above. */
const reason = computed(() => why.replace(`${better.value}. `, ''));
</script>

<template>
  <UiPanel class="note flex items-center gap-4" data-testid="move-note">
    <div class="grade grid flex-none justify-items-center text-center">
      <GradeMark :grade="markOf(move)" decorative />
      <h2>{{ t(`review.grades.${markOf(move)}`) }}</h2>
    </div>
    <div class="flex-1 min-w-0">
      <dl class="grid items-baseline">
        <dt class="eyebrow">{{ t('review.played') }}</dt>
        <dd class="number">{{ presenter.describeShare(move.playedShare, move.view) }}</dd>
        <dd>{{ presenter.describeMove(move.played, move.view) }}</dd>
        <template v-if="better">
          <dt class="eyebrow">{{ t('review.better') }}</dt>
          <dd class="number">{{ presenter.describeShare(move.bestShare, move.view) }}</dd>
          <dd>{{ better }}</dd>
        </template>
      </dl>
      <p class="muted text-xs leading-tight" data-testid="why">{{ reason }}</p>
    </div>
    <div class="actions grid gap-2">
      <ShowMe v-if="move.best" size="sm" :presenter :advice :view="move.view" />
      <UiButton
        v-if="isError(move) && !move.gaveUp"
        size="sm"
        variant="primary"
        :icon="IconPuzzle"
        hotkey="a"
        :to="puzzle"
        >{{ t('review.tryAgain') }}</UiButton
      >
    </div>
  </UiPanel>
</template>

<style scoped>
.note {
  padding: var(--space-2) var(--space-4);
}

.grade {
  gap: 0.35rem;
  width: 7.5rem;
  font-size: 1.6rem;
}

h2 {
  font-size: 0.95rem;
}

dl {
  grid-template-columns: auto auto 1fr;
  gap: 0 var(--space-3);
  font: 600 var(--text-md) / 1.25 var(--font-number);
  letter-spacing: 0.02em;
}

.number {
  text-align: end;
}

p {
  margin-top: 0.15rem;
}
</style>
