<script setup lang="ts">
import { onBeforeUnmount } from 'vue';
import IconBroken from '~icons/game-icons/card-burn';
import { t } from '@renderer/i18n';
import EmptyState from '@renderer/ui/EmptyState.vue';
import { describeRefusal } from '@renderer/ui/refusals';
import ScreenFrame from '@renderer/ui/ScreenFrame.vue';
import UiButton from '@renderer/ui/UiButton.vue';
import type { GameKind, Mode } from '@shared/core/terms';
import PlayTable from './PlayTable.vue';
import { usePlayStore } from './store';

const props = defineProps<{ kind: GameKind; mode: Mode }>();
const play = usePlayStore();

void play.open(props);
onBeforeUnmount(play.leave);
</script>

<template>
  <PlayTable v-if="play.session" :key="play.session.key" :session="play.session" />
  <ScreenFrame v-else-if="play.problem" :title="t(`common.games.${kind}`)">
    <EmptyState :icon="IconBroken" :title="t('play.cannotOpen')" :text="describeRefusal(play.problem)">
      <UiButton v-if="play.problem.code === 'game-unreadable'" variant="primary" @click="play.setAside(props)">
        {{ t('play.setAside') }}
      </UiButton>
      <UiButton v-else variant="primary" @click="play.open(props)">{{ t('common.retry') }}</UiButton>
    </EmptyState>
  </ScreenFrame>
</template>
