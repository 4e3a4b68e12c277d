<script setup lang="ts">
import IconChosen from '~icons/lucide/check';
import IconStar from '~icons/game-icons/round-star';
import { t } from '@renderer/i18n';
import { playSound } from '@renderer/ui/sound';
import type { ResultTotals } from '@shared/contract/records';
import { LEVELS, type Level } from '@shared/core/terms';
import LevelMedal from '../levels/LevelMedal.vue';

const { results } = defineProps<{ results: readonly ResultTotals[] }>();
const chosen = defineModel<Level>({ required: true });

function recordAgainst(level: Level): string {
  const totals = results.find(({ kind, opponent }) => kind === 'yahtzee' && opponent === level);
  return totals ? t('yahtzee.start.record', { ...totals }) : t('yahtzee.start.unplayed');
}
</script>

<template>
  <div class="level-choice" role="radiogroup" :aria-label="t('yahtzee.start.opponent')">
    <label v-for="(level, rank) in LEVELS" :key="level" class="night">
      <input v-model="chosen" type="radio" name="level" :value="level" @change="playSound('select')" />
      <span v-if="chosen === level" class="tick"><IconChosen aria-hidden="true" /></span>
      <LevelMedal :level="level" />
      <span class="name">{{ t(`common.levels.${level}`) }}</span>
      <span class="stars"><IconStar v-for="star in rank + 1" :key="star" aria-hidden="true" /></span>
      <span class="flavour manner">{{ t(`yahtzee.levels.${level}`) }}</span>
      <span class="number record">{{ recordAgainst(level) }}</span>
    </label>
  </div>
</template>

<style scoped>
.level-choice {
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 16rem));
  gap: var(--space-4);
}

label {
  position: relative;
  display: flex;
  flex-direction: column;
  align-items: center;
  gap: var(--space-2);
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
  position: absolute;
  z-index: 1;
  inset: 0;
  width: 100%;
  height: 100%;
  margin: 0;
  border-radius: inherit;
  outline-offset: 0.3rem;
  appearance: none;
  cursor: pointer;
}

.tick {
  position: absolute;
  top: var(--space-2);
  right: var(--space-2);
  display: grid;
  padding: 0.2rem;
  border-radius: 50%;
  background: var(--brass-fill);
  color: var(--on-brass);
}

.level-medal {
  font-size: 7.4rem;
}

.name {
  color: var(--heading);
  font: 700 var(--text-xl) / 1.1 var(--font-display);
}

.stars {
  display: flex;
  color: var(--brass);
  font-size: 0.8rem;
}

.manner {
  font-size: calc(1.1 * var(--text-md));
  line-height: 1.25;
}

.record {
  margin-top: auto;
  color: var(--text-muted);
  font-size: var(--text-sm);
}
</style>
