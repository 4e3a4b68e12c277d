<script setup lang="ts">
import { computed, onScopeDispose, ref, shallowRef } from 'vue';
import IconCoach from '~icons/game-icons/owl';
import IconSkip from '~icons/lucide/arrow-right';
import { t } from '@renderer/i18n';
import BoardRoom from '@renderer/play/BoardRoom.vue';
import type { Presenter } from '@renderer/play/presenter';
import ShowMe from '@renderer/play/ShowMe.vue';
import { explain } from '@renderer/play/words';
import { attempt } from '@renderer/state/client';
import { announce, useGuide } from '@renderer/ui/announce';
import CertaintyBadge from '@renderer/ui/CertaintyBadge.vue';
import GradeMark from '@renderer/ui/GradeMark.vue';
import { useHotkey } from '@renderer/ui/hotkeys';
import { playSound } from '@renderer/ui/sound';
import UiButton from '@renderer/ui/UiButton.vue';
import UiPanel from '@renderer/ui/UiPanel.vue';
import type { Puzzle, PuzzleVerdict } from '@shared/contract/play';
import type { GameKind } from '@shared/games';
import ChoiceRanking from './ChoiceRanking.vue';
import VerdictNote from './VerdictNote.vue';

const { puzzle, presenter } = defineProps<{ puzzle: Puzzle; presenter: Presenter<GameKind>; nextLabel: string }>();
const emit = defineEmits<{ next: []; answered: [solved: boolean] }>();

const verdict = shallowRef<(PuzzleVerdict & { move: Puzzle['played'] }) | null>(null);
const judging = ref(false);
/** Each try gets a fresh board, without the choices of the last. */
const tries = ref(0);
let closed = false;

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

async function answer(move: Puzzle['played']): Promise<void> {
  if (judging.value || verdict.value) return;
  judging.value = true;
  const result = await attempt('puzzle.answer', { gameId: puzzle.gameId, step: puzzle.step, move });
  judging.value = false;
  if (!result.ok || closed) return;
  const { solved } = result.value;
  verdict.value = { ...result.value, move };
  playSound(solved ? 'victory' : 'bust');
  announce(`${t(solved ? 'puzzles.solved' : 'puzzles.notYet')}. ${worth.value} ${why.value}`);
  emit('answered', solved);
}

function retry(): void {
  verdict.value = null;
  tries.value++;
}

onScopeDispose(() => (closed = true));
useHotkey('t', () => announce(presenter.describeTable(puzzle.view)), { label: () => t('play.readTable') });

useGuide(() => {
  if (verdict.value) return null;
  const table = [presenter.describeTable(puzzle.view), presenter.describeTurn(puzzle.view)];
  return [`${t('puzzles.task')}.`, `${inTheGame.value}.`, ...table].filter(Boolean).join(' ');
});
</script>

<template>
  <div class="puzzle" :class="{ judged: verdict }" data-testid="puzzle" :aria-busy="judging">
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
        @move="answer"
      />
    </BoardRoom>

    <template v-if="verdict">
      <VerdictNote :verdict :worth :why :next-label @retry="retry" @next="$emit('next')">
        <ShowMe :presenter :advice="verdict.advice" :view="puzzle.view" />
      </VerdictNote>
      <UiPanel class="choices" :title="t('puzzles.choices')">
        <template #actions><CertaintyBadge :exact="verdict.advice.exact" /></template>
        <p class="unit muted">
          {{ t(`review.scales.${verdict.advice.scale.unit}.title`) }}.
          {{ t(`review.scales.${verdict.advice.scale.unit}.note`) }}
        </p>
        <ChoiceRanking :puzzle :presenter :advice="verdict.advice" :answer="verdict.move" />
        <p class="certainty flavour muted">
          <IconCoach aria-hidden="true" />
          {{ presenter.describeAssumption(puzzle.view, verdict.advice.exact) }}
        </p>
      </UiPanel>
    </template>
    <div v-else class="task">
      <IconCoach aria-hidden="true" />
      <h2>{{ t(judging ? 'play.coachThinks' : 'puzzles.task') }}</h2>
      <p class="played">
        <GradeMark :grade="puzzle.grade" decorative />
        {{ inTheGame }}
      </p>
      <UiButton :icon="IconSkip" hotkey="n" @click="$emit('next')">{{ nextLabel }}</UiButton>
    </div>
  </div>
</template>

<style scoped>
.puzzle {
  display: grid;
  grid-template: minmax(0, 1fr) 4rem / minmax(0, 1fr);
  animation: fade-in var(--smooth);
}

.judged {
  grid-template: minmax(0, 1fr) auto / minmax(56rem, 1fr) minmax(21.5rem, 0.3fr);
  gap: var(--space-3);
  padding: 0 var(--space-3) var(--space-3);
}

.choices {
  display: flex;
  flex-direction: column;
  grid-area: 1 / 2 / -1;
  padding-inline: var(--space-4);
  contain: size;
}

.certainty {
  display: flex;
  align-items: center;
  gap: var(--space-3);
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
  font-size: var(--text-xs);
}

.task,
.played {
  display: flex;
  align-items: center;
  gap: var(--space-3);
}

.task {
  padding: 0 var(--space-4);
}

.task > svg {
  color: var(--accent);
  font-size: 1.9rem;
}

.task h2 {
  flex: none;
}

.played {
  flex: 1;
  gap: var(--space-2);
  margin-left: var(--space-4);
  font-size: var(--text-sm);
  line-height: 1.25;
}
</style>
