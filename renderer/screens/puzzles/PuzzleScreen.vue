<script setup lang="ts">
import { computed, ref } from 'vue';
import { useRouter } from 'vue-router';
import IconPuzzle from '~icons/game-icons/jigsaw-piece';
import { withPresenter } from '@renderer/games';
import { formatDate, t } from '@renderer/i18n';
import TableFrame from '@renderer/play/TableFrame.vue';
import { gameName } from '@renderer/play/words';
import { call, useReply } from '@renderer/state';
import FailurePanel from '@renderer/ui/FailurePanel.vue';
import LoadingNote from '@renderer/ui/LoadingNote.vue';
import { wayBack } from '@renderer/ui/trail';
import { useNextPuzzle } from './next-puzzle';
import PuzzleMark from './PuzzleMark.vue';
import PuzzleTable from './PuzzleTable.vue';

const { gameId, step, puzzleId, reviewRound } = defineProps<{
  gameId: number;
  step: number;
  /** Its place in the list, if the player came from there. */
  puzzleId?: number;
  /** The round to go back to, if the player came from a review. */
  reviewRound?: string;
}>();

const router = useRouter();
const openNext = useNextPuzzle();
const { value: puzzle, problem, reload } = useReply(() => withPresenter(call('puzzle.open', { gameId, step })));
/** Whether each answer of this visit solved it. */
const answers = ref<boolean[]>([]);

const back = computed(() =>
  reviewRound ? { path: `/review/${gameId}`, query: { round: reviewRound, step } } : '/puzzles',
);
const subtitle = computed(() =>
  puzzle.value ? `${gameName(puzzle.value.kind)} · ${formatDate(puzzle.value.playedAt)}` : '',
);

async function moveOn(): Promise<void> {
  await (reviewRound ? router.push(wayBack(router, back.value)) : openNext({ gameId, step, puzzleId }));
}
</script>

<template>
  <TableFrame :title="t('puzzles.one')" :subtitle :back>
    <template #marks>
      <PuzzleMark
        v-if="puzzle"
        :solved="puzzle.solved || answers.includes(true)"
        :failed="puzzle.failed || answers.length > 0"
      />
    </template>
    <PuzzleTable
      v-if="puzzle"
      :puzzle
      :presenter="puzzle.presenter"
      :next-label="t(reviewRound ? 'puzzles.backToReview' : 'puzzles.next')"
      @answered="answers.push($event)"
      @next="moveOn"
    />
    <FailurePanel v-else-if="problem" :title="t('puzzles.cannotOpen')" :problem @retry="reload" />
    <LoadingNote v-else :icon="IconPuzzle" :title="t('common.loading')" />
  </TableFrame>
</template>
