<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@renderer/i18n';
import { call, useAppStore, usePlayerReply } from '@renderer/state';
import { addDays } from '@shared/core/dates';
import { challengeName } from '../daily/use-challenge';
import HelpNote from './HelpNote.vue';

const app = useAppStore();
const { value: record } = usePlayerReply(() => call('stats.daily'));
/** After an earlier day's challenge, the next is today's. */
const next = computed(() => {
  if (!app.player) return null;
  const { date, attempted } = app.player.daily;
  const name = challengeName(addDays(date, Number(attempted)));
  return t(attempted ? 'daily.tomorrow' : 'daily.today', { name });
});
</script>

<template>
  <HelpNote
    v-if="record?.streak && next"
    :text="`${t('daily.streak', { count: record.streak }, record.streak)}. ${next}`"
  />
</template>
