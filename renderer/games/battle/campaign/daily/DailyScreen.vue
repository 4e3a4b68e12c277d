<script setup lang="ts">
import { computed } from 'vue';
import IconStreak from '~icons/game-icons/flame';
import IconEarlier from '~icons/lucide/chevron-left';
import IconLater from '~icons/lucide/chevron-right';
import { formatDay, formatNumber, t } from '@renderer/i18n';
import { call, useAppStore, usePlayerReply } from '@renderer/state';
import WhenLoaded from '@renderer/state/WhenLoaded.vue';
import ScreenFrame from '@renderer/ui/ScreenFrame.vue';
import { useKept } from '@renderer/ui/trail';
import UiButton from '@renderer/ui/UiButton.vue';
import UiPanel from '@renderer/ui/UiPanel.vue';
import { monthBeside, monthOf } from './month';
import MonthGrid from './MonthGrid.vue';
import TodayTable from './TodayTable.vue';

const FIGURES = ['streak', 'bestStreak', 'won', 'bestPoints'] as const;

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
      <div class="daily-screen side-by-side">
        <TodayTable v-if="app.player" :player="app.player" />
        <UiPanel class="flex flex-col gap-3">
          <dl class="grid gap-2 text-center">
            <div v-for="figure in FIGURES" :key="figure" class="well grid content-between" :data-figure="figure">
              <dt class="eyebrow">{{ t(`daily.figures.${figure}`) }}</dt>
              <dd class="flex items-center justify-center gap-1 text-heading">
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
  grid-template-columns: 40rem 1fr;
}

dl {
  grid-auto-columns: 1fr;
  grid-auto-flow: column;
}

.well {
  padding: var(--space-2);
}

dd {
  font: 700 2rem / 1.1 var(--font-number);
}

dd svg {
  color: var(--warn);
  font-size: 0.7em;
}
</style>
