<script setup lang="ts">
import { computed, ref } from 'vue';
import { useRouter } from 'vue-router';
import IconPuzzle from '~icons/game-icons/jigsaw-piece';
import { withPresenter } from '@renderer/games';
import { formatDate, t } from '@renderer/i18n';
import { puzzlePath } from '@renderer/play/places';
import TableFrame from '@renderer/play/TableFrame.vue';
import { gameName } from '@renderer/play/words';
import { attempt, call, useReply } from '@renderer/state';
import FailurePanel from '@renderer/ui/FailurePanel.vue';
import LoadingNote from '@renderer/ui/LoadingNote.vue';
import { toast } from '@renderer/ui/toasts';
import { wayBack } from '@renderer/ui/trail';
import UiBadge from '@renderer/ui/UiBadge.vue';
import type { GameKind } from '@shared/games';
import PuzzleTable from './PuzzleTable.vue';

const { gameId, step, puzzleId, only, reviewRound } = defineProps<{
  gameId: number;
  step: number;
  /** Its place in the order of puzzles, if the player came from there. */
  puzzleId?: number;
  only?: GameKind;
  /** The round to go back to, if the player came from a review. */
  reviewRound?: string;
}>();

const router = useRouter();
const { value: puzzle, problem, reload } = useReply(() => withPresenter(call('puzzle.open', { gameId, step })));
/** Whether each answer of this visit solved it. */
const answers = ref<boolean[]>([]);

const back = computed(() =>
  reviewRound ? { path: `/review/${gameId}`, query: { round: reviewRound, step } } : '/history?tab=puzzles',
);
const subtitle = computed(() =>
  puzzle.value ? `${gameName(puzzle.value.kind)} · ${formatDate(puzzle.value.playedAt)}` : '',
);

async function moveOn(): Promise<void> {
  if (reviewRound) return void (await router.push(wayBack(router, back.value)));
  const origin = router.currentRoute.value;
  const list = await attempt('puzzle.list', { kind: only, after: puzzleId });
  if (!list.ok || router.currentRoute.value !== origin) return;
  const next = list.value.puzzles.find((each) => !each.solved && (each.gameId !== gameId || each.step !== step));
  if (!next) toast(t('puzzles.noneLeft'), { tone: 'good' });
  await router.push(next ? puzzlePath(next, only) : wayBack(router, back.value));
}
</script>

<template>
  <TableFrame :title="t('puzzles.one')" :subtitle :back>
    <template #marks>
      <UiBadge v-if="puzzle?.solved || answers.includes(true)" tone="good">{{ t('puzzles.solved') }}</UiBadge>
      <UiBadge v-else-if="puzzle?.failed || answers.length > 0" tone="warn">{{ t('puzzles.failed') }}</UiBadge>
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
