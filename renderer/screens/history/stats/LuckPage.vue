<script setup lang="ts">
import { computed } from 'vue';
import IconOrdinary from '~icons/lucide/circle-check';
import IconFew from '~icons/lucide/hourglass';
import IconUnusual from '~icons/lucide/triangle-alert';
import { luckPanels } from '@renderer/games/battle/campaign/statistics/luck';
import { formatNumber, t } from '@renderer/i18n';
import { FACES } from '@renderer/ui/dice/faces';
import { counts, type Figure } from '@renderer/ui/figures/figure';
import FigurePanel from '@renderer/ui/figures/FigurePanel.vue';
import { diceLuck, type LuckPanel } from '@renderer/ui/figures/luck';
import type { Statistics } from '@shared/contract/records';
import { addTallies } from '@shared/core/rules';
import { SIDES } from '@shared/core/terms';

const { statistics } = defineProps<{ statistics: Statistics }>();

const VERDICT_ICONS = { few: IconFew, ordinary: IconOrdinary, unusual: IconUnusual, rare: IconUnusual };

function luckFigure({ title, heading, labels, check }: LuckPanel): Figure {
  const expected = counts('stats.luck.expected', check.expected, 'diamonds', '--text');
  return {
    title,
    layout: 'upright',
    heading,
    labels,
    series: [counts('stats.luck.seen', check.seen), { ...expected, format: (value) => formatNumber(value, 1) }],
  };
}

const panels = computed(() => {
  const tallies = Object.values(statistics.all.tallies).reduce(addTallies, {});
  const dice = SIDES.map((side) => ({
    title: t(`stats.luck.dice.${side}`),
    heading: t('stats.luck.face'),
    labels: FACES.map(String),
    unit: 'stats.luck.rolls',
    check: diceLuck(tallies, side),
  }));
  return [...dice, ...luckPanels(tallies)].map((panel) => ({
    ...panel.check,
    figure: luckFigure(panel),
    count: t(panel.unit, { n: formatNumber(panel.check.trials) }, panel.check.trials),
  }));
});
const judged = computed(() => panels.value.filter(({ verdict }) => verdict !== 'few'));
const early = computed(() => panels.value.filter(({ verdict }) => verdict === 'few'));
</script>

<template>
  <template v-if="panels.some(({ trials }) => trials > 0)">
    <h2>{{ t('stats.luck.title') }}</h2>
    <div v-if="judged.length > 0" class="judged grid grid-cols-2 gap-4">
      <FigurePanel v-for="{ figure, verdict, count } in judged" :key="figure.title" :figure="figure">
        <p class="verdict" :class="verdict === 'ordinary' ? 'text-good' : 'text-warn'">
          <component :is="VERDICT_ICONS[verdict]" aria-hidden="true" />
          <strong>{{ t(`stats.luck.verdicts.${verdict}`) }}</strong>
          <span class="muted">{{ count }}</span>
        </p>
      </FigurePanel>
    </div>
    <ul v-if="early.length > 0" class="plain-list grid-cols-2 grid gap-4">
      <li v-for="{ figure, count } in early" :key="figure.title" class="verdict ui-panel">
        <IconFew aria-hidden="true" />
        <strong>{{ figure.title }}</strong>
        <span class="muted">{{ t('stats.luck.verdicts.few') }} {{ count }}</span>
      </li>
    </ul>
    <p class="muted text-sm">{{ t('stats.luck.text') }}</p>
  </template>
</template>

<style scoped>
.judged {
  grid-auto-rows: minmax(19rem, auto);
}

.verdict {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 var(--space-2);
  font-size: var(--text-sm);
}
</style>
