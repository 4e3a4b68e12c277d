<script setup lang="ts">
import IconRoll from '~icons/game-icons/perspective-dice-six-faces-three';
import { t } from '@renderer/i18n';
import { tAt } from '@renderer/play/words';
import type { SeenDuo } from '@shared/core/duo';
import type { Side } from '@shared/core/terms';
import { REROLLS } from '@shared/yahtzee/model';

defineProps<{ side: Side | null; rollsLeft: number | null; duo?: SeenDuo }>();
</script>

<template>
  <div class="turn-heading">
    <h2 :key="`${side} ${duo?.seat}`" :class="{ named: duo }">
      {{ tAt({ duo }, side ? `yahtzee.turnOf.${side}` : 'yahtzee.gameOver') }}
    </h2>
    <p v-if="rollsLeft !== null" class="rolls">
      {{ t('yahtzee.rollsLeft', {}, rollsLeft) }}
      <IconRoll v-for="roll in REROLLS + 1" :key="roll" :class="{ spent: roll > rollsLeft }" aria-hidden="true" />
    </p>
  </div>
</template>

<style scoped>
.turn-heading {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: var(--space-3);
  padding-inline: var(--space-2);
}

h2 {
  font-size: 1.6rem;
  animation: rise-in var(--smooth) var(--ease);
}

.rolls {
  display: flex;
  align-items: center;
  gap: var(--space-1);
  font: 600 1.05rem var(--font-number);
  white-space: nowrap;
}

svg {
  width: 1.6rem;
  height: 1.6rem;
  color: var(--heading);
  transition:
    opacity var(--smooth),
    transform var(--smooth);
}

.spent {
  opacity: 0.25;
  transform: scale(0.7);
}

.named {
  line-height: 1;
  overflow-wrap: anywhere;
}
</style>
