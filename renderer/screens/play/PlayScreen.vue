<script setup lang="ts">
import { onBeforeUnmount, watch } from 'vue';
import { t } from '@renderer/i18n';
import { gameName } from '@renderer/table/game-name';
import { useLaunchStore } from '@renderer/table/launch';
import FailurePanel from '@renderer/ui/FailurePanel.vue';
import ScreenFrame from '@renderer/ui/ScreenFrame.vue';
import UiButton from '@renderer/ui/UiButton.vue';
import type { Mode } from '@shared/core/terms';
import type { GameKind } from '@shared/games';
import PlayTable from './PlayTable.vue';
import { usePlayStore } from './store';

const props = defineProps<{ kind: GameKind; mode: Mode; variant?: string }>();
const play = usePlayStore();

const launch = useLaunchStore();

watch(
  () => launch.reopenings,
  () => void play.open(props),
  { immediate: true },
);
onBeforeUnmount(play.leave);
</script>

<template>
  <PlayTable v-if="play.session" :key="play.session.key" :session="play.session" />
  <ScreenFrame v-else-if="play.problem" :title="gameName(kind)">
    <FailurePanel :title="t('play.cannotOpen')" :problem="play.problem" @retry="play.open(props)">
      <template v-if="play.problem.code === 'game-unreadable'" #instead>
        <UiButton variant="primary" @click="play.setAside(props)">{{ t('play.setAside') }}</UiButton>
      </template>
    </FailurePanel>
  </ScreenFrame>
</template>
