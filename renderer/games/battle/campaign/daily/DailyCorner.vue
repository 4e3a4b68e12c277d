<script setup lang="ts">
import IconCalendar from '~icons/lucide/calendar-days';
import IconStreak from '~icons/lucide/flame';
import { t } from '@renderer/i18n';
import { call, usePlayerReply } from '@renderer/state';
import UiButton from '@renderer/ui/UiButton.vue';
import type { PlayerStatus } from '@shared/contract/player';
import DailyChallenge from './DailyChallenge.vue';

defineProps<{ player: PlayerStatus }>();
const { value: record } = usePlayerReply(() => call('stats.daily'));
</script>

<template>
  <div class="grid gap-2 justify-items-start">
    <DailyChallenge :player />
    <UiButton variant="ghost" size="sm" :icon="record?.streak ? IconStreak : IconCalendar" to="/daily">
      {{ record?.streak ? t('daily.streak', { count: record.streak }, record.streak) : t('daily.calendar') }}
    </UiButton>
  </div>
</template>
