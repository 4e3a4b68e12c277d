<script setup lang="ts">
import IconStatistics from '~icons/game-icons/podium';
import { t } from '@renderer/i18n';
import ScreenFrame from '@renderer/ui/ScreenFrame.vue';
import UiButton from '@renderer/ui/UiButton.vue';
import AchievementShelves from './AchievementShelves.vue';
import StatisticsLoader from './StatisticsLoader.vue';
</script>

<template>
  <ScreenFrame :title="t('stats.trophies.title')" :subtitle="t('stats.trophies.note')">
    <template #actions>
      <UiButton :icon="IconStatistics" to="/stats">{{ t('stats.title') }}</UiButton>
    </template>
    <StatisticsLoader v-slot="{ statistics }">
      <AchievementShelves :earned="statistics.achievements" />
    </StatisticsLoader>
  </ScreenFrame>
</template>
