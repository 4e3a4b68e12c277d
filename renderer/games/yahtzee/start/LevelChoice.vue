<script setup lang="ts">
import IconStar from '~icons/game-icons/round-star';
import IconChosen from '~icons/lucide/check';
import { t } from '@renderer/i18n';
import { playSound } from '@renderer/ui/sound';
import type { ResultTotals } from '@shared/contract/records';
import { LEVELS, type Level } from '@shared/core/terms';
import LevelMedal from '../board/LevelMedal.vue';

const { results } = defineProps<{ results: readonly ResultTotals[] }>();
const chosen = defineModel<Level>({ required: true });

function recordAgainst(level: Level): string {
  const totals = results.find(({ kind, opponent }) => kind === 'yahtzee' && opponent === level);
  return totals ? t('yahtzee.start.record', { ...totals }) : t('yahtzee.start.unplayed');
}
</script>

<template>
  <div class="level-choice grid gap-4" role="radiogroup" :aria-label="t('yahtzee.start.opponent')">
    <label v-for="(level, rank) in LEVELS" :key="level" class="night relative flex flex-col items-center gap-2">
      <input
        v-model="chosen"
        class="absolute inset-0 w-full h-full"
        type="radio"
        name="level"
        :value="level"
        @change="playSound('select')"
      />
      <span v-if="chosen === level" class="tick roundel brass-face absolute"><IconChosen aria-hidden="true" /></span>
      <LevelMedal :level />
      <span class="name text-heading">{{ t(`common.levels.${level}`) }}</span>
      <span class="stars flex"><IconStar v-for="star in rank + 1" :key="star" aria-hidden="true" /></span>
      <span class="flavour manner leading-tight">{{ t(`yahtzee.levels.${level}`) }}</span>
      <span class="number record muted text-sm">{{ recordAgainst(level) }}</span>
    </label>
  </div>
</template>

<style scoped>
.level-choice {
  grid-template-columns: repeat(4, minmax(0, 16rem));
}

label {
  padding: var(--space-4) var(--space-4) var(--space-3);
  border: 0.14rem solid var(--line);
  border-radius: var(--radius-lg);
  background: radial-gradient(ellipse at 50% 15%, var(--bg-lit), var(--bg) 80%);
  box-shadow: var(--shadow);
  text-align: center;
  transition: transform var(--smooth) var(--ease);

  &:hover {
    transform: translateY(-0.15rem);
  }

  &:has(:checked) {
    border-color: var(--brass);
    box-shadow: var(--glow), var(--shadow);
    transform: translateY(-0.4rem);
  }
}

input {
  z-index: 1;
  margin: 0;
  border-radius: inherit;
  outline-offset: 0.3rem;
  appearance: none;
  cursor: pointer;
}

.tick {
  top: var(--space-2);
  right: var(--space-2);
  padding: 0.2rem;
}

.level-medal {
  font-size: 7.4rem;
}

.name {
  font: 700 var(--text-xl) / 1.1 var(--font-display);
}

.stars {
  color: var(--brass);
  font-size: 0.8rem;
}

.manner {
  font-size: calc(1.1 * var(--text-md));
}

.record {
  margin-top: auto;
}
</style>
