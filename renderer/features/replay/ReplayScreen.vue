<script setup lang="ts">
import IconFilm from '~icons/game-icons/film-projector';
import { call } from '@renderer/api/client';
import LoadingNote from '@renderer/features/history/LoadingNote.vue';
import LoadProblem from '@renderer/features/history/LoadProblem.vue';
import { useReply } from '@renderer/features/history/use-reply';
import { t } from '@renderer/i18n';
import ReplayTable from './ReplayTable.vue';
import StageFrame from './StageFrame.vue';
import VerifyButton from './VerifyButton.vue';
import { withPresenter } from './with-presenter';

const { gameId } = defineProps<{ gameId: number }>();
const {
  value: replay,
  problem,
  reload,
} = useReply(
  () => ({ gameId, reveal: false, from: 0 }),
  (request) => withPresenter(call('history.replay', request)),
);
</script>

<template>
  <ReplayTable v-if="replay" :replay :presenter="replay.presenter" />
  <StageFrame v-else :title="t('replay.title')" back="/history">
    <LoadProblem v-if="problem" :title="t('replay.cannotOpen')" :problem @retry="reload">
      <VerifyButton v-if="problem.code === 'game-unreadable'" size="md" :game-id :game="null" />
    </LoadProblem>
    <LoadingNote v-else :icon="IconFilm" :title="t('common.loading')" />
  </StageFrame>
</template>
