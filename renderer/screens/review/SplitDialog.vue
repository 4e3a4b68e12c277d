<script setup lang="ts">
import { computed } from 'vue';
import { formatNumber, formatPercent, t, tFor } from '@renderer/i18n';
import { describeChips } from '@renderer/play/words';
import UiDialog from '@renderer/ui/UiDialog.vue';
import type { Review } from '@shared/contract/play';
import { splitOf } from './findings';

const { review } = defineProps<{ review: Review }>();
const open = defineModel<boolean>('open', { required: true });

const inChips = computed(() => review.unit === 'chips');
const words = computed(() => (inChips.value ? 'review.split.chips' : 'review.split'));
const levelOf = (worth: number): string => (inChips.value ? describeChips(worth) : formatPercent(worth / 100));

function changeOf(part: 'skill' | 'luck', points: number): string {
  const key = part === 'luck' && points > 0 ? 'gave' : 'cost';
  return t(`${words.value}.${key}`, { count: formatNumber(Math.abs(points)) }, Math.abs(points));
}

/** A waterfall: each bar starts where the one above it ended. */
const parts = computed(() => {
  const { start, skill, luck, result } = splitOf(review.rounds, review.unit);
  return [
    { name: 'start', from: 0, to: start, text: levelOf(start) },
    { name: 'skill', from: start, to: start + skill, text: changeOf('skill', skill) },
    { name: 'luck', from: start + skill, to: result, text: changeOf('luck', luck) },
    { name: 'result', from: 0, to: result, text: levelOf(result) },
  ];
});

/** Errors can give away more than the start was worth, when luck keeps refilling it. */
const floor = computed(() => Math.min(...parts.value.map(({ to }) => to), 0));
const ceiling = computed(() => (inChips.value ? Math.max(...parts.value.map(({ to }) => to), 1) : 100));

function barStyle({ from, to }: { from: number; to: number }): Record<string, string> {
  const scale = 100 / (ceiling.value - floor.value);
  return { left: `${(Math.min(from, to) - floor.value) * scale}%`, width: `${Math.abs(to - from) * scale}%` };
}
</script>

<template>
  <UiDialog
    v-model:open="open"
    size="lg"
    :title="tFor(review.kind, review.rounds.length > 1 && !inChips ? 'review.split.average' : 'review.split.title')"
  >
    <dl class="grid" data-testid="split">
      <div v-for="part in parts" :key="part.name" class="grid items-center col-span-full">
        <dt class="font-bold">{{ t(`review.split.${part.name}`) }}</dt>
        <dd class="track relative sunken" aria-hidden="true">
          <span class="h-full" :class="[part.name, { down: part.to < part.from }]" :style="barStyle(part)" />
        </dd>
        <dd class="number">{{ part.text }}</dd>
        <dd class="about muted text-sm">{{ t(`${words}.about.${part.name}`) }}</dd>
      </div>
    </dl>
    <p class="muted">{{ t('review.aboutAccuracy') }}</p>
  </UiDialog>
</template>

<style scoped>
dl {
  grid-template-columns: auto 1fr auto;
  gap: var(--space-3) var(--space-4);
}

dl > div {
  grid-template-columns: subgrid;
  row-gap: 0;
}

.about {
  grid-column: 2 / -1;
}

.track {
  height: 0.75rem;
  border-radius: 0.2rem;
}

.track span {
  position: absolute;
  min-width: 0.12rem;
  border-radius: inherit;
  background: var(--good);
  forced-color-adjust: none;
}

.track :is(.start, .result) {
  background: var(--brass-fill);
  box-shadow: 0 0 0 var(--hairline) var(--brass-dark);
}

.track .down {
  background: repeating-linear-gradient(
    135deg,
    var(--bad) 0 0.2rem,
    color-mix(in srgb, var(--bad) 45%, transparent) 0 0.36rem
  );
}

.number {
  text-align: end;
}
</style>
