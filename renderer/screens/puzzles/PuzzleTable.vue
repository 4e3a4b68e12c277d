<script setup lang="ts">
import { computed, nextTick, useTemplateRef } from 'vue';
import IconCoach from '~icons/game-icons/owl';
import IconNext from '~icons/lucide/arrow-right';
import IconRetry from '~icons/lucide/rotate-ccw';
import { t } from '@renderer/i18n';
import BoardRoom from '@renderer/play/BoardRoom.vue';
import type { Presenter } from '@renderer/play/presenter';
import ShowMe from '@renderer/play/ShowMe.vue';
import { useAnswer } from '@renderer/play/use-answer';
import { explain } from '@renderer/play/words';
import { attempt } from '@renderer/state';
import { announce, useGuide } from '@renderer/ui/announce';
import CertaintyBadge from '@renderer/ui/CertaintyBadge.vue';
import GradeMark from '@renderer/ui/GradeMark.vue';
import { useReadTable } from '@renderer/ui/hotkeys';
import { playSound } from '@renderer/ui/sound';
import UiButton from '@renderer/ui/UiButton.vue';
import UiPanel from '@renderer/ui/UiPanel.vue';
import type { Puzzle } from '@shared/contract/play';
import { ok } from '@shared/core/result';
import ChoiceRanking from './ChoiceRanking.vue';

const { puzzle, presenter } = defineProps<{ puzzle: Puzzle; presenter: Presenter; nextLabel: string }>();
const emit = defineEmits<{ next: []; answered: [solved: boolean] }>();

const { verdict, judging, tries, answer, retry } = useAnswer(async (move: Puzzle['played']) => {
  const result = await attempt('puzzle.answer', { gameId: puzzle.gameId, step: puzzle.step, move });
  return result.ok ? ok({ ...result.value, move }) : result;
});
const retryButton = useTemplateRef('retryButton');
const nextButton = useTemplateRef('nextButton');

const why = computed(() => {
  if (!verdict.value) return '';
  const { advice, grade, move } = verdict.value;
  return explain(presenter, advice, puzzle.view, grade === 'best' ? move : null);
});
/** Not the move itself, which among few choices would give the answer away. */
const inTheGame = computed(() => t('puzzles.youPlayed', { grade: t(`review.grades.${puzzle.grade}`) }));
const worth = computed(() => {
  if (!verdict.value) return '';
  const { grade, share, advice } = verdict.value;
  return t(`puzzles.worth.${advice.scale.unit}.${grade === 'best' ? 'best' : 'other'}`, {
    grade: t(`review.grades.${grade}`),
    share: presenter.describeShare(share, puzzle.view),
    best: presenter.describeShare(advice.choices[0].share, puzzle.view),
  });
});

async function onMove(move: Puzzle['played']): Promise<void> {
  const { solved } = (await answer(move)) ?? {};
  if (solved === undefined) return;
  playSound(solved ? 'victory' : 'bust');
  announce(`${t(solved ? 'puzzles.solved' : 'puzzles.notYet')}. ${worth.value} ${why.value}`);
  emit('answered', solved);
  await nextTick();
  (solved ? nextButton : retryButton).value?.focus();
}

useReadTable(() => presenter.describeTable(puzzle.view));
useGuide(() => {
  if (verdict.value) return null;
  const table = [presenter.describeTable(puzzle.view), presenter.describeTurn(puzzle.view)];
  return [`${t('puzzles.task')}.`, `${inTheGame.value}.`, ...table].filter(Boolean).join(' ');
});
</script>

<template>
  <div class="board-and-strip" :class="{ judged: verdict }" data-testid="puzzle" :aria-busy="judging">
    <BoardRoom :picture="verdict && presenter.describeTable(puzzle.view)">
      <component
        :is="presenter.Board"
        :key="tries"
        :view="puzzle.view"
        :before="puzzle.view"
        :event="null"
        :busy="judging"
        :advice="verdict?.advice ?? null"
        :purpose="verdict ? 'watch' : 'puzzle'"
        @move="onMove"
      />
    </BoardRoom>

    <template v-if="verdict">
      <UiPanel class="verdict" data-testid="verdict">
        <GradeMark :grade="verdict.grade" decorative />
        <div class="words grid flex-1 gap-1 text-sm">
          <h2 class="text-2xl">{{ t(verdict.solved ? 'puzzles.solved' : 'puzzles.notYet') }}</h2>
          <p class="font-semibold">{{ worth }}</p>
          <p class="muted" data-testid="why">{{ why }}</p>
        </div>
        <div class="grid gap-2">
          <ShowMe :presenter :advice="verdict.advice" :view="puzzle.view" />
          <UiButton
            ref="retryButton"
            :variant="verdict.solved ? 'secondary' : 'primary'"
            :icon="IconRetry"
            hotkey="y"
            @click="retry"
          >
            {{ t('review.tryAgain') }}
          </UiButton>
          <UiButton
            ref="nextButton"
            :variant="verdict.solved ? 'primary' : 'secondary'"
            :icon="IconNext"
            hotkey="n"
            @click="$emit('next')"
          >
            {{ nextLabel }}
          </UiButton>
        </div>
      </UiPanel>
      <UiPanel class="choices flex flex-col" :title="t('puzzles.choices')">
        <template #actions><CertaintyBadge :exact="verdict.advice.exact" /></template>
        <p class="unit muted text-xs">
          {{ t(`review.scales.${verdict.advice.scale.unit}.title`) }}.
          {{ t(`review.scales.${verdict.advice.scale.unit}.note`) }}
        </p>
        <ChoiceRanking :puzzle :presenter :advice="verdict.advice" :answer="verdict.move" />
        <p class="certainty flavour muted flex items-center gap-3">
          <IconCoach aria-hidden="true" />
          {{ presenter.describeAssumption(puzzle.view, verdict.advice.exact) }}
        </p>
      </UiPanel>
    </template>
    <div v-else class="task flex items-center gap-3">
      <IconCoach aria-hidden="true" />
      <h2 class="flex-none">{{ t(judging ? 'play.coachThinks' : 'puzzles.task') }}</h2>
      <p class="played flex flex-1 items-center gap-2 text-sm">
        <GradeMark :grade="puzzle.grade" decorative />
        {{ inTheGame }}
      </p>
      <UiButton :icon="IconNext" hotkey="n" @click="$emit('next')">{{ nextLabel }}</UiButton>
    </div>
  </div>
</template>

<style scoped>
.judged {
  grid-template: minmax(0, 1fr) auto / minmax(56rem, 1fr) minmax(21.5rem, 0.3fr);
  gap: var(--space-3);
  padding: 0 var(--space-3) var(--space-3);
}

.choices {
  grid-area: 1 / 2 / -1;
  padding-inline: var(--space-4);
  contain: size;
}

.certainty {
  margin-top: auto;
  padding-top: var(--space-3);
  line-height: 1.2;
}

.certainty svg {
  color: var(--accent);
  font-size: 2.6rem;
}

.unit {
  margin: calc(-1 * var(--space-2)) 0 var(--space-2);
}

.task {
  padding: 0 var(--space-4);
}

.task > svg {
  color: var(--accent);
  font-size: 1.9rem;
}

.played {
  margin-left: var(--space-4);
  line-height: 1.25;
}

.verdict {
  display: flex;
  align-items: center;
  gap: var(--space-5);
  min-height: 10rem;
  padding-block: var(--space-3);
  animation: rise-in var(--smooth) var(--ease);
}

.verdict > .grade-mark {
  font-size: 2.8rem;
  animation: land var(--slow) var(--ease-pop);
}

.words {
  line-height: 1.3;
}

@keyframes land {
  from {
    opacity: 0;
    transform: scale(0.3) rotate(-40deg);
  }
}
</style>
