<script setup lang="ts">
import IconFailed from '~icons/game-icons/broken-tablet';
import IconStatistics from '~icons/game-icons/podium';
import { t } from '@renderer/i18n';
import { call } from '@renderer/state/client';
import { usePlayerReply } from '@renderer/state/use-reply';
import WhenLoaded from '@renderer/state/WhenLoaded.vue';
import ScreenFrame from '@renderer/ui/ScreenFrame.vue';
import UiButton from '@renderer/ui/UiButton.vue';
import AchievementShelves from './AchievementShelves.vue';

const reply = usePlayerReply(() => call('stats.get'));
</script>

<template>
  <ScreenFrame :title="t('stats.trophies.title')" :subtitle="t('stats.trophies.note')">
    <template #actions>
      <UiButton :icon="IconStatistics" to="/stats">{{ t('stats.title') }}</UiButton>
    </template>
    <WhenLoaded v-slot="{ value: statistics }" :reply :failure="t('stats.failed')" :icon="IconFailed">
      <AchievementShelves :list="statistics.achievementList" :earned="statistics.achievements" />
    </WhenLoaded>
  </ScreenFrame>
</template>
