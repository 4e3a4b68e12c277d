<script setup lang="ts">
import { computed } from 'vue';
import IconStreak from '~icons/game-icons/flame';
import IconEarlier from '~icons/lucide/chevron-left';
import IconLater from '~icons/lucide/chevron-right';
import { t } from '@renderer/i18n';
import { formatDay, formatNumber } from '@renderer/i18n/format';
import { useAppStore } from '@renderer/state/app';
import { call } from '@renderer/state/client';
import { usePlayerReply } from '@renderer/state/use-reply';
import WhenLoaded from '@renderer/state/WhenLoaded.vue';
import ScreenFrame from '@renderer/ui/ScreenFrame.vue';
import { useKept } from '@renderer/ui/trail';
import UiButton from '@renderer/ui/UiButton.vue';
import UiPanel from '@renderer/ui/UiPanel.vue';
import { monthBeside, monthOf } from './month';
import MonthGrid from './MonthGrid.vue';
import TodayTable from './TodayTable.vue';

const FIGURES = ['streak', 'bestStreak', 'played', 'won'] as const;

const app = useAppStore();
const today = computed(() => app.today ?? '');
const month = useKept('month', monthOf(today.value));
const reply = usePlayerReply(
  (asked) => call('stats.daily', { month: asked }),
  () => month.value,
);
</script>

<template>
  <ScreenFrame :title="t('common.modes.daily')" :subtitle="t('daily.subtitle')" fill>
    <WhenLoaded v-slot="{ value: record }" :reply :failure="t('daily.unreadable')">
      <div class="daily-screen">
        <TodayTable v-if="app.player" :player="app.player" />
        <UiPanel class="calendar">
          <dl>
            <div v-for="figure in FIGURES" :key="figure" class="well" :data-figure="figure">
              <dt class="eyebrow">{{ t(`daily.figures.${figure}`) }}</dt>
              <dd>
                <IconStreak v-if="figure === 'streak' && record.streak > 0" aria-hidden="true" />
                {{ formatNumber(record[figure]) }}
              </dd>
            </div>
          </dl>
          <div class="flex items-center justify-between">
            <UiButton
              :icon="IconEarlier"
              :label="t('daily.earlier')"
              :busy="month <= monthOf(record.firstDate ?? today)"
              repeatable
              @click="month = monthBeside(month, -1)"
            />
            <h2 aria-live="polite">{{ formatDay(`${month}-01`, { month: 'long', year: 'numeric' }) }}</h2>
            <UiButton
              :icon="IconLater"
              :label="t('daily.later')"
              :busy="month >= monthOf(today)"
              repeatable
              @click="month = monthBeside(month, 1)"
            />
          </div>
          <MonthGrid :month :today :days="record.days" />
        </UiPanel>
      </div>
    </WhenLoaded>
  </ScreenFrame>
</template>

<style scoped>
.daily-screen {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / 32rem 1fr;
  gap: var(--space-4);
  min-height: 0;
  max-height: 52rem;
}

.calendar {
  display: flex;
  flex-direction: column;
  gap: var(--space-3);
}

dl {
  display: grid;
  grid-auto-columns: 1fr;
  grid-auto-flow: column;
  gap: var(--space-2);
  margin: 0;
  text-align: center;
}

.well {
  display: grid;
  align-content: space-between;
  padding: var(--space-2);
}

dd {
  display: flex;
  gap: var(--space-1);
  align-items: center;
  justify-content: center;
  margin: 0;
  color: var(--heading);
  font: 700 2rem / 1.1 var(--font-number);
}

dd svg {
  color: var(--warn);
  font-size: 0.7em;
}
</style>
