<script setup lang="ts">
import { useAsyncState } from '@vueuse/core';
import IconLessons from '~icons/lucide/graduation-cap';
import IconDuo from '~icons/lucide/users';
import { t } from '@renderer/i18n';
import { useAppStore } from '@renderer/state';
import WhenLoaded from '@renderer/state/WhenLoaded.vue';
import ScreenFrame from '@renderer/ui/ScreenFrame.vue';
import UiButton from '@renderer/ui/UiButton.vue';
import { LESSON_COUNT, solvedCount } from '@shared/battle/lessons/lessons';
import CampaignNews from '../collection/CampaignNews.vue';
import EndingTrophies from '../collection/EndingTrophies.vue';
import { useCollection } from '../collection/use-collection';
import RivalLadder from './RivalLadder.vue';

const app = useAppStore();
// The first choice of rival turns on whether a battle is waiting, which an old status may have wrong.
const { isReady } = useAsyncState(app.refresh(), undefined);
const reply = useCollection();
const { value: collection } = reply;
</script>

<template>
  <ScreenFrame :title="t('battle.name')" fill keyed>
    <template #actions>
      <EndingTrophies v-if="collection" :campaign="collection.campaign" />
      <UiButton :icon="IconLessons" hotkey="l" to="/lessons">
        {{ t('lessons.title') }}
        <span v-if="collection" class="muted">{{ solvedCount(collection.campaign) }}/{{ LESSON_COUNT }}</span>
      </UiButton>
      <UiButton :icon="IconDuo" to="/start/battle/duo">{{ t('common.modes.duo') }}</UiButton>
    </template>
    <WhenLoaded v-slot="{ value }" :reply :failure="t('collection.unreadable')">
      <RivalLadder v-if="isReady" :collection="value" />
      <CampaignNews :campaign="value.campaign" />
    </WhenLoaded>
  </ScreenFrame>
</template>
