<script setup lang="ts">
import { computed } from 'vue';
import IconWin from '~icons/game-icons/laurels-trophy';
import IconStreak from '~icons/lucide/flame';
import { firstWeekday, formatDay, formatNumber, t } from '@renderer/i18n';
import { playPath } from '@renderer/play/places';
import type { DailyResult } from '@shared/contract/records';
import { monthOf, weeksOf } from './month';
import { describeResult } from './use-challenge';

const { month, days } = defineProps<{ month: string; today: string; days: readonly DailyResult[] }>();

const weeks = computed(() =>
  weeksOf(month, firstWeekday()).map((week) =>
    week.map((date) => ({ date, result: days.find((day) => day.date === date) })),
  ),
);

function describe(result: DailyResult): string {
  const { date, outcome, points, keepsStreak } = result;
  const mark = points !== null && keepsStreak && t(outcome === 'win' ? 'daily.cleared' : 'daily.kept');
  const words = [describeResult(result), mark].filter(Boolean).join(', ');
  return t(outcome ? 'daily.day' : 'daily.dayUnderWay', {
    date: formatDay(date, { dateStyle: 'long' }),
    outcome: words,
  });
}
</script>

<template>
  <table class="month-grid flex-1 w-full" :aria-label="formatDay(`${month}-01`, { month: 'long', year: 'numeric' })">
    <thead>
      <tr>
        <th v-for="{ date } in weeks[0]" :key="date" class="eyebrow text-center" scope="col">
          {{ formatDay(date, { weekday: 'short' }) }}
        </th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="week in weeks" :key="week[0].date">
        <td
          v-for="{ date, result } in week"
          :key="date"
          class="relative"
          :aria-current="date === today ? 'date' : undefined"
        >
          <RouterLink
            v-if="result"
            class="day absolute inset-0 outlined rounded sunken"
            :class="result.outcome"
            :to="result.outcome ? `/replay/${result.gameId}` : playPath({ kind: 'gauntlet', mode: 'daily' })"
            :title="describe(result)"
          >
            <span class="sr-only">{{ describe(result) }}</span>
            <span aria-hidden="true">{{ Number(date.slice(8)) }}</span>
            <component
              :is="result.outcome === 'win' ? IconWin : IconStreak"
              v-if="result.keepsStreak"
              aria-hidden="true"
            />
            <strong v-if="result.points !== null" class="absolute" aria-hidden="true">{{
              formatNumber(result.points)
            }}</strong>
          </RouterLink>
          <span
            v-else-if="monthOf(date) === month"
            class="day absolute inset-0 outlined rounded sunken"
            :class="{ ahead: date > today }"
          >
            {{ Number(date.slice(8)) }}
          </span>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.month-grid {
  border-collapse: separate;
  border-spacing: var(--space-1);
  table-layout: fixed;
}

th {
  height: 1.8rem;
}

td {
  padding: 0;
}

.day {
  padding: var(--space-1) var(--space-2);
  color: var(--text-muted);
  font: 600 var(--text-md) / 1.2 var(--font-number);
  text-decoration: none;
}

.ahead {
  border-style: dashed;
  background: none;
}

a.day {
  border-color: var(--line-strong);
  background: var(--surface-raised);
  color: var(--text);
}

a.day:hover {
  box-shadow: var(--glow);
}

a.win {
  background: var(--brass-fill);
  color: var(--on-brass);
}

.day svg {
  position: absolute;
  top: var(--space-1);
  right: var(--space-1);
}

strong {
  inset: auto 0 var(--space-1);
  text-align: center;
}

[aria-current] .day {
  border: 0.18rem solid var(--accent);
}
</style>
