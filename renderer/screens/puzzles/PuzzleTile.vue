<script setup lang="ts">
import { RouterLink } from 'vue-router';
import { manifestOf } from '@renderer/games';
import { PREVIEWS } from '@renderer/games/previews';
import { formatDate, t } from '@renderer/i18n';
import { gameName } from '@renderer/play/words';
import { call, useReply } from '@renderer/state';
import GradeMark from '@renderer/ui/GradeMark.vue';
import type { PuzzleEntry } from '@shared/contract/play';
import { puzzlePath } from './next-puzzle';
import PuzzleMark from './PuzzleMark.vue';

const { entry } = defineProps<{ entry: PuzzleEntry }>();
const { gameId, step } = entry;
const { value: puzzle, problem, loading } = useReply(() => call('puzzle.open', { gameId, step }));
const { Sketch } = PREVIEWS[entry.kind];
</script>

<template>
  <RouterLink
    class="puzzle-tile grid shadow-md rounded-lg h-full relative"
    :class="{ solved: entry.solved }"
    :to="puzzlePath(entry)"
    draggable="false"
    :aria-busy="loading"
    data-testid="puzzle-entry"
  >
    <div class="picture felt grid">
      <div v-if="puzzle" class="sketch flex items-center fades-in h-full" aria-hidden="true">
        <component :is="Sketch" :view="puzzle.view" />
      </div>
      <component :is="manifestOf(entry.kind).icon" v-else-if="problem" aria-hidden="true" />
    </div>
    <div class="label flex items-center gap-3">
      <GradeMark :grade="entry.grade" decorative />
      <div>
        <h2 class="text-md">{{ gameName(entry.kind) }}</h2>
        <p class="muted">{{ t(`review.grades.${entry.grade}`) }} · {{ formatDate(entry.playedAt) }}</p>
      </div>
      <PuzzleMark :solved="entry.solved" :failed="entry.failed" />
    </div>
  </RouterLink>
</template>

<style scoped>
.puzzle-tile {
  grid-template-rows: 8.2rem 1fr;
  border: var(--hairline) solid var(--line);
  background: linear-gradient(var(--surface-raised), var(--surface));
  color: var(--text);
  text-decoration: none;
  transition: transform var(--quick) var(--ease);
}

.puzzle-tile:hover {
  border-color: var(--brass);
  transform: translateY(-0.2rem);
}

.picture {
  border-bottom: 0.12rem solid var(--brass-dark);
  border-radius: var(--radius-lg) var(--radius-lg) 0 0;
}

.sketch {
  justify-content: space-evenly;
}

.picture > svg {
  margin: auto;
  color: var(--brass);
  font-size: 3.5rem;
}

.solved .sketch {
  opacity: 0.45;
}

.label {
  padding: var(--space-2) var(--space-3);
}

p {
  font: 600 var(--text-xs) / 1.3 var(--font-number);
}

.ui-badge {
  position: absolute;
  top: var(--space-2);
  right: var(--space-2);
}
</style>
