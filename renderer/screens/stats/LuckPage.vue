<script setup lang="ts">
import { computed } from 'vue';
import IconLuck from '~icons/game-icons/clover';
import IconOrdinary from '~icons/lucide/circle-check';
import IconFew from '~icons/lucide/hourglass';
import IconUnusual from '~icons/lucide/triangle-alert';
import { t } from '@renderer/i18n';
import { formatNumber } from '@renderer/i18n/format';
import FigurePanel from '@renderer/pieces/figures/FigurePanel.vue';
import { coinLuck, diceLuck, equalValuesLuck } from '@renderer/pieces/figures/luck';
import NothingYet from '@renderer/pieces/figures/NothingYet.vue';
import type { Statistics } from '@shared/contract/records';
import { SIDES } from '@shared/core/terms';
import { FACES } from '@shared/yahtzee/model';
import { luckFigure } from './figures';

const { statistics } = defineProps<{ statistics: Statistics }>();

const VERDICT_ICONS = { few: IconFew, ordinary: IconOrdinary, unusual: IconUnusual, rare: IconUnusual };

const panels = computed(() => {
  const { tallies } = statistics;
  const byFace = { heading: t('stats.luck.face'), labels: FACES.map(String) };
  const bySide = { heading: t('stats.luck.side'), labels: SIDES.map((side) => t(`stats.luck.sides.${side}`)) };
  return [
    ...SIDES.map((side) => ({ ...byFace, name: `dice.${side}`, unit: 'rolls', check: diceLuck(tallies, side) })),
    { ...bySide, name: 'coin', unit: 'flips', check: coinLuck(tallies) },
    { ...bySide, name: 'equal', unit: 'attacks', check: equalValuesLuck(tallies) },
  ].map(({ name, heading, labels, unit, check }) => ({
    ...check,
    figure: luckFigure(t(`stats.luck.${name}`), heading, labels, check),
    count: t(`stats.luck.${unit}`, { n: formatNumber(check.trials) }, check.trials),
  }));
});
</script>

<template>
  <NothingYet v-if="panels.every(({ trials }) => trials === 0)" page="luck" :icon="IconLuck" to="/" />
  <template v-else>
    <div class="figures">
      <FigurePanel v-for="{ figure, verdict, count } in panels" :key="figure.title" :figure="figure">
        <p class="verdict" :class="`is-${verdict}`">
          <component :is="VERDICT_ICONS[verdict]" aria-hidden="true" />
          <strong>{{ t(`stats.luck.verdicts.${verdict}`) }}</strong>
          <span class="muted">{{ count }}</span>
        </p>
      </FigurePanel>
    </div>
    <p class="muted">{{ t('stats.luck.text') }}</p>
  </template>
</template>

<style scoped>
.figures {
  display: grid;
  flex: 1;
  grid-template-columns: 1fr 1fr;
  gap: var(--space-4);
}

.verdict {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 var(--space-2);
  font-size: var(--text-sm);
}

.is-ordinary {
  color: var(--good);
}

.is-unusual,
.is-rare {
  color: var(--warn);
}
</style>
