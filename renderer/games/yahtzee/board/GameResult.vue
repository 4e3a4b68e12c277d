<script setup lang="ts">
import { computed } from 'vue';
import IconLoss from '~icons/game-icons/broken-shield';
import IconWin from '~icons/game-icons/laurels-trophy';
import IconTie from '~icons/game-icons/scales';
import { t } from '@renderer/i18n';
import { describeWinner, moodOf } from '@renderer/play/words';
import type { Outcome } from '@shared/core/terms';
import type { YahtzeeView } from '@shared/yahtzee/model';
import { describeResult } from './words';

const { view, outcome } = defineProps<{ view: YahtzeeView; outcome: Outcome }>();
const mood = computed(() => moodOf(view, outcome));

/** Between two people the heading has named the winner. */
const summary = computed(() => {
  if (!view.duo || view.abandoned) return describeResult(view);
  const totals = [view.cards.me.total, view.cards.them.total];
  return t('duo.yahtzee.totals', { most: Math.max(...totals), least: Math.min(...totals) });
});

const EMBLEMS = { win: IconWin, loss: IconLoss, tie: IconTie };
</script>

<template>
  <div
    class="game-result night grid items-center place-content-center"
    :class="[`is-${mood}`, { 'wrap-anywhere': view.duo }]"
    data-testid="result"
  >
    <component :is="EMBLEMS[mood]" class="text-accent" aria-hidden="true" />
    <div>
      <h2 :class="{ named: view.duo }">
        {{ view.duo ? describeWinner(view.duo, outcome) : t(`yahtzee.outcomes.${outcome}`) }}
      </h2>
      <p class="flavour text-xl">{{ summary }}</p>
    </div>
    <div class="col-span-full"><slot /></div>
  </div>
</template>

<style scoped>
.game-result {
  grid-template-columns: auto auto;
  gap: var(--space-2) var(--space-5);
  padding: var(--space-4) var(--space-5);
  border: 0.13rem solid var(--line-strong);
  border-radius: var(--radius-lg);
  outline: var(--hairline) solid var(--line);
  outline-offset: -0.55rem;
  background: radial-gradient(ellipse at 50% 0, var(--bg-lit), var(--bg));
  box-shadow: var(--shadow-lg);
  --start: scale(0.8);
  animation: enter var(--slow) var(--ease-pop);
}

.is-win {
  background:
    repeating-conic-gradient(at 50% 120%, rgb(240 200 110 / 0.09) 0 4deg, transparent 0 10deg),
    radial-gradient(ellipse at 50% 0, var(--bg-lit), var(--bg));
  border-color: var(--brass);
  box-shadow: var(--glow), var(--shadow-lg);
}

svg {
  justify-self: end;
  width: 7rem;
  height: 7rem;
}

h2 {
  font-size: var(--text-3xl);
}

p {
  line-height: 1.2;
}

.named {
  font-size: 2.2rem;
  line-height: 1;
}
</style>
