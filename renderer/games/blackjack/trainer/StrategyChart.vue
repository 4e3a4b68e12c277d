<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@renderer/i18n';
import { ACE, VALUES } from '@shared/blackjack/cards';
import { CASINO_PLAYS, CHART_PARTS, type ChartCell, type ChartRow } from '@shared/blackjack/casino/model';
import { rowOf } from '@shared/blackjack/casino/shoe';
import { playName } from '../table/words';
import { valueName } from './words';

/** As every printed chart has them. */
const UP_CARDS = [...VALUES.slice(1), ACE];

const { chart, held = null } = defineProps<{
  chart: readonly ChartRow[];
  /** The first two cards of the hand in play, whose cell is framed. */
  held?: { readonly player: readonly number[]; readonly up: number } | null;
}>();

const parts = computed(() =>
  CHART_PARTS.map((part) => {
    const rows = chart.filter((row) => row.part === part);
    return { part, rows: part === 'pair' ? [...rows.slice(1), rows[0]] : rows };
  }),
);
const heldRow = computed(() => held && rowOf(held.player));
const changes = computed(() => chart.flatMap(({ cells }) => cells.filter((cell) => cell?.freshPlay)).length);

function isHeld({ part, value }: ChartRow, up: number): boolean {
  return up === held?.up && part === heldRow.value?.part && value === heldRow.value.value;
}

function rowName({ part, value }: ChartRow): string {
  if (part === 'hard') return String(value);
  return part === 'soft' ? `A,${value - 11}` : `${valueName(value)},${valueName(value)}`;
}

function cellWords(cell: ChartCell | null): string {
  if (!cell) return t('trainer.chart.impossible');
  const play = playName(cell.play);
  return cell.freshPlay ? t('trainer.chart.changed', { play, fresh: playName(cell.freshPlay) }) : play;
}
</script>

<template>
  <div class="strategy-chart grid items-start">
    <table v-for="{ part, rows } in parts" :key="part" class="number w-full text-sm" :class="part">
      <caption class="eyebrow" v-text="t(`trainer.chart.parts.${part}`)" />
      <thead>
        <tr>
          <th scope="col">
            <span class="sr-only">{{ t('trainer.chart.axes') }}</span>
          </th>
          <th v-for="up in UP_CARDS" :key="up" scope="col">{{ valueName(up) }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="row in rows" :key="row.value">
          <th scope="row">{{ rowName(row) }}</th>
          <td
            v-for="[up, cell] in UP_CARDS.map((up) => [up, row.cells[up - 1]] as const)"
            :key="up"
            class="cell"
            :class="[cell?.play, { changed: cell?.freshPlay, held: isHeld(row, up) }]"
            :title="cellWords(cell)"
            :aria-label="cellWords(cell)"
            :aria-current="isHeld(row, up) || undefined"
          >
            {{ cell ? t(`trainer.chart.letters.${cell.play}`) : '' }}
          </td>
        </tr>
      </tbody>
    </table>
    <div class="legend grid gap-2 text-sm leading-tight">
      <ul class="plain-list flex flex-wrap">
        <li v-for="play in CASINO_PLAYS" :key="play" class="flex items-center gap-2">
          <span class="cell number" :class="play" aria-hidden="true">{{ t(`trainer.chart.letters.${play}`) }}</span>
          {{ playName(play) }}
        </li>
        <li v-if="held" class="flex items-center gap-2"><span class="cell held" />{{ t('trainer.chart.held') }}</li>
      </ul>
      <p v-if="changes > 0" class="flex items-center gap-2">
        <span class="cell changed" />{{ t('trainer.chart.changes', { count: changes }, changes) }}
      </p>
      <p class="muted">{{ t('trainer.chart.how') }}</p>
    </div>
  </div>
</template>

<style scoped>
.strategy-chart {
  grid-template: auto 1fr / repeat(3, 1fr);
  gap: var(--space-2) var(--space-4);
}

table {
  border-spacing: 0.12rem;
  line-height: 1.55rem;
  table-layout: fixed;
}

.hard {
  grid-row: span 2;
}

th {
  padding: 0;
  color: var(--heading);
  white-space: nowrap;
}

th:first-child {
  width: 3rem;
}

.cell {
  position: relative;
  padding: 0;
  border-radius: 0.2rem;
  background-color: color-mix(in srgb, var(--tone, var(--text)) var(--depth, 6%), var(--surface));
  text-align: center;
}

.stay {
  --tone: #f0a010;
  --depth: 40%;
}

.double {
  --tone: #3fb56f;
  --depth: 38%;
}

.split {
  --tone: #5f8ff0;
  --depth: 42%;
}

/* Inverted, with a corner cut off: it stands out in any colours, and in none. */
.changed {
  background-color: var(--text);
  color: var(--surface);
  forced-color-adjust: none;
}

.changed::after {
  content: '';
  position: absolute;
  top: 0;
  right: 0;
  width: 0.55rem;
  height: 0.55rem;
  background: #e0452f;
  clip-path: polygon(0 0, 100% 0, 100% 100%);
}

.held {
  z-index: 1;
  outline: 0.18rem solid var(--focus);
  outline-offset: 0.05rem;
}

.legend {
  grid-column: 2 / 4;
  padding-left: var(--space-4);
}

ul {
  gap: var(--space-2) var(--space-4);
}

.legend .cell {
  flex: none;
  width: 1.9rem;
  height: 1.55rem;
  line-height: 1.55rem;
}
</style>
