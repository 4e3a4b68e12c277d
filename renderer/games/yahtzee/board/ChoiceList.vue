<script setup lang="ts">
import { t } from '@renderer/i18n';
import DieFace from '@renderer/ui/dice/DieFace.vue';
import type { Scoring } from '@shared/yahtzee/model';
import { facesAt } from '@shared/yahtzee/scoring';
import type { AdvisedKeep } from './choices';
import { describeMove, describeShare } from './words';

const { dice } = defineProps<{
  keeps: readonly AdvisedKeep[];
  dice: readonly number[];
  prospect: Scoring | null;
  choosable: boolean;
}>();
const kept = defineModel<readonly number[]>('kept', { required: true });

const SHOWN = 6;

const isChosen = ({ faces }: AdvisedKeep): boolean => faces.join() === facesAt(dice, kept.value).join();
</script>

<template>
  <section class="choice-list grid rises-in" :aria-label="t('yahtzee.choices.label')">
    <p class="eyebrow" aria-hidden="true">{{ t('yahtzee.choices.label') }}</p>
    <button
      v-for="(keep, rank) in keeps.slice(0, SHOWN)"
      :key="keep.faces.join()"
      type="button"
      class="outlined relative flex items-center rounded"
      :class="{ 'is-best': rank === 0 }"
      :disabled="!choosable"
      :aria-pressed="choosable && isChosen(keep)"
      @click="kept = keep.places"
    >
      <span class="sr-only">{{ describeMove(keep.move, { dice, prospect }) }}:</span>
      <span v-if="keep.faces.length === 0" aria-hidden="true">{{ t('yahtzee.choices.rollAll') }}</span>
      <DieFace v-for="(face, at) in keep.faces" :key="at" :face />
      <span class="number share ml-auto nowrap">{{ describeShare(keep.share) }}</span>
    </button>
  </section>
</template>

<style scoped>
.choice-list {
  gap: 0.3rem;
}

button {
  gap: 0.18rem;
  height: 2.4rem;
  padding: 0 var(--space-2);
  background: rgb(0 0 0 / 0.3);
  font: 600 1.05rem var(--font-number);

  &:enabled {
    cursor: pointer;
  }

  &[aria-pressed='true'] {
    border-color: var(--focus);
    border-left-width: 0.35rem;
  }
}

.is-best {
  background: var(--brass-fill) var(--brass);
  color: var(--on-brass);
}

.die-face {
  font-size: 1.45rem;
}

.share {
  font-size: 1.1rem;
}
</style>
