<script setup lang="ts">
import { call } from '@renderer/api/client';
import { t } from '@renderer/i18n';
import { useAppStore } from '@renderer/state/app';
import { usePlayerReply } from '@renderer/state/use-reply';
import UiButton from '@renderer/ui/UiButton.vue';
import { rulesOfTheDay } from '@shared/battle/daily-rules';
import { addDays } from '@shared/core/dates';
import { CALENDAR_PATH } from '../daily/use-challenge';
import { ruleNames } from '../rules/words';
import HelpNote from './HelpNote.vue';

const app = useAppStore();
const { value: record } = usePlayerReply(() => call('stats.daily'));
</script>

<template>
  <HelpNote
    v-if="record?.streak && app.today"
    :title="t('daily.streak', { count: record.streak }, record.streak)"
    :text="t('daily.tomorrow', { rules: ruleNames(rulesOfTheDay(addDays(app.today, 1))) })"
  >
    <UiButton size="sm" :to="CALENDAR_PATH">{{ t('daily.calendar') }}</UiButton>
  </HelpNote>
</template>
