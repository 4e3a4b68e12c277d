<script setup lang="ts">
import IconFilm from '~icons/game-icons/film-projector';
import { withPresenter } from '@renderer/games';
import { t } from '@renderer/i18n';
import TableFrame from '@renderer/play/TableFrame.vue';
import { call, useReply } from '@renderer/state';
import FailurePanel from '@renderer/ui/FailurePanel.vue';
import LoadingNote from '@renderer/ui/LoadingNote.vue';
import ReplayTable from './ReplayTable.vue';
import VerifyButton from './VerifyButton.vue';

/** `round` is the chapter to open at, if the game has one of that index. */
const { gameId } = defineProps<{ gameId: number; round: number }>();
const request = { gameId, reveal: false, from: 0 };
const { value: replay, problem, reload } = useReply(() => withPresenter(call('history.replay', request)));
</script>

<template>
  <ReplayTable v-if="replay" :replay :presenter="replay.presenter" :start="replay.chapters[round]?.frame ?? 0" />
  <TableFrame v-else :title="t('replay.title')" back="/history">
    <FailurePanel v-if="problem" :title="t('replay.cannotOpen')" :problem @retry="reload">
      <VerifyButton v-if="problem.code === 'game-unreadable'" size="md" :game-id :game="null" />
    </FailurePanel>
    <LoadingNote v-else :icon="IconFilm" :title="t('common.loading')" />
  </TableFrame>
</template>
